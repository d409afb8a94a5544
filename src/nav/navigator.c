#include "arpg/nav/navigator.h"

static bool search(Navigator *navigator, const Pathfinder *pathfinder, Exploration *exploration,
                   Vec from, Vec target, GridCell *waypoint) {
    NavGrid *grid = &navigator->grid;
    cell_set_add(&exploration->explored, &grid->arena, nav_grid_window(grid, from));
    exploration_forget_reachable(exploration);
    const PathQuery query = {grid, &exploration->explored, nav_grid_cell_at(grid, from), target};
    trace_clear(&navigator->trace);
    pathfinder->search(&query, &navigator->trace);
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
