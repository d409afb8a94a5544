// What the parts of the bot share while it decides on one press.
#pragma once

#include "stance.h"

typedef struct Senses {
    World *world;
    const Player *player;
    Wayfinder finder;
    Stance stance;
    IntArray nearby;
} Senses;
