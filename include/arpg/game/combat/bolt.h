// Bolts. One flies straight until it meets a target, a high wall or a blade, or runs out of range.
// Where the rules say so, it ricochets off a slanted wall.
#pragma once

#include "arpg/game/world.h"

#define BOLT_SPEED 9.0                      // a player's arrow is twice as fast
enum { ARROW_DAMAGE = 2, BANK_FACTOR = 2 }; // the second is on a player's, once it has bounced

typedef struct Bolt {
    Groups targets;
    bool ignores_opening; // as in a Hit
    bool is_stone;        // from a sling, so it is the player's own blow
    int bounces;          // so far
    int spills;           // where it ends
} Bolt;

extern const Kind BOLT_KIND;

typedef struct Shot {
    Vec from;
    Vec direction;
    double range;
    Groups targets; // what it hits
    bool ignores_opening, is_stone;
    int spills;
} Shot;

// One that is already in flight starts again.
void bolt_fire(World *world, Entity *bolt, Shot shot);
// Sets what it hits.
void bolt_aim_at(const Entity *bolt, Groups targets);

// One straight stretch of a flight.
typedef struct Flight {
    Vec from, direction;
    double length;
} Flight;

// Cuts an enemy's bolt's flight short at the first high wall, and returns the stretch that follows
// a ricochet there. That has no length if there is none.
Flight bolt_trace(const World *world, Flight *flight, IntArray *scratch);
