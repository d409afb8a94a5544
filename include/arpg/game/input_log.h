// A whole run's commands, kept as their changes.
#pragma once

#include "arpg/base/array.h"
#include "arpg/game/command.h"

// The directions hold until the next entry, and the rest happens once.
typedef struct InputEntry {
    int64_t tick;
    Command command;
    int first_choice; // its answers are in the log, and not in the command
} InputEntry;

// Starts as {0}.
typedef struct InputLog {
    ARRAY(InputEntry) entries; // by tick
    ARRAY(uint8_t) choices;
    int64_t end; // the tick that the run has reached
} InputLog;

// Its answers last until the log changes.
Command input_log_command_at(const InputLog *inputs, int64_t tick);
// Runs the world's next tick with the command that the log has for it. Every replay goes by this.
void input_log_play_tick(const InputLog *inputs, World *world);
// Forgets all from `tick` on, which becomes the end.
void input_log_cut(InputLog *inputs, int64_t tick);
// Cuts at `tick`, then adds that tick's command.
void input_log_record(InputLog *inputs, int64_t tick, const Command *command);
void input_log_free(InputLog *inputs);
