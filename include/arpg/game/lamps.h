// Whatever gives light. No rule depends on it: it decides only what a player sees.
#pragma once

#include "arpg/base/array.h"
#include "arpg/game/entity.h"

typedef struct Lamp {
    Vec at;
    double radius;
    const Appearance *appearance;
    const Entity *entity; // NULL for scenery
} Lamp;

typedef ARRAY(Lamp) LampArray;

// Its own, or else the one that goes with its look.
double lamp_radius(const Appearance *appearance);
// Replaces the lamps with those whose light may reach the area.
void lamps_find(const World *world, Aabb area, LampArray *lamps, IntArray *scratch);
