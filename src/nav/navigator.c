#include "arpg/nav/navigator.h"

void navigator_search(Navigator *navigator, const Pathfinder *pathfinder, Exploration *exploration,
                      Vec from, Vec target, PathTrace *trace) {
    NavGrid *grid = &navigator->grid;
    FastBfs *fast = &navigator->fast;
    bfs_fast_find_goals(fast, grid, exploration, from, target);
    const GridCell start = nav_grid_cell_at(grid, from);
    const PathQuery query = {
        grid,   &exploration->explored,  start,
        target, &exploration->reachable, fast->goals.count ? fast->goals.items[0] : start};
    trace_clear(trace);
    pathfinder->search(&query, trace);
}

static bool search(Navigator *navigator, const Pathfinder *pathfinder, Exploration *exploration,
                   Vec from, Vec target, GridCell *waypoint) {
    navigator_search(navigator, pathfinder, exploration, from, target, &navigator->trace);
    if (!trace_has_route(&navigator->trace))
        return false;
    *waypoint = trace_waypoint(&navigator->trace);
    return true;
}

bool navigator_find_waypoint(Navigator *navigator, const Pathfinder *pathfinder,
                             Exploration *exploration, Vec from, Vec target, Vec *waypoint) {
    NavGrid *grid = &navigator->grid;
    GridCell cell = {0, 0};
    const bool found =
        pathfinder->tuned
            ? pathfinder->tuned(&navigator->fast, grid, exploration, from, target, &cell)
            : search(navigator, pathfinder, exploration, from, target, &cell);
    if (found)
        *waypoint = nav_grid_center(grid, cell);
    return found;
}

void navigator_free(Navigator *navigator) {
    nav_grid_free(&navigator->grid);
    bfs_fast_free(&navigator->fast);
    trace_free(&navigator->trace);
}
