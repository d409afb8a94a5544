#include "arpg/nav/nav_grid.h"

#include "arpg/geom/sat_fast.h"

#include <assert.h>

enum { RESERVED_OBSTACLES = 256 }; // enough that filling a tile rarely allocates

void nav_grid_init(NavGrid *grid, Aabb bounds, Vec agent_half, NavObstacles *obstacles,
                   void *context) {
    const Vec cells = vec_scale(aabb_size(bounds), 1 / NAV_CELL_UNITS);
    *grid = (NavGrid){
        .origin = bounds.min,
        .last = {int_max(0, (int)round(cells.x) - 1), int_max(0, (int)round(cells.y) - 1)},
        .agent_half = agent_half,
        .obstacles = obstacles,
        .context = context,
    };
    grid->tiles_across = grid->last.x / TILE_CELLS + 1;
    const int tiles = grid->tiles_across * (grid->last.y / TILE_CELLS + 1);
    grid->tiles = memory_new((size_t)tiles, sizeof(NavTile *));
    array_reserve(&grid->nearby, RESERVED_OBSTACLES);
}

void nav_grid_clone(NavGrid *grid, const NavGrid *from, void *context) {
    const int count = from->tiles_across * (from->last.y / TILE_CELLS + 1);
    *grid = *from;
    grid->context = context;
    grid->arena = (Arena){0};
    grid->nearby = (ObbArray){0};
    grid->tiles = memory_new((size_t)count, sizeof(NavTile *));
    for (int i = 0; i < count; i++)
        if (from->tiles[i])
            grid->tiles[i] = arena_copy(&grid->arena, from->tiles[i], sizeof(NavTile));
}

void nav_grid_free(NavGrid *grid) {
    free(grid->tiles);
    arena_free(&grid->arena);
    array_free(&grid->nearby);
    *grid = (NavGrid){0};
}

GridCell nav_grid_cell_at(const NavGrid *grid, Vec point) {
    const Vec cells = vec_scale(vec_sub(point, grid->origin), 1 / NAV_CELL_UNITS);
    return (GridCell){(int)real_clamp(cells.x, 0, grid->last.x),
                      (int)real_clamp(cells.y, 0, grid->last.y)};
}

GridRect nav_grid_cells_in(const NavGrid *grid, Aabb area) {
    return (GridRect){nav_grid_cell_at(grid, area.min), nav_grid_cell_at(grid, area.max)};
}

GridRect nav_grid_window(const NavGrid *grid, Vec position) {
    return nav_grid_cells_in(grid,
                             aabb_around(position, (Vec){NAV_WINDOW_UNITS, NAV_WINDOW_UNITS}));
}

// Every cell that an obstacle within `area` could block.
static GridRect cells_near(const NavGrid *grid, Aabb area) {
    return nav_grid_cells_in(grid, aabb_grow(area, grid->agent_half));
}

void nav_grid_refresh(NavGrid *grid, Aabb area) {
    const GridRect cells = cells_near(grid, area);
    for (int y = cells.min.y / TILE_CELLS; y <= cells.max.y / TILE_CELLS; y++)
        for (int x = cells.min.x / TILE_CELLS; x <= cells.max.x / TILE_CELLS; x++)
            if (grid->tiles[y * grid->tiles_across + x])
                grid->tiles[y * grid->tiles_across + x]->fresh = false;
    grid->revision++;
}

static void block_cells(const NavGrid *grid, NavTile *tile, GridRect within, const Obb *obstacle) {
    const GridRect near = cells_near(grid, obb_bounds(obstacle));
    for (int y = int_max(near.min.y, within.min.y); y <= int_min(near.max.y, within.max.y); y++) {
        uint64_t *row = &tile->free.rows[y - within.min.y];
        for (int x = int_max(near.min.x, within.min.x);
             *row && x <= int_min(near.max.x, within.max.x); x++) {
            const Obb agent =
                obb_axis_aligned(nav_grid_center(grid, (GridCell){x, y}), grid->agent_half);
            if (*row & cell_bit(x) && sat_fast_meets(&agent, obstacle))
                *row &= ~cell_bit(x);
        }
    }
}

static void fill_tile(NavGrid *grid, NavTile *tile, TilePlace place) {
    const GridCell corner = {place.x * TILE_CELLS, place.y * TILE_CELLS};
    const GridRect cells = {corner, {corner.x + TILE_CELLS - 1, corner.y + TILE_CELLS - 1}};
    for (int row = 0; row < TILE_CELLS; row++)
        tile->free.rows[row] =
            corner.y + row <= grid->last.y ? cell_span_bits(place.x, 0, grid->last.x) : 0;

    const Aabb centers = {nav_grid_center(grid, cells.min), nav_grid_center(grid, cells.max)};
    grid->nearby.count = 0;
    grid->obstacles(grid->context, aabb_grow(centers, vec_scale(grid->agent_half, 2)),
                    &grid->nearby);
    ARRAY_EACH (const Obb, obstacle, &grid->nearby)
        block_cells(grid, tile, cells, obstacle);
    tile->clear = !grid->nearby.count;
    tile->fresh = true;
}

static inline const NavTile *fresh_tile(NavGrid *grid, TilePlace place) {
    assert(place.x >= 0 && place.x < grid->tiles_across);
    assert(place.y >= 0 && place.y <= tile_of(grid->last).y);
    NavTile **slot = &grid->tiles[place.y * grid->tiles_across + place.x];
    if (!*slot)
        *slot = arena_new(&grid->arena, 1, sizeof(NavTile));
    if (!(*slot)->fresh)
        fill_tile(grid, *slot, place);
    return *slot;
}

const CellTile *nav_grid_free_tile(NavGrid *grid, TilePlace place) {
    return &fresh_tile(grid, place)->free;
}

bool nav_grid_is_clear(NavGrid *grid, GridRect cells) {
    for (TilePlace at = tile_of(cells.min); at.y <= tile_of(cells.max).y; at.y++)
        for (at.x = tile_of(cells.min).x; at.x <= tile_of(cells.max).x; at.x++)
            if (!fresh_tile(grid, at)->clear)
                return false;
    return true;
}

bool nav_grid_is_free(NavGrid *grid, GridCell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x <= grid->last.x && cell.y <= grid->last.y &&
           nav_grid_free_tile(grid, tile_of(cell))->rows[cell.y % TILE_CELLS] & cell_bit(cell.x);
}
