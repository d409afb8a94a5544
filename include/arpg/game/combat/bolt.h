// Bolts. One flies straight until it meets a target, a high wall or a blade, or runs out of range.
#pragma once

#include "arpg/game/world.h"

#define BOLT_SPEED 9.0 // a player's arrow is twice as fast
enum { ARROW_DAMAGE = 2 };

typedef struct Bolt {
    Groups targets;
    bool ignores_opening; // as in a Hit
} Bolt;

extern const Kind BOLT_KIND;

typedef struct Shot {
    Vec from;
    Vec direction;
    double range;
    Groups targets; // what it hits
} Shot;

// One that is already in flight starts again.
void bolt_fire(World *world, Entity *bolt, Shot shot);
// Sets what it hits.
void bolt_aim_at(const Entity *bolt, Groups targets);
