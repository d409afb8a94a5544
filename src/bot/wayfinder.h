// Finds the bot's way across a world and through its portals. Before format 2 the player does not
// slide round corners, so there it takes no gap narrower than about 1.5 units.
#pragma once

#include "bot/chart.h"

// Starts as {0}.
typedef struct Wayfinder {
    Chart *chart;
    bool slides; // round corners
    NavGrid grid;
    bool is_stale;    // the walls have changed since the last search
    IntArray portals; // whose other ends are known
    Vec goal;
    int *steps; // by cell: from the goal, counting from 1; 0 if not reached
    ARRAY(GridCell) reached;
} Wayfinder;

// Call it after each update of the chart. Both must stay where they are.
void wayfinder_update(Wayfinder *finder, Chart *chart, const arpg_observation *seen);
void wayfinder_free(Wayfinder *finder);
// Works out the way between two places among lasting walls. False if none is that short.
bool wayfinder_plan(Wayfinder *finder, Vec from, Vec goal, double most_units);
// Works out the way to `goal` from everywhere.
void wayfinder_flood(Wayfinder *finder, Vec goal);
// How far the goal is by that way; infinity from a place that is not on it.
double wayfinder_distance(Wayfinder *finder, Vec from);
// Likewise from one of the cells that were reached.
double wayfinder_distance_of_cell(const Wayfinder *finder, GridCell cell);
// Likewise from beside a place that the bot need not be able to stand on.
double wayfinder_distance_beside(Wayfinder *finder, Vec place);
bool wayfinder_fits(Wayfinder *finder, Vec position, Walls walls);
// Where a straight walk would bring the bot.
Vec wayfinder_walk(Wayfinder *finder, Vec from, Vec way, double units, Walls walls);
