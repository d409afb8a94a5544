// What the player asks of one tick, and a whole run as a list of such commands.
#pragma once

#include "arpg/base/array.h"

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CHOICES = 32 };
#define LAST_TICK INT64_C(1000000000000)

typedef struct Command {
    int dx, dy; // -1, 0 or +1
    bool attack;
    bool interact;
    bool retry; // after losing, go back to the checkpoint
    // The answers to the dialog that `interact` opens, counting from 1.
    uint8_t choice_count;
    uint8_t choices[MOST_CHOICES];
} Command;

// A change: the directions hold until the next cue, and the rest happens once.
typedef struct Cue {
    int64_t tick;
    Command command;
} Cue;

// Starts as {0}.
typedef struct Script {
    ARRAY(Cue) cues; // by tick
    int64_t end;     // the tick that the run has reached
} Script;

Command script_command_at(const Script *script, int64_t tick);
// Forgets all from `tick` on, which becomes the end.
void script_cut(Script *script, int64_t tick);
// Cuts at `tick`, then adds that tick's command.
void script_record(Script *script, int64_t tick, const Command *command);
void script_free(Script *script);
