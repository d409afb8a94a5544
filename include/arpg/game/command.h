// What a player asks of one tick.
#pragma once

#include "arpg/game/engine.h"

#include <stdbool.h>
#include <stdint.h>

#define MAX_TICK INT64_C(1000000000000)

typedef struct Command {
    int dx, dy; // -1, 0 or +1
    bool attack;
    bool interact;
    bool retry; // after losing, go back to the checkpoint
    bool dash, bow, bomb;
    // The answers to the dialog that `interact` opens, counting from 1. They are borrowed.
    const uint8_t *choices;
    int choice_count;
    EngineChange engine;
} Command;
