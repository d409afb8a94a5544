// Whether a pathfinder's route can really be walked, and how long it is.
#pragma once

#include "arpg/nav/search.h"

typedef struct RouteCheck {
    const char *fault; // what is wrong at `cell`, or NULL
    GridCell cell;
    bool arrives;  // at the goal, with no fault
    double length; // in cells, if it arrives
} RouteCheck;

// A route may stop short of the query's goal, or be empty, only if no way leads there.
RouteCheck route_check(const PathQuery *query, const PathTrace *trace, bool is_eight_way);
