#include "arpg/nav/exploration.h"

#include <assert.h>

// One tile in the course of being flooded.
typedef struct Flood {
    const CellTile *explored, *free;
    const CellTile *left, *right; // what is reachable in the tiles on either side
    CellTile *reachable;
    uint64_t columns_gained;
} Flood;

// Carries the flood through the rows, down (+1) or up (-1). Returns whether it gained any cell.
static inline bool sweep(Flood *flood, int way, uint64_t row_before) {
    uint64_t gained = 0;
    for (int y = way > 0 ? 0 : TILE_CELLS - 1; y >= 0 && y < TILE_CELLS; y += way) {
        uint64_t row = flood->reachable->rows[y];
        const uint64_t open = flood->explored->rows[y] & flood->free->rows[y] & ~row;
        const uint64_t seeds = open & (row_before | row << 1 | row >> 1 |
                                       flood->left->rows[y] >> 63 | flood->right->rows[y] << 63);
        if (seeds) {
            const uint64_t added =
                seeds == open ? open : flood_left(flood_right(seeds, open), open);
            gained |= added;
            row |= added;
            flood->reachable->rows[y] = row;
        }
        row_before = row;
    }
    flood->columns_gained |= gained;
    return gained;
}

// Floods one tile as far as it goes, and stacks the tiles that this may open up.
static void flood_tile(Exploration *exploration, NavGrid *grid, FloodStack *stack, TilePlace at) {
    const CellTile *explored = cell_set_tile(&exploration->explored, at);
    if (explored == &EMPTY_TILE)
        return;
    CellSet *reachable = &exploration->reachable;
    const TilePlace beside[] = {
        {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
    CellTile *tile = cell_set_open_tile(reachable, &grid->arena, at);
    Flood flood = {.explored = explored,
                   .free = nav_grid_free_tile(grid, at),
                   .left = cell_set_tile(reachable, beside[0]),
                   .right = cell_set_tile(reachable, beside[1]),
                   .reachable = tile};
    const uint64_t above = cell_set_tile(reachable, beside[2])->rows[TILE_CELLS - 1];
    const uint64_t below = cell_set_tile(reachable, beside[3])->rows[0];
    const uint64_t old_top = tile->rows[0];
    const uint64_t old_bottom = tile->rows[TILE_CELLS - 1];

    sweep(&flood, +1, above);
    while (sweep(&flood, -1, below) && sweep(&flood, +1, above)) {
    }

    const bool edge_gained[] = {flood.columns_gained & 1, flood.columns_gained >> 63,
                                tile->rows[0] != old_top, tile->rows[TILE_CELLS - 1] != old_bottom};
    for (int side = 0; side < NAV_NEIGHBOURS; side++)
        if (edge_gained[side])
            array_push(stack, beside[side]);
}

static void flood_stacked(Exploration *exploration, NavGrid *grid, FloodStack *stack) {
    while (stack->count)
        flood_tile(exploration, grid, stack, stack->items[--stack->count]);
}

static void stack_tiles(FloodStack *stack, GridRect cells) {
    for (TilePlace at = tile_of(cells.min); at.y <= tile_of(cells.max).y; at.y++)
        for (at.x = tile_of(cells.min).x; at.x <= tile_of(cells.max).x; at.x++)
            array_push(stack, at);
}

// An agent moves a cell at a time, so only the strips that its last window left out can be new.
static void explore(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridRect window) {
    const GridRect old = exploration->window;
    const GridRect strips[] = {
        {window.min, {int_min(old.min.x - 1, window.max.x), window.max.y}},
        {{int_max(old.max.x + 1, window.min.x), window.min.y}, window.max},
        {window.min, {window.max.x, int_min(old.min.y - 1, window.max.y)}},
        {{window.min.x, int_max(old.max.y + 1, window.min.y)}, window.max},
    };
    for (const GridRect *strip = strips; strip < strips + COUNT_OF(strips); strip++)
        if (strip->min.x <= strip->max.x && strip->min.y <= strip->max.y) {
            cell_set_add(&exploration->explored, &grid->arena, *strip);
            stack_tiles(stack, *strip);
        }
    exploration->window = window;
}

// Explored and free, but not known to be reachable.
static bool is_unclaimed(const Exploration *exploration, NavGrid *grid, GridCell cell) {
    return cell_set_has(&exploration->explored, cell) &&
           !cell_set_has(&exploration->reachable, cell) && nav_grid_is_free(grid, cell);
}

// Whether the region that is known is just what the first steps from `start` lead into.
static bool leads_only_into_known_region(const Exploration *exploration, NavGrid *grid,
                                         GridCell start) {
    bool touches = false;
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        if (is_unclaimed(exploration, grid, nav_neighbour(start, side)))
            return false;
        touches |= cell_set_has(&exploration->reachable, nav_neighbour(start, side));
    }
    return touches;
}

static void flood_afresh(Exploration *exploration, NavGrid *grid, FloodStack *stack,
                         GridCell start) {
    int regions = 0; // a blocked start can lie between several
    cell_set_clear(&exploration->reachable);
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const GridCell cell = nav_neighbour(start, side);
        if (!is_unclaimed(exploration, grid, cell))
            continue;
        cell_set_add(&exploration->reachable, &grid->arena, (GridRect){cell, cell});
        stack_tiles(stack, (GridRect){{int_max(0, cell.x - 1), int_max(0, cell.y - 1)},
                                      {cell.x + 1, cell.y + 1}});
        flood_stacked(exploration, grid, stack);
        regions++;
    }
    exploration->connected = regions == 1;
    exploration->revision = grid->revision;
}

void exploration_update(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridRect window,
                        GridCell start) {
    assert(grid_rect_holds(window, start));
    if (exploration->connected && exploration->revision == grid->revision) {
        explore(exploration, grid, stack, window);
        flood_stacked(exploration, grid, stack);
        if (leads_only_into_known_region(exploration, grid, start))
            return;
    } else {
        cell_set_add(&exploration->explored, &grid->arena, window);
        exploration->window = window;
    }
    flood_afresh(exploration, grid, stack, start);
}

void exploration_forget_reachable(Exploration *exploration) {
    exploration->connected = false;
}
