// Bolts. One flies straight until it meets a target, a high wall or a blade, or runs out of range.
#pragma once

#include "arpg/game/world.h"

typedef struct BoltTraits {
    Traits base;
    Groups targets; // what it hits
} BoltTraits;

extern const Kind BOLT_KIND;

// One that is already in flight starts again.
void bolt_fire(World *world, Entity *bolt, Vec from, Vec direction, double range);
