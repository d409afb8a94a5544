// A whole run's commands, kept as their changes.
#pragma once

#include "arpg/base/array.h"
#include "arpg/game/command.h"

// One player's command. Its directions hold until that player's next entry, and the rest happens
// once.
typedef struct InputEntry {
    int64_t tick;
    Command command;
    int player;
    int first_choice; // its answers are in the log, and not in the command
    // Every player's directions from here on, so that finding a tick's commands takes one search.
    struct {
        int16_t dx, dy;
    } held[MAX_PLAYERS];
} InputEntry;

// Starts as {0}.
typedef struct InputLog {
    ARRAY(InputEntry) entries; // by tick, then by player
    ARRAY(uint8_t) choices;
    int64_t end; // the tick that the run has reached
} InputLog;

// Their answers last until the log changes.
Commands input_log_at(const InputLog *inputs, int64_t tick);
// Forgets all from `tick` on, which becomes the end.
void input_log_cut(InputLog *inputs, int64_t tick);
// Cuts at `tick`, then adds that tick's commands.
void input_log_record(InputLog *inputs, int64_t tick, const Commands *commands);
void input_log_free(InputLog *inputs);
