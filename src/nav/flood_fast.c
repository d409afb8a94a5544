// A flood fill on bitmaps. A tile is 64 by 64 cells, and a row of it is one word, with a bit for
// each column. The plain form of the job is: "a cell is reached if it is explored, free, and next
// to a reached cell; repeat until nothing changes". Here it goes in three sizes of step:
//
//   a row   `added` starts as the open cells that touch a reached one above, below or beside them.
//           flood_right and flood_left then spread those along their runs of open cells.
//   a tile  A sweep does that for each row in turn, downward. A row may open up the one behind it,
//           as at the foot of a U, so sweeps go up and down until one opens nothing.
//   a map   Cells gained on a tile's edge put the rows that they touch, in the next tile, on a
//   stack.
//
// One row, with # for reached, o for open, and + for added:
//
//   the row above   ...#......
//   open            .oooo.ooo.
//   touching        ...+......
//   spread          .++++.....
//
// The flood has a second duty. An agent keeps its last route (known_route.h), which is wrong once
// new cells give a shorter one, so the route is told of any that might.
#include "nav/flood_fast.h"

enum { LAST_ROW = TILE_CELLS - 1 };
static const uint64_t EDGE_COLUMNS = (uint64_t)1 << 63 | 1;

// One tile in the course of being flooded. A set of rows has a bit for each.
typedef struct Flood {
    const CellTile *explored, *free;
    CellTile *reached;
    const CellTile *left, *right; // what is reachable in the tiles round it
    uint64_t above, below;        // and in the rows just over its edges
    uint64_t gained;              // rows
    uint64_t columns_gained;
    GridCell corner;
    KnownRoute *route; // NULL if no cell of this tile can matter to it
} Flood;

static inline int lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits) {
    return LAST_ROW - __builtin_clzll(bits);
}

// The smallest rectangle round those columns and rows of the tile.
static GridRect area_of(const Flood *flood, uint64_t columns, uint64_t rows) {
    const GridCell corner = flood->corner;
    return (GridRect){{corner.x + lowest_bit(columns), corner.y + lowest_bit(rows)},
                      {corner.x + highest_bit(columns), corner.y + highest_bit(rows)}};
}

// Whether the cells `added` to a row may bring two older cells nearer to each other. They cannot if
// each run of them has older cells at one end at most, and along one side at most, and those run
// unbroken beside all of it and that end: a route through it could as well go beside it.
//
//   ######      ##..##      ......
//   #+++..      .++++.      #++++#
//   no          may be      may be
ALWAYS_INLINE bool may_be_short_cut(const Flood *flood, int y, int way, uint64_t row,
                                    uint64_t added, uint64_t behind, uint64_t ahead) {
    // The usual case: a strip along the side of a window, growing by a row like the last.
    if ((row | added) == behind && !(added & (ahead | EDGE_COLUMNS)) &&
        !(added & row << 1 && added & row >> 1))
        return false;
    const uint64_t left = flood->left->rows[y];
    const uint64_t right = flood->right->rows[y];
    // The one row that the added cells lie along, and where its older cells break off.
    const int side_y = added & behind ? y - way : y + way;
    const uint64_t side = added & behind ? behind : ahead;
    const bool in_tile = side_y >= 0 && side_y <= LAST_ROW;
    const uint64_t breaks = (row | added) & ~side;
    const uint64_t beside_break = breaks << 1 | breaks >> 1 |
                                  (in_tile ? left & ~flood->left->rows[side_y] : left) >> 63 |
                                  (in_tile ? right & ~flood->right->rows[side_y] : right) << 63;
    const bool joins_both_sides = added & behind && added & ahead;
    const bool passes_a_break = added & side & beside_break;
    return joins_both_sides || passes_a_break ||
           // A run that starts beside an older cell and ends beside another joins those two.
           flood_right(added & (row << 1 | left >> 63), added) & (row >> 1 | right << 63);
}

// Carries the flood down (+1) or up (-1) through `rows`, and on for as long as it gains. Returns
// the rows that this opened up behind it. `behind` and `ahead` are the reached cells of the rows
// on either side of the one in hand.
ALWAYS_INLINE uint64_t sweep(Flood *flood, int way, uint64_t rows) {
    uint64_t *reached = flood->reached->rows;
    const int top = lowest_bit(rows);
    const int bottom = highest_bit(rows);
    const int first = way > 0 ? top : bottom;
    const int last = way > 0 ? bottom : top;
    const int end = way > 0 ? LAST_ROW : 0;
    const uint64_t edge_ahead = way > 0 ? flood->below : flood->above;
    const uint64_t edge_behind = way > 0 ? flood->above : flood->below;
    uint64_t behind = first == LAST_ROW - end ? edge_behind : reached[first - way];
    uint64_t open_behind = UINT64_MAX;
    uint64_t opened = 0;
    for (int y = first;; y += way) {
        const uint64_t row = reached[y];
        const uint64_t open = flood->explored->rows[y] & flood->free->rows[y] & ~row;
        const uint64_t ahead = y == end ? edge_ahead : reached[y + way];
        uint64_t added = open & (behind | ahead | row << 1 | row >> 1 | flood->left->rows[y] >> 63 |
                                 flood->right->rows[y] << 63);
        if (added) {
            added = flood_right(added, open);
            if (added >> 1 & open & ~added)
                added = flood_left(added, open);
            if (flood->route && may_be_short_cut(flood, y, way, row, added, behind, ahead))
                known_route_notice(flood->route, area_of(flood, added, (uint64_t)1 << y));
            reached[y] = row | added;
            flood->gained |= (uint64_t)1 << y;
            flood->columns_gained |= added;
            opened |= (uint64_t)((added & open_behind) != 0) << y;
        }
        // A row that gained under an open cell has opened the row behind it: hence the shift.
        if (y == end || (!added && (y - last) * way >= 0))
            return way > 0 ? opened >> 1 : opened << 1;
        behind = row | added;
        open_behind = open ^ added;
    }
}

static void stack_rows(FloodStack *stack, TilePlace place, uint64_t rows) {
    if (rows)
        array_push(stack, (TileRows){place, rows});
}

// Floods one tile as far as it goes, and stacks the rows of others that this may open up. The
// `seed` columns of the first row in hand are reachable in any case.
static void flood_tile(Exploration *exploration, NavGrid *grid, FloodStack *stack, TileRows work,
                       uint64_t seed) {
    CellSet *reachable = &exploration->reachable;
    const TilePlace at = work.place;
    const CellTile *explored = cell_set_tile(&exploration->explored, at);
    if (explored == &EMPTY_TILE)
        return;
    const TilePlace left = {at.x - 1, at.y};
    const TilePlace right = {at.x + 1, at.y};
    const TilePlace above = {at.x, at.y - 1};
    const TilePlace below = {at.x, at.y + 1};
    Flood flood = {
        .explored = explored,
        .free = nav_grid_free_tile(grid, at),
        .reached = cell_set_open_tile(reachable, &grid->arena, at),
        .left = cell_set_tile(reachable, left),
        .right = cell_set_tile(reachable, right),
        .above = cell_set_tile(reachable, above)->rows[LAST_ROW],
        .below = cell_set_tile(reachable, below)->rows[0],
        .gained = seed ? work.rows : 0,
        .columns_gained = seed,
        .corner = {at.x * TILE_CELLS, at.y * TILE_CELLS},
    };
    if (known_route_may_use(&exploration->route, area_of(&flood, UINT64_MAX, UINT64_MAX)))
        flood.route = &exploration->route;
    flood.reached->rows[lowest_bit(work.rows)] |= seed;
    uint64_t rows = work.rows | flood.gained << 1 | flood.gained >> 1;
    while (rows && (rows = sweep(&flood, +1, rows)))
        rows = sweep(&flood, -1, rows);

    if (!flood.gained)
        return;
    const GridRect gain = area_of(&flood, flood.columns_gained, flood.gained);
    if (known_route_passes_near(&exploration->route, gain))
        known_route_notice(&exploration->route, gain);
    stack_rows(stack, left, flood.columns_gained & 1 ? flood.gained : 0);
    stack_rows(stack, right, flood.columns_gained >> 63 ? flood.gained : 0);
    stack_rows(stack, above, flood.gained << LAST_ROW);
    stack_rows(stack, below, flood.gained >> LAST_ROW);
}

void flood_stacked(Exploration *exploration, NavGrid *grid, FloodStack *stack) {
    while (stack->count)
        flood_tile(exploration, grid, stack, stack->items[--stack->count], 0);
}

// Leaves out the rows at either end in which no cell of `columns` is next to a reachable one. Much
// of what comes into a window is behind a wall.
static uint64_t rows_in_touch(const CellSet *reachable, TilePlace at, uint64_t columns,
                              uint64_t rows) {
    if (columns & EDGE_COLUMNS)
        return rows;
    const uint64_t *reached = cell_set_tile(reachable, at)->rows;
    const uint64_t near = columns | columns << 1 | columns >> 1;
    const bool from_above =
        cell_set_tile(reachable, (TilePlace){at.x, at.y - 1})->rows[LAST_ROW] & columns;
    const bool from_below =
        cell_set_tile(reachable, (TilePlace){at.x, at.y + 1})->rows[0] & columns;
    int top = int_max(lowest_bit(rows) - 1, 0);
    int bottom = int_min(highest_bit(rows) + 1, LAST_ROW);
    while (!from_below && bottom >= top && !(reached[bottom] & near))
        bottom--;
    while (!from_above && top <= bottom && !(reached[top] & near))
        top++;
    return top <= bottom || from_above || from_below ? rows & cell_span_bits(0, top - 1, bottom + 1)
                                                     : 0;
}

void flood_stack_cells(FloodStack *stack, const CellSet *reachable, GridRect cells) {
    for (TilePlace at = tile_of(cells.min); at.y <= tile_of(cells.max).y; at.y++)
        for (at.x = tile_of(cells.min).x; at.x <= tile_of(cells.max).x; at.x++)
            stack_rows(stack, at,
                       rows_in_touch(reachable, at, cell_span_bits(at.x, cells.min.x, cells.max.x),
                                     cell_span_bits(at.y, cells.min.y, cells.max.y)));
}

void flood_from(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridCell cell) {
    flood_tile(exploration, grid, stack, (TileRows){tile_of(cell), cell_bit(cell.y)},
               cell_bit(cell.x));
    flood_stacked(exploration, grid, stack);
}
