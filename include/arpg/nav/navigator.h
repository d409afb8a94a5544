// Finds waypoints for any number of agents on one grid.
#pragma once

#include "arpg/nav/pathfinder.h"

// Starts as {0}, but for its grid.
typedef struct Navigator {
    NavGrid grid;
    FastBfs fast; // working memory
    PathTrace trace;
} Navigator;

// The agent explores the window round `from`. `waypoint` then gets the centre of the cell to step
// to. False if it can step nowhere.
bool navigator_find_waypoint(Navigator *navigator, const Pathfinder *pathfinder,
                             Exploration *exploration, Vec from, Vec target, Vec *waypoint);
// Explores likewise, and runs the pathfinder's own search into `trace`.
void navigator_search(Navigator *navigator, const Pathfinder *pathfinder, Exploration *exploration,
                      Vec from, Vec target, PathTrace *trace);
void navigator_free(Navigator *navigator);
