// A whole run's commands, kept as their changes.
#pragma once

#include "arpg/base/array.h"
#include "arpg/game/command.h"

// The directions hold until the next entry, and the rest happens once.
typedef struct InputEntry {
    int64_t tick;
    Command command;
} InputEntry;

// Starts as {0}.
typedef struct InputLog {
    ARRAY(InputEntry) entries; // by tick
    int64_t end;               // the tick that the run has reached
} InputLog;

Command input_log_command_at(const InputLog *inputs, int64_t tick);
// Forgets all from `tick` on, which becomes the end.
void input_log_cut(InputLog *inputs, int64_t tick);
// Cuts at `tick`, then adds that tick's command.
void input_log_record(InputLog *inputs, int64_t tick, const Command *command);
void input_log_free(InputLog *inputs);
