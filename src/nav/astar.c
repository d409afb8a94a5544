// A*: Dijkstra's algorithm, but a cell's priority also counts an estimate of the way that is left.
// The estimate is never too high, so the route is still a shortest one, and far fewer cells that
// lead away from the goal are expanded.
#include "nav/eight_way.h"
#include "nav/frontier.h"

void astar_search(const PathQuery *query, PathTrace *trace) {
    Frontier frontier = frontier_begin(query, trace);
    for (Visit here; frontier_take(&frontier, &here);) {
        if (grid_cell_equal(here.cell, query->goal)) {
            frontier_finish(&frontier);
            return;
        }
        const double cost = cost_of_leaving(query, &here);
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            const GridCell next = grid_step(here.cell, DIRECTIONS[i]);
            if (can_step(query, here.cell, DIRECTIONS[i]))
                frontier_offer(&frontier, next, cost + octile_distance(here.cell, next),
                               octile_distance(next, query->goal));
        }
    }
}
