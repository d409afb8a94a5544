// Why this gives the waypoint of the two plain searches:
//
// 1. The first search reaches just the cells that `Territory.reachable` holds. So the goal is one
//    of that bitmap's cells nearest to the target, and a bit scan of a few rows finds them all.
// 2. A breadth-first search that tries left, right, up, down reaches cells in order of their steps,
//    and cells of equal steps in the order of their best routes, read as words in that alphabet.
//    So among tied goals it picks one with the fewest steps, and of those one whose route can begin
//    with the earliest direction. That direction is also the second search's choice: the first
//    neighbour on a shortest route. The waypoint is thus the least (steps, direction) over the
//    tied goals, and one search from each is enough.
// 3. Each step of a route goes toward the start or away from it, so its length is the Manhattan
//    distance plus twice its steps away, its detours. Searching in layers of 0, 1, 2... detours
//    finds the shortest routes as surely as searching by steps. Within a layer all movement is
//    toward the start, which takes one sweep over the rows, 64 cells at a time.
#include "arpg/spatial/bfs_fast.h"

#include <limits.h>
#include <string.h>

// Finding the goals

static const GridCell NO_CELL = {-1, -1};

// Where the goal is sought: the reachable cells, but for the walker's own.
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
    const double remoteness = nav_grid_remoteness(grid, cell, target);
    if (remoteness < *least) {
        *least = remoteness;
        fast->goals.count = 0;
    }
    if (remoteness == *least)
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

// Searching from a goal, fewest detours first

// The planes are bitmaps of the explored extent with an empty border, and rows and words count
// from that border.
typedef struct Layers {
    uint64_t *open;     // reachable, and in no layer yet
    uint64_t *previous; // the layer with one detour fewer
    uint64_t *current;
    int stride;
    int rows;
    GridCell start;
    int first_word, last_word; // the layer cannot lie outside these
    int top, bottom;           // the rows that the current layer has cells in
    int words_searched;
} Layers;

// Adds to the layer the cells of one row, given the row or rows that lead into it.
static inline bool sweep_row(Layers *layers, int y, int from_above, int from_below) {
    const int stride = layers->stride;
    const int start_word = layers->start.x / WORD_CELLS;
    const int row = y * stride;
    uint64_t *open = layers->open + row;
    uint64_t *current = layers->current + row;
    const uint64_t *previous = layers->previous + row;
    const uint64_t *above = from_above ? current - stride : current + stride;
    const uint64_t *below = from_below ? current + stride : above;

    uint64_t any = 0;
    for (int word = layers->first_word; word <= layers->last_word; word++) {
        const uint64_t detours = previous[word - stride] | previous[word + stride] |
                                 previous[word] << 1 | previous[word] >> 1 |
                                 previous[word - 1] >> 63 | previous[word + 1] << 63;
        current[word] = (current[word] | detours | above[word] | below[word]) & open[word];
        any |= current[word];
    }
    layers->words_searched += layers->last_word - layers->first_word + 1;
    if (!any)
        return false;

    uint64_t from_left = 0;
    for (int word = layers->first_word; word < start_word; word++) {
        current[word] = flood_right(current[word] | (from_left & open[word]), open[word]);
        open[word] ^= current[word];
        from_left = current[word] >> 63;
    }
    uint64_t from_right = 0;
    for (int word = layers->last_word; word > start_word; word--) {
        current[word] = flood_left(current[word] | (from_right & open[word]), open[word]);
        open[word] ^= current[word];
        from_right = current[word] << 63;
    }
    const uint64_t column = cell_bit(layers->start.x);
    const uint64_t left = open[start_word] & (column | (column - 1));
    const uint64_t right = open[start_word] & ~(column - 1);
    const uint64_t seeds = current[start_word];
    current[start_word] = flood_right((seeds | from_left) & left, left) |
                          flood_left((seeds | from_right) & right, right);
    open[start_word] ^= current[start_word];

    layers->top = int_min(layers->top, y);
    layers->bottom = int_max(layers->bottom, y);
    return true;
}

// Works out one layer from seeds in rows `top` to `bottom`, sweeping from both ends to the start's
// row.
static void sweep_layer(Layers *layers, int top, int bottom) {
    layers->top = INT_MAX;
    layers->bottom = INT_MIN;
    for (int y = int_max(top, 1); y < layers->start.y; y++)
        if (!sweep_row(layers, y, true, false) && y >= bottom)
            break;
    for (int y = int_min(bottom, layers->rows); y > layers->start.y; y--)
        if (!sweep_row(layers, y, false, true) && y <= top)
            break;
    sweep_row(layers, layers->start.y, true, true);
}

static void start_layers(Layers *layers, FastBfs *fast, const CellSet *reachable, GridRect extent) {
    const TilePlace first = tile_of(extent.min);
    const TilePlace last = tile_of(extent.max);
    layers->stride = last.x - first.x + 3;
    layers->rows = extent.max.y - extent.min.y + 1;
    const int plane = layers->stride * (layers->rows + 2);
    array_reserve(&fast->planes, 3 * plane);
    memset(fast->planes.items, 0, 3 * (size_t)plane * sizeof(uint64_t));
    layers->open = fast->planes.items;
    layers->previous = layers->open + plane;
    layers->current = layers->previous + plane;
    for (TilePlace at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x; at.x++) {
            const CellTile *tile = cell_set_tile(reachable, at);
            const int top = at.y * TILE_CELLS - extent.min.y; // the tile's, within the extent
            for (int y = int_max(0, top); y < int_min(layers->rows, top + TILE_CELLS); y++)
                layers->open[(y + 1) * layers->stride + at.x - first.x + 1] = tile->rows[y - top];
        }
}

// The first neighbour of the start that is in the current layer, or -1.
static int side_reached(const Layers *layers) {
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const GridCell cell = nav_neighbour(layers->start, side);
        if (layers->current[cell.y * layers->stride + cell.x / WORD_CELLS] & cell_bit(cell.x))
            return side;
    }
    return -1;
}

// The best route from `start` to `goal` as steps * 4 + first direction, so that less is better.
static int rank_route(FastBfs *fast, const Territory *territory, GridCell start, GridCell goal) {
    const GridRect extent = cell_set_extent(&territory->explored);
    const GridCell shift = {(1 - tile_of(extent.min).x) * WORD_CELLS, 1 - extent.min.y};
    const GridCell source = {goal.x + shift.x, goal.y + shift.y};
    Layers layers = {.start = {start.x + shift.x, start.y + shift.y}};
    start_layers(&layers, fast, &territory->reachable, extent);
    layers.current[source.y * layers.stride + source.x / WORD_CELLS] = cell_bit(source.x);

    int top = source.y;
    int bottom = source.y;
    for (int detours = 0;; detours++) {
        layers.first_word = int_max(1, (int_min(source.x, layers.start.x) - detours) / WORD_CELLS);
        layers.last_word =
            int_min(layers.stride - 2, (int_max(source.x, layers.start.x) + detours) / WORD_CELLS);
        sweep_layer(&layers, top - 1, bottom + 1);
        const int side = side_reached(&layers);
        if (side >= 0) { // certain to come, since the goal is reachable
            fast->words_searched += layers.words_searched;
            return (abs(goal.x - start.x) + abs(goal.y - start.y) + 2 * detours) * NAV_NEIGHBOURS +
                   side;
        }
        // Older layers left in `current` do no harm: their cells' neighbours are no longer open.
        uint64_t *older = layers.previous;
        layers.previous = layers.current;
        layers.current = older;
        top = layers.top;
        bottom = layers.bottom;
    }
}

bool bfs_fast_find_waypoint(FastBfs *fast, NavGrid *grid, Territory *territory, Vec position,
                            Vec target, GridCell *waypoint) {
    const GridCell start = nav_grid_cell_at(grid, position);
    territory_update(territory, grid, &fast->stack, nav_grid_window(grid, position), start);

    const Choice choice = {&territory->reachable, cell_set_extent(&territory->explored), start};
    find_goals(fast, grid, &choice, target);

    int best = INT_MAX;
    ARRAY_EACH (const GridCell, goal, &fast->goals)
        best = int_min(best, rank_route(fast, territory, start, *goal));
    *waypoint = nav_neighbour(start, best % NAV_NEIGHBOURS);
    return best != INT_MAX;
}

void bfs_fast_free(FastBfs *fast) {
    array_free(&fast->stack);
    array_free(&fast->goals);
    array_free(&fast->planes);
}
