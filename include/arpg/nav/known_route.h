// The first steps of the route that an agent's last search found. It usually walks them, toward the
// same goal, so most of its requests need no search.
#pragma once

#include "arpg/base/number.h"
#include "arpg/nav/nav_grid.h"

enum { MAX_KNOWN_STEPS = 32, SIDE_BITS = 2 };

// Starts as {0}.
typedef struct KnownRoute {
    GridCell from, goal;
    int steps;      // in all
    int known;      // how many of them `sides` holds
    uint64_t sides; // the first in the lowest bits; each is the first that is on a shortest route
} KnownRoute;

static inline int known_route_side(const KnownRoute *route) {
    return (int)(route->sides % NAV_NEIGHBOURS);
}

// Whether it says which way to go from `start`. It moves on if the agent has taken a step.
static inline bool known_route_follow(KnownRoute *route, GridCell start, GridCell goal) {
    if (route->known && grid_cell_equal(start, nav_neighbour(route->from, known_route_side(route))))
        *route = (KnownRoute){start, route->goal, route->steps - 1, route->known - 1,
                              route->sides >> SIDE_BITS};
    return route->known && grid_cell_equal(start, route->from) &&
           grid_cell_equal(goal, route->goal);
}

// The fewest steps along one axis from `a` to `b`, by way of some place from `low` to `high`.
static inline int steps_by_way_of(int a, int b, int low, int high) {
    const int nearest = int_clamp(a, low, high);
    return abs(a - nearest) + abs(nearest - b);
}

// False if any way through `area` must be longer.
static inline bool known_route_may_use(const KnownRoute *route, GridRect area) {
    return route->known &&
           steps_by_way_of(route->from.x, route->goal.x, area.min.x, area.max.x) +
                   steps_by_way_of(route->from.y, route->goal.y, area.min.y, area.max.y) <=
               route->steps;
}

// Whether one of its known steps could enter `area`. A new cell there can win a tie.
static inline bool known_route_passes_near(const KnownRoute *route, GridRect area) {
    return abs(route->from.x - int_clamp(route->from.x, area.min.x, area.max.x)) +
               abs(route->from.y - int_clamp(route->from.y, area.min.y, area.max.y)) <=
           route->known;
}

// Call it when cells of `area` have become reachable that may be a short cut, or that it passes
// near.
static inline void known_route_notice(KnownRoute *route, GridRect area) {
    if (known_route_may_use(route, area))
        route->known = 0;
}
