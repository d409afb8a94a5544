#include "arpg/spatial/territory.h"

#include <string.h>

static inline uint64_t reached(const Territory *territory, int word, int y) {
    return cell_set_covers(&territory->reachable, word, y)
               ? *cell_set_word(&territory->reachable, word, y)
               : 0;
}

// Cells that are explored and free, and not yet known to be reachable.
static inline uint64_t unclaimed(const Territory *territory, NavGrid *grid, int word, int y) {
    if (!cell_set_covers(&territory->explored, word, y))
        return 0;
    const uint64_t cells = *cell_set_word(&territory->explored, word, y) &
                           ~*cell_set_word(&territory->reachable, word, y);
    return cells ? cells & nav_grid_free_word(grid, word, y) : 0;
}

// Claims `seeds` and the runs that they are in, and stacks the words that this may open up.
static inline void claim(Territory *territory, NavGrid *grid, FloodStack *stack, FloodWord at,
                         uint64_t seeds, uint64_t open) {
    const uint64_t added = seeds == open ? open : flood_left(flood_right(seeds, open), open);
    *cell_set_word(&territory->reachable, at.word, at.y) |= added;
    for (int y = at.y - 1; y <= at.y + 1; y += 2)
        if (added & unclaimed(territory, grid, at.word, y))
            array_push(stack, (FloodWord){at.word, y});
    if (added & 1)
        array_push(stack, (FloodWord){at.word - 1, at.y});
    if (added >> 63)
        array_push(stack, (FloodWord){at.word + 1, at.y});
}

static void flood(Territory *territory, NavGrid *grid, FloodStack *stack) {
    while (stack->count) {
        const FloodWord at = stack->items[--stack->count];
        const uint64_t open = unclaimed(territory, grid, at.word, at.y);
        if (!open)
            continue;
        const uint64_t here = *cell_set_word(&territory->reachable, at.word, at.y);
        const uint64_t beside =
            here << 1 | here >> 1 | reached(territory, at.word - 1, at.y) >> 63 |
            reached(territory, at.word + 1, at.y) << 63 | reached(territory, at.word, at.y - 1) |
            reached(territory, at.word, at.y + 1);
        if (beside & open)
            claim(territory, grid, stack, at, beside & open, open);
    }
}

// Adds the cells to the explored set, and stacks each word that gained any.
static void explore(Territory *territory, FloodStack *stack, GridRect cells) {
    for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++) {
        const uint64_t span = cell_span_bits(word, cells.min.x, cells.max.x);
        for (int y = cells.min.y; y <= cells.max.y; y++) {
            uint64_t *explored = cell_set_word(&territory->explored, word, y);
            if (span & ~*explored)
                array_push(stack, (FloodWord){word, y});
            *explored |= span;
        }
    }
}

// A walker moves a cell at a time, so only the strips that his last window left out can be new.
static void explore_window(Territory *territory, FloodStack *stack, GridRect window) {
    const GridRect old = territory->window;
    cell_set_cover(&territory->explored, window);
    cell_set_cover_like(&territory->reachable, &territory->explored);
    territory->window = window;
    if (!territory->connected) {
        explore(territory, stack, window);
        return;
    }
    if (window.min.x < old.min.x)
        explore(territory, stack,
                (GridRect){window.min, {int_min(old.min.x - 1, window.max.x), window.max.y}});
    if (window.max.x > old.max.x)
        explore(territory, stack,
                (GridRect){{int_max(old.max.x + 1, window.min.x), window.min.y}, window.max});
    if (window.min.y < old.min.y)
        explore(territory, stack,
                (GridRect){window.min, {window.max.x, int_min(old.min.y - 1, window.max.y)}});
    if (window.max.y > old.max.y)
        explore(territory, stack,
                (GridRect){{window.min.x, int_max(old.max.y + 1, window.min.y)}, window.max});
}

static bool is_unclaimed(const Territory *territory, NavGrid *grid, GridCell cell) {
    return cell.x >= 0 &&
           unclaimed(territory, grid, cell.x / WORD_CELLS, cell.y) & cell_bit(cell.x);
}

// Whether the region that is known is just what the first steps from `start` lead into.
static bool leads_only_into_known_region(const Territory *territory, NavGrid *grid,
                                         GridCell start) {
    bool touches = false;
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        if (is_unclaimed(territory, grid, nav_neighbour(start, side)))
            return false;
        touches |= cell_set_has(&territory->reachable, nav_neighbour(start, side));
    }
    return touches;
}

static void flood_afresh(Territory *territory, NavGrid *grid, FloodStack *stack, GridCell start) {
    int regions = 0; // a blocked start can lie between several
    stack->count = 0;
    cell_set_clear(&territory->reachable);
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const GridCell cell = nav_neighbour(start, side);
        if (!is_unclaimed(territory, grid, cell))
            continue;
        const FloodWord at = {cell.x / WORD_CELLS, cell.y};
        claim(territory, grid, stack, at, cell_bit(cell.x),
              unclaimed(territory, grid, at.word, at.y));
        flood(territory, grid, stack);
        regions++;
    }
    territory->connected = regions == 1;
    territory->revision = grid->revision;
}

void territory_update(Territory *territory, NavGrid *grid, FloodStack *stack, GridRect window,
                      GridCell start) {
    stack->count = 0;
    explore_window(territory, stack, window);
    if (territory->connected && territory->revision == grid->revision) {
        flood(territory, grid, stack);
        if (leads_only_into_known_region(territory, grid, start))
            return;
    }
    flood_afresh(territory, grid, stack, start);
}

void territory_forget_reach(Territory *territory) {
    territory->connected = false;
}

void territory_free(Territory *territory) {
    cell_set_free(&territory->explored);
    cell_set_free(&territory->reachable);
    *territory = (Territory){0};
}
