// Finds the bot's way across a world, through no gap narrower than about 1.5 units.
#pragma once

#include "arpg/game/world.h"

typedef struct Wayfinder {
    World *world;
    NavGrid grid;
    int *steps; // by cell: from the goal, counting from 1; 0 if not reached
    ARRAY(GridCell) reached;
    IntArray nearby;
} Wayfinder;

// It must stay where it is.
void wayfinder_init(Wayfinder *finder, World *world);
void wayfinder_free(Wayfinder *finder);
// Works out the way between two places. Bushes, and doors whose key is held, are no obstacle.
void wayfinder_plan(Wayfinder *finder, Vec from, Vec goal);
// How far the goal is by that way; infinity from a place that is not on it.
double wayfinder_distance(Wayfinder *finder, Vec from);
// Whether Link could stand there, once he had cut and unlocked what he can.
bool wayfinder_fits(Wayfinder *finder, Vec position);
