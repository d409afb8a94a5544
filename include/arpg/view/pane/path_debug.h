// The pane's own copy of a soldier's pathfinding. The world's grid fills lazily, so even reading it
// would change it. This has grids of its own, and has the soldier's pathfinder answer its last
// request again, for the trace.
#pragma once

#include "arpg/game/actors/soldier.h"

typedef struct ShownSearch {
    const Pathfinder *pathfinder; // NULL for none
    PathTrace trace;
} ShownSearch;

// Starts as {0}.
typedef struct PathDebug {
    const World *world;
    NavGrid grid; // as the soldiers know the walls now
    int revision;

    int soldier;         // whose request the searches answer
    PathRequest request; // not `made` if there is none
    Navigator navigator; // on the walls as they stood when it asked
    Exploration exploration;
    ShownSearch own, compared;
    IntArray nearby;
} PathDebug;

// Brings it up to date with a soldier, or with NO_BODY. It works only when something has changed.
// `compared` may be NULL.
void path_debug_update(PathDebug *debug, const World *world, int soldier,
                       const Pathfinder *compared);
// Call it when the world has been put in another state, or replaced.
void path_debug_free(PathDebug *debug);

// A search's passes are shown as one run of waves, counted from 1. A pass from the goal is shown
// only as far as the waypoint.
int trace_waves(const PathTrace *trace);
int trace_pass_waves(const PathTrace *trace, int index);
// Of the longer search.
int path_debug_waves(const PathDebug *debug);

typedef struct PassWave {
    int pass;
    int wave; // within that pass, from 0
} PassWave;

PassWave trace_locate(const PathTrace *trace, int wave);
// How the first pass reached the goal. There must be a route.
const Visit *trace_goal_visit(const PathTrace *trace);
