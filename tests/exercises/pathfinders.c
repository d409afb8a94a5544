// Pathfinders as a student might write them: a model answer to exercise 8, and some that are wrong.
// exercises.am gives each a row in a copy of the table, and links an arpg with them.
#include "nav/eight_way.h"
#include "nav/frontier.h"

PathSearch model_search, timid_search, ghost_search, cutter_search;

typedef bool StepRule(const PathQuery *query, GridCell from, GridCell direction);

static void weighted(const PathQuery *query, PathTrace *trace, double weight, StepRule *allows) {
    Frontier frontier = frontier_begin(query, trace);
    for (Visit here; frontier_take(&frontier, &here);) {
        if (grid_cell_equal(here.cell, query->goal)) {
            frontier_finish(&frontier);
            return;
        }
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            const GridCell next = grid_step(here.cell, DIRECTIONS[i]);
            if (allows(query, here.cell, DIRECTIONS[i]))
                frontier_offer(&frontier, next, here.cost + octile_distance(here.cell, next),
                               weight * octile_distance(next, query->goal));
        }
    }
}

void model_search(const PathQuery *query, PathTrace *trace) {
    weighted(query, trace, 1.5, can_step);
}

void timid_search(const PathQuery *query, PathTrace *trace) {
    weighted(query, trace, 1, can_step);
}

static bool stays_on_map(const PathQuery *query, GridCell from, GridCell direction) {
    return cell_set_has(query->explored, grid_step(from, direction));
}

void ghost_search(const PathQuery *query, PathTrace *trace) {
    weighted(query, trace, 1, stays_on_map);
}

static bool lands_on_ground(const PathQuery *query, GridCell from, GridCell direction) {
    return is_walkable(query, from.x + direction.x, from.y + direction.y);
}

void cutter_search(const PathQuery *query, PathTrace *trace) {
    weighted(query, trace, 1, lands_on_ground);
}
