// What the player asks of one tick, and a whole run as a list of such commands.
#pragma once

#include "arpg/base/array.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CHOICES = 32 };
#define MAX_TICK INT64_C(1000000000000)

typedef struct Command {
    int dx, dy; // -1, 0 or +1
    bool attack;
    bool interact;
    bool retry; // after losing, go back to the checkpoint
    // The answers to the dialog that `interact` opens, counting from 1.
    uint8_t choice_count;
    uint8_t choices[MAX_CHOICES];
} Command;

// A change: the directions hold until the next entry, and the rest happens once.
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
