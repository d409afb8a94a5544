// The pane's own copy of a soldier's pathfinding. The world's grid fills lazily, so even reading it
// would change it. This has grids of its own, and has the pathfinder answer the soldier's last
// request again, for its trace.
#pragma once

#include "arpg/game/actors/soldier.h"

// Starts as {0}.
typedef struct PathDebug {
    const World *world;
    NavGrid grid; // as the walls stand now
    int revision;

    int soldier;          // whose request `trace` answers
    PathRequest request;  // not `made` if there is none
    NavGrid request_grid; // as the walls stood when it asked
    PathTrace trace;
    IntArray nearby;
} PathDebug;

// Brings it up to date with a soldier, or with NO_BODY. It works only when something has changed.
void path_debug_update(PathDebug *debug, const World *world, int soldier);
// Call it when the world has been put in another state, or replaced.
void path_debug_free(PathDebug *debug);

// The passes are shown as one run of waves, counted from 1. A pass from the goal is shown only as
// far as the waypoint.
int path_debug_waves(const PathDebug *debug);
int path_debug_pass_waves(const PathDebug *debug, int index);

typedef struct PassWave {
    int pass;
    int wave; // within that pass, from 0
} PassWave;

PassWave path_debug_locate(const PathDebug *debug, int wave);
// How the first pass reached the goal. There must be a route.
const Visit *path_debug_goal_visit(const PathDebug *debug);
