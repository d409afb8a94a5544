// The pane's own copy of a soldier's pathfinding. The world's grid fills lazily, so even reading it
// would change it; this has grids of its own, and runs the plain searches again from the soldier's
// last request.
#pragma once

#include "arpg/game/actors/soldier.h"

// Starts as {0}.
typedef struct PathDebug {
    const World *world;
    NavGrid grid; // as the walls stand now
    int revision;

    int soldier;          // whose request `bfs` answers
    PathRequest request;  // not `made` if there is none
    NavGrid request_grid; // as the walls stood when it asked
    Bfs bfs;
    GridCell start;
    IntArray nearby;
} PathDebug;

// Brings it up to date with a soldier, or with NO_BODY. It works only when something has changed.
void path_debug_update(PathDebug *path_debug, const World *world, int soldier);
// Call it when the world has been put in another state, or replaced.
void path_debug_free(PathDebug *path_debug);

// The two searches as one run of waves, counted from 1: the first search's, then the second's as
// far as the soldier.
int path_debug_first_waves(const PathDebug *path_debug);
int path_debug_waves(const PathDebug *path_debug);
