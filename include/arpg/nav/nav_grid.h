// Which cells an agent can stand on, worked out a tile at a time when first asked for.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/memory.h"
#include "arpg/geom/obb.h"
#include "arpg/nav/cell_set.h"

#define NAV_CELL_UNITS 0.5
#define NAV_WINDOW_UNITS 25.0 // how far round itself an agent explores

enum { NAV_NEIGHBOURS = 4 };

typedef ARRAY(Obb) ObbArray;

// Adds to `found` every obstacle that may meet `area`.
typedef void NavObstacles(void *context, Aabb area, ObbArray *found);

// What a step onto the point costs, besides its length.
typedef double NavCost(void *context, Vec point);

typedef struct NavTile {
    bool fresh;
    bool clear; // no obstacle is near it
    CellTile free;
} NavTile;

typedef struct NavGrid {
    Vec origin;
    GridCell last;
    Vec agent_half;
    NavObstacles *obstacles;
    NavCost *cost; // NULL where all ground is alike
    void *context;
    int revision; // goes up whenever cells may have changed
    int tiles_across;
    NavTile **tiles;
    Arena arena; // holds the tiles, and those of all that agents have explored
    ObbArray nearby;
} NavGrid;

// `bounds` is a whole number of cells each way.
void nav_grid_init(NavGrid *grid, Aabb bounds, Vec agent_half, NavObstacles *obstacles,
                   void *context);
// Its obstacles come from another context, in which they must be the same.
void nav_grid_clone(NavGrid *grid, const NavGrid *from, void *context);
void nav_grid_free(NavGrid *grid);
// Call it when an obstacle within `area` has come, gone or moved.
void nav_grid_refresh(NavGrid *grid, Aabb area);

// A point outside the grid gives the nearest cell.
GridCell nav_grid_cell_at(const NavGrid *grid, Vec point);
GridRect nav_grid_cells_in(const NavGrid *grid, Aabb area);
// The cells that an agent at `position` explores.
GridRect nav_grid_window(const NavGrid *grid, Vec position);

static inline Vec nav_grid_center(const NavGrid *grid, GridCell cell) {
    return (Vec){grid->origin.x + (cell.x + 0.5) * NAV_CELL_UNITS,
                 grid->origin.y + (cell.y + 0.5) * NAV_CELL_UNITS};
}

// What "nearest" means to every search: the squared distance from the cell's centre.
static inline double nav_grid_squared_distance(const NavGrid *grid, GridCell cell, Vec point) {
    const Vec offset = vec_sub(nav_grid_center(grid, cell), point);
    return vec_dot(offset, offset);
}

static inline double nav_grid_cost(const NavGrid *grid, GridCell cell) {
    return grid->cost ? grid->cost(grid->context, nav_grid_center(grid, cell)) : 0;
}

// Neighbours 0 to 3 are left, right, up and down: the order that breaks ties.
static inline GridCell nav_neighbour(GridCell cell, int index) {
    return (GridCell){cell.x + (index == 1) - (index == 0), cell.y + (index == 3) - (index == 2)};
}

// The free cells of a tile, which must lie in the grid.
const CellTile *nav_grid_free_tile(NavGrid *grid, TilePlace place);
// Whether no obstacle is near any tile that those cells lie in.
bool nav_grid_is_clear(NavGrid *grid, GridRect cells);
// False outside the grid.
bool nav_grid_is_free(NavGrid *grid, GridCell cell);
