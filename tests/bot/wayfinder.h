// Finds the bot's way across a world and through its portals. Before format 2 Link does not slide
// round corners, so there it takes no gap narrower than about 1.5 units.
#pragma once

#include "arpg/game/world.h"

typedef struct Wayfinder {
    World *world;
    NavGrid grid;
    uint64_t obstacles; // a hash of all that decides what they are
    IntArray portals;
    Vec goal;
    int *steps; // by cell: from the goal, counting from 1; 0 if not reached
    ARRAY(GridCell) reached;
    IntArray nearby;
} Wayfinder;

typedef enum Walls {
    WALLS_ALL,
    WALLS_LASTING, // but for those that the bot can cut, unlock or blow up
} Walls;

// It must stay where it is.
void wayfinder_init(Wayfinder *finder, World *world);
void wayfinder_free(Wayfinder *finder);
// Works out the way between two places among lasting walls. False if none is that short.
bool wayfinder_plan(Wayfinder *finder, Vec from, Vec goal, double most_units);
// Works out the way to `goal` from everywhere.
void wayfinder_flood(Wayfinder *finder, Vec goal);
// How far the goal is by that way; infinity from a place that is not on it.
double wayfinder_distance(Wayfinder *finder, Vec from);
// Likewise from beside a place that the bot need not be able to stand on.
double wayfinder_distance_beside(Wayfinder *finder, Vec place);
bool wayfinder_fits(Wayfinder *finder, Vec position, Walls walls);
// Where a straight walk would bring the bot.
Vec wayfinder_walk(Wayfinder *finder, Vec from, Vec way, double units, Walls walls);
