// Dijkstra's algorithm: always expand the cell that is cheapest to reach. No cheaper way to it can
// turn up later, so when that cell is the goal, the route is a shortest one.
#include "nav/eight_way.h"
#include "nav/frontier.h"

void dijkstra_search(const PathQuery *query, PathTrace *trace) {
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
                frontier_offer(&frontier, next, cost + octile_distance(here.cell, next), 0);
        }
    }
}
