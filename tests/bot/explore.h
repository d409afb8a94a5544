// What the bot does in a level that it has no route for: it follows the goal where it can, and
// otherwise tries whatever is nearest.
#pragma once

#include "errand.h"

// Starts as {0}.
typedef struct Explorer {
    ARRAY(uint64_t) tried; // by entity: a hash of how things stood when it was last an errand
} Explorer;

// False if nothing is left to try.
bool explore_next(Explorer *explorer, Senses *senses, Errand *errand);
void explorer_free(Explorer *explorer);
