// Ground that reacts, by the level's table of surfaces.
#pragma once

#include "arpg/game/world.h"

#define SPILL_UNITS 1.5

static inline const Surface *ground_surface(const World *world, int surface) {
    assert(surface >= 0 && surface < world->level->surfaces.count);
    return &world->level->surfaces.items[surface];
}

// NULL for plain ground.
static inline const Surface *ground_at(const World *world, Vec point) {
    const int surface =
        world->level->surfaces.count ? patch_at(world, tile_at(point)).surface : NO_SURFACE;
    return surface ? ground_surface(world, surface) : NULL;
}

// reactions.c: how one surface becomes another.

// On every open tile within the radius, and in sight of the point. It may be NO_SURFACE.
void ground_spill(World *world, int surface, Vec at, double radius);
void ground_blast(World *world, Vec at, double radius);
// One beat: surfaces age, drift, and react with their neighbours.
void ground_react(World *world);

// footing.c: one beat of what the ground does to those who stand on it.
void ground_affect_actors(World *world);

// costs.c: what a hazard adds to the cost of a step there, for a NavGrid whose context is the
// world.
double ground_cost(const World *world, Vec point);
// Whether the surface hurts a player, or is about to.
bool ground_is_harmful(const World *world, const Surface *surface);
