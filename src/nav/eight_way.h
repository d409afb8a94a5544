// Moving eight ways on the grid, and the searches that do. Each ends at the query's `goal`.
#pragma once

#include "arpg/nav/search.h"

#include <math.h>

enum { DIRECTION_COUNT = 8 };
static const GridCell DIRECTIONS[DIRECTION_COUNT] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                                     {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static inline GridCell grid_step(GridCell cell, GridCell direction) {
    return (GridCell){cell.x + direction.x, cell.y + direction.y};
}

// Each part is -1, 0 or 1.
static inline GridCell grid_direction(GridCell from, GridCell to) {
    return (GridCell){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

static inline bool is_walkable(const PathQuery *query, int x, int y) {
    return cell_set_has(query->walkable, (GridCell){x, y});
}

// A diagonal step cuts no corner: both cells beside it must be walkable too.
static inline bool can_step(const PathQuery *query, GridCell from, GridCell direction) {
    const GridCell to = grid_step(from, direction);
    return is_walkable(query, to.x, to.y) &&
           (!direction.x || !direction.y ||
            (is_walkable(query, to.x, from.y) && is_walkable(query, from.x, to.y)));
}

// The length of the shortest way if nothing is in it: diagonally as far as that helps, then
// straight.
static inline double octile_distance(GridCell a, GridCell b) {
    const int across = abs(a.x - b.x);
    const int down = abs(a.y - b.y);
    return abs(across - down) + M_SQRT2 * int_min(across, down);
}

// A hazard's cost is paid on leaving its cell, so it is looked up once and not from eight sides.
static inline double cost_of_leaving(const PathQuery *query, const Visit *visit) {
    return visit->cost + nav_grid_cost(query->grid, visit->cell);
}

void dijkstra_search(const PathQuery *query, PathTrace *trace);
void astar_search(const PathQuery *query, PathTrace *trace);
void jps_search(const PathQuery *query, PathTrace *trace);
