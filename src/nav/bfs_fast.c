// Why this gives the waypoint of the two plain searches:
//
// 1. The first search reaches just the cells that `Exploration.reachable` holds. So the goal is one
//    of that bitmap's cells nearest to the target, and a bit scan of a few rows finds them all.
// 2. A breadth-first search that tries left, right, up, down reaches cells in order of their steps,
//    and cells of equal steps in the order of their best routes, read as words in that alphabet.
//    So among tied goals it picks one with the fewest steps, and of those one whose route can begin
//    with the earliest direction. That direction is also the second search's choice: the first
//    neighbour on a shortest route. The waypoint is thus the least (steps, direction) over the
//    tied goals, and one search from each is enough.
// 3. That search goes by detours, not by steps, and finds the same routes (detours.h).
// 4. Its route stays the best until newly reachable cells could be a short cut (known_route.h).
#include "arpg/nav/bfs_fast.h"

#include <assert.h>
#include <limits.h>

// The search for the reachable cells nearest to the target, other than the agent's own.
typedef struct Choice {
    FastBfs *fast;
    const NavGrid *grid;
    const CellSet *reachable;
    GridRect extent;
    GridCell own;
    Vec target;
    GridCell before; // the cell whose centre is next above and left of the target
    double least;    // squared distance, so far
} Choice;

// Other pathfinders take the first of tied goals, so their order is part of the rules: rows from
// the target's upward, then those below it, each from the left.
static bool comes_first(const Choice *choice, GridCell a, GridCell b) {
    if (a.y == b.y)
        return a.x < b.x;
    return int_max(a.y, b.y) <= choice->before.y ? a.y > b.y : a.y < b.y;
}

static inline void consider_goal(Choice *choice, GridCell cell) {
    FastBfs *fast = choice->fast;
    const double squared_distance = nav_grid_squared_distance(choice->grid, cell, choice->target);
    if (squared_distance > choice->least)
        return;
    if (squared_distance < choice->least)
        fast->goals.count = 0;
    choice->least = squared_distance;
    array_push(&fast->goals, cell);
    if (comes_first(choice, cell, fast->goals.items[0])) {
        *array_last(&fast->goals) = fast->goals.items[0];
        fast->goals.items[0] = cell;
    }
}

// How many cells from `before` a goal can lie on one axis, if it is `other` away on the other one.
// It errs on the far side. Negative if there can be none.
static inline int cells_in_reach(const Choice *choice, double other) {
    const double left = choice->least - other * other;
    return left < 0 ? -1 : (int)real_min(sqrt(left) / NAV_CELL_UNITS, INT_MAX / 4) + 2;
}

// Scans one column of words, up (-1) or down (+1) from the target, until its rows are too far away.
// A mask of the columns that are still near enough lets it pass most rows in one test.
static void scan_strip(Choice *choice, int word, int way) {
    const NavGrid *grid = choice->grid;
    const GridCell before = choice->before;
    const GridRect extent = choice->extent;
    const GridCell first = {int_max(word * WORD_CELLS, extent.min.x), 0};
    const GridCell last = {int_min(word * WORD_CELLS + WORD_CELLS - 1, extent.max.x), 0};
    const double dx =
        choice->target.x -
        real_clamp(choice->target.x, nav_grid_center(grid, first).x, nav_grid_center(grid, last).x);
    const uint64_t on_left = cell_span_bits(word, 0, before.x);
    const int edge = way < 0 ? extent.min.y : extent.max.y;
    int y = way < 0 ? int_min(before.y, extent.max.y) : int_max(before.y + 1, extent.min.y);
    for (;; y += way) {
        const double dy = nav_grid_center(grid, (GridCell){0, y}).y - choice->target.y;
        if (dx * dx + dy * dy > choice->least)
            return;
        const int across = cells_in_reach(choice, dy);
        const uint64_t near = cell_span_bits(word, before.x - across, before.x + across);
        const int rows = int_min((edge - before.y) * way, cells_in_reach(choice, dx));
        const int end = before.y + way * (rows + 1);
        uint64_t bits = 0;
        while ((end - y) * way > 0 && !(bits = cell_set_word(choice->reachable, word, y) & near))
            y += way;
        if (!bits)
            return;
        if (y == choice->own.y && word == choice->own.x / WORD_CELLS)
            bits &= ~cell_bit(choice->own.x);
        if (bits & on_left)
            consider_goal(choice,
                          (GridCell){word * WORD_CELLS + 63 - __builtin_clzll(bits & on_left), y});
        if (bits & ~on_left)
            consider_goal(choice,
                          (GridCell){word * WORD_CELLS + __builtin_ctzll(bits & ~on_left), y});
    }
}

void bfs_fast_find_goals(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                         Vec target) {
    const GridCell start = nav_grid_cell_at(grid, position);
    exploration_update(exploration, grid, &fast->stack, nav_grid_window(grid, position), start);

    const Vec half_cell = {NAV_CELL_UNITS / 2, NAV_CELL_UNITS / 2};
    Choice choice = {fast,
                     grid,
                     &exploration->reachable,
                     cell_set_extent(&exploration->explored),
                     start,
                     target,
                     nav_grid_cell_at(grid, vec_sub(target, half_cell)),
                     INFINITY};
    fast->goals.count = 0;
    // The last goal is usually as good as any, so little else need be looked at.
    const GridCell last_goal = exploration->route.goal;
    if (cell_set_has(choice.reachable, last_goal) && !grid_cell_equal(last_goal, start))
        choice.least = nav_grid_squared_distance(grid, last_goal, target);
    const int first = tile_of(choice.extent.min).x;
    const int last = tile_of(choice.extent.max).x;
    const int middle = int_clamp(tile_of(choice.before).x, first, last);
    for (int way = -1; way <= 1; way += 2) {
        for (int word = middle; word >= first; word--)
            scan_strip(&choice, word, way);
        for (int word = middle + 1; word <= last; word++)
            scan_strip(&choice, word, way);
    }
}

bool bfs_fast_find_waypoint(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                            Vec target, GridCell *waypoint) {
    const GridCell start = nav_grid_cell_at(grid, position);
    bfs_fast_find_goals(fast, grid, exploration, position, target);
    KnownRoute *best = &exploration->route;
    if (fast->goals.count != 1 || !known_route_follow(best, start, fast->goals.items[0])) {
        *best = (KnownRoute){.steps = INT_MAX};
        ARRAY_EACH (const GridCell, goal, &fast->goals) {
            const KnownRoute route = detours_search(&fast->detours, exploration, start, *goal);
            if (route.steps < best->steps ||
                (route.steps == best->steps && known_route_side(&route) < known_route_side(best)))
                *best = route;
        }
    }
    *waypoint = nav_neighbour(start, known_route_side(best));
    return fast->goals.count > 0;
}

void bfs_fast_prepare(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                      Vec target) {
    assert(!exploration->explored.bounded);
    GridCell waypoint;
    bfs_fast_find_waypoint(fast, grid, exploration, position, target, &waypoint);
    cell_set_clear(&exploration->explored);
}

void bfs_fast_free(FastBfs *fast) {
    array_free(&fast->stack);
    array_free(&fast->goals);
    detours_free(&fast->detours);
}
