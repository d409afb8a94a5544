// Breadth-first search, as docs/simulation.md states it under "Pathfinding":
//
// 1. Flood from the start. The goal is the cell reached that is nearest to the target.
// 2. Flood from the goal, which gives each cell its number of steps to it.
// 3. From the start, keep stepping to the neighbour with the lowest number.
//
// There is no early exit, as the target may be out of reach, and the numbers stand in for parents.
#include "arpg/nav/search.h"

// Reaches every cell that can be walked to from `source`, nearest first. The list of visits is
// also the queue: those from `head` on are waiting.
static void spread(const PathQuery *query, GridCell source, SearchPass *pass) {
    pass_add_visit(pass, (Visit){.cell = source});
    for (int head = 0; head < pass->visits.count; head++) {
        const Visit here = pass->visits.items[head];
        for (int side = 0; side < NAV_NEIGHBOURS; side++) {
            const GridCell next = nav_neighbour(here.cell, side);
            const int steps = here.wave + 1; // each costs 1, so the cost is the wave
            if (!pass_find_visit(pass, next) && path_query_can_enter(query, next))
                pass_add_visit(pass, (Visit){.cell = next, .wave = steps, .cost = steps});
        }
    }
}

// The visited cell nearest to the target; the first on a tie. Visit 0, the start, is left out.
static GridCell nearest_visited(const PathQuery *query, const SearchPass *pass) {
    GridCell nearest = pass->visits.items[1].cell;
    for (int i = 2; i < pass->visits.count; i++) {
        const GridCell cell = pass->visits.items[i].cell;
        if (nav_grid_squared_distance(query->grid, cell, query->target) <
            nav_grid_squared_distance(query->grid, nearest, query->target))
            nearest = cell;
    }
    return nearest;
}

// The neighbour with the fewest steps to the pass's source; the first on a tie.
static GridCell step_downhill(const SearchPass *pass, GridCell from) {
    Visit best = {.cost = INFINITY};
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const Visit *neighbour = pass_find_visit(pass, nav_neighbour(from, side));
        if (neighbour && neighbour->cost < best.cost)
            best = *neighbour;
    }
    return best.cell;
}

void bfs_search(const PathQuery *query, PathTrace *trace) {
    // A soldier searches only the part of the grid that it has been near.
    const GridRect area = cell_set_extent(query->explored);
    SearchPass *from_start = trace_begin_pass(trace, SEARCH_FROM_START, area);
    spread(query, query->start, from_start);
    if (from_start->visits.count == 1)
        return; // walled in

    const GridCell goal = nearest_visited(query, from_start);
    SearchPass *from_goal = trace_begin_pass(trace, SEARCH_FROM_GOAL, area);
    spread(query, goal, from_goal);

    for (GridCell cell = query->start; !grid_cell_equal(cell, goal);) {
        cell = step_downhill(from_goal, cell);
        array_push(&trace->route, cell);
    }
}
