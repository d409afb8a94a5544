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
#include "arpg/nav/bfs_fast.h"

#include <limits.h>

static const GridCell NO_CELL = {-1, -1};

// Where the goal is sought: the reachable cells, but for the agent's own.
typedef struct Choice {
    const CellSet *reachable;
    GridRect extent;
    GridCell own;
} Choice;

static inline uint64_t choosable(const Choice *choice, int word, int y) {
    const bool has_own = y == choice->own.y && word == choice->own.x / WORD_CELLS;
    return cell_set_word(choice->reachable, word, y) & ~(has_own ? cell_bit(choice->own.x) : 0);
}

static GridCell first_at_or_left_of(const Choice *choice, int x, int y) {
    for (int word = int_min(x, choice->extent.max.x) / WORD_CELLS;
         word >= choice->extent.min.x / WORD_CELLS; word--) {
        const uint64_t bits = choosable(choice, word, y) & cell_span_bits(word, 0, x);
        if (bits)
            return (GridCell){word * WORD_CELLS + 63 - __builtin_clzll(bits), y};
    }
    return NO_CELL;
}

static GridCell first_at_or_right_of(const Choice *choice, int x, int y) {
    for (int word = int_max(x, choice->extent.min.x) / WORD_CELLS;
         word <= choice->extent.max.x / WORD_CELLS; word++) {
        const uint64_t bits = choosable(choice, word, y) & cell_span_bits(word, x, INT_MAX);
        if (bits)
            return (GridCell){word * WORD_CELLS + __builtin_ctzll(bits), y};
    }
    return NO_CELL;
}

static inline void consider_goal(FastBfs *fast, const NavGrid *grid, GridCell cell, Vec target,
                                 double *least) {
    if (cell.x < 0)
        return;
    const double squared_distance = nav_grid_squared_distance(grid, cell, target);
    if (squared_distance < *least) {
        *least = squared_distance;
        fast->goals.count = 0;
    }
    if (squared_distance == *least)
        array_push(&fast->goals, cell);
}

// Scans rows outward from the target's, until a row is too far away to hold a nearer cell.
static void find_goals(FastBfs *fast, const NavGrid *grid, const Choice *choice, Vec target) {
    const Vec half_cell = {NAV_CELL_UNITS / 2, NAV_CELL_UNITS / 2};
    const GridCell before = nav_grid_cell_at(grid, vec_sub(target, half_cell));
    const int top = choice->extent.min.y;
    const int bottom = choice->extent.max.y;
    const double least_dx =
        target.x - real_clamp(target.x, nav_grid_center(grid, choice->extent.min).x,
                              nav_grid_center(grid, choice->extent.max).x);
    double least = INFINITY;
    fast->goals.count = 0;
    for (int way = -1; way <= 1; way += 2) {
        int y = way < 0 ? int_min(before.y, bottom) : int_max(before.y + 1, top);
        for (; y >= top && y <= bottom; y += way) {
            const double dy = nav_grid_center(grid, (GridCell){0, y}).y - target.y;
            if (least_dx * least_dx + dy * dy > least)
                break;
            consider_goal(fast, grid, first_at_or_left_of(choice, before.x, y), target, &least);
            consider_goal(fast, grid, first_at_or_right_of(choice, before.x + 1, y), target,
                          &least);
        }
    }
}

void bfs_fast_find_goals(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                         Vec target) {
    const GridCell start = nav_grid_cell_at(grid, position);
    exploration_update(exploration, grid, &fast->stack, nav_grid_window(grid, position), start);

    const Choice choice = {&exploration->reachable, cell_set_extent(&exploration->explored), start};
    find_goals(fast, grid, &choice, target);
}

bool bfs_fast_find_waypoint(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                            Vec target, GridCell *waypoint) {
    const GridCell start = nav_grid_cell_at(grid, position);
    bfs_fast_find_goals(fast, grid, exploration, position, target);
    BestRoute best = {.steps = INT_MAX};
    ARRAY_EACH (const GridCell, goal, &fast->goals) {
        const BestRoute route = detours_search(&fast->detours, exploration, start, *goal);
        fast->words_searched += route.words_searched;
        if (route.steps < best.steps || (route.steps == best.steps && route.side < best.side))
            best = route;
    }
    *waypoint = nav_neighbour(start, best.side);
    return fast->goals.count > 0;
}

void bfs_fast_free(FastBfs *fast) {
    array_free(&fast->stack);
    array_free(&fast->goals);
    detours_free(&fast->detours);
}
