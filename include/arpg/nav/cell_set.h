// A set of grid cells as bitmap tiles, 64 cells to a word, with tiles only where it has had cells.
//
// Its memory comes from an arena, which outlives it. A tile never moves, so growing copies no
// cells.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORD_CELLS = 64, TILE_CELLS = WORD_CELLS };

typedef struct GridCell {
    int x, y;
} GridCell;

// Both corners are included, and neither is negative.
typedef struct GridRect {
    GridCell min, max;
} GridRect;

// Which tile, counted in tiles.
typedef struct TilePlace {
    int x, y;
} TilePlace;

// Bit b of a row is the tile's cell at x = b.
typedef struct CellTile {
    uint64_t rows[TILE_CELLS];
} CellTile;

extern const CellTile EMPTY_TILE;

// Starts as {0}.
typedef struct CellSet {
    TilePlace first;
    int across, down;
    CellTile **tiles; // row by row; NULL where there is none
    bool bounded;     // cell_set_add has been called since it was last cleared
    GridRect bounds;
} CellSet;

static inline bool grid_cell_equal(GridCell a, GridCell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool grid_rect_holds(GridRect rect, GridCell cell) {
    return cell.x >= rect.min.x && cell.x <= rect.max.x && cell.y >= rect.min.y &&
           cell.y <= rect.max.y;
}

// A negative coordinate gives a place that is in no set.
static inline TilePlace tile_of(GridCell cell) {
    return (TilePlace){(int)((unsigned)cell.x / TILE_CELLS), (int)((unsigned)cell.y / TILE_CELLS)};
}

static inline uint64_t cell_bit(int x) {
    return (uint64_t)1 << ((unsigned)x % WORD_CELLS);
}

// The bits of one word column that lie from x = `from` to x = `to`.
static inline uint64_t cell_span_bits(int word, int from, int to) {
    const int low = from - word * WORD_CELLS;
    const int high = to - word * WORD_CELLS;
    if (low >= WORD_CELLS || high < 0)
        return 0;
    return (low <= 0 ? UINT64_MAX : UINT64_MAX << low) &
           (high >= WORD_CELLS - 1 ? UINT64_MAX : ~(UINT64_MAX << (high + 1)));
}

// &EMPTY_TILE where it has none.
static inline const CellTile *cell_set_tile(const CellSet *set, TilePlace place) {
    const unsigned x = (unsigned)(place.x - set->first.x);
    const unsigned y = (unsigned)(place.y - set->first.y);
    const unsigned across = (unsigned)set->across;
    const CellTile *tile =
        x < across && y < (unsigned)set->down ? set->tiles[y * across + x] : NULL;
    return tile ? tile : &EMPTY_TILE;
}

// The cells of row `y` from x = 64 * `word` on.
static inline uint64_t cell_set_word(const CellSet *set, int word, int y) {
    const TilePlace place = {word, (int)((unsigned)y / TILE_CELLS)};
    return cell_set_tile(set, place)->rows[(unsigned)y % TILE_CELLS];
}

static inline bool cell_set_has(const CellSet *set, GridCell cell) {
    return cell_set_word(set, tile_of(cell).x, cell.y) & cell_bit(cell.x);
}

// Three bits: the cell to its left, the cell itself, and the one to its right.
static inline unsigned cell_set_three(const CellSet *set, GridCell cell) {
    const unsigned bit = (unsigned)cell.x % WORD_CELLS;
    if (bit > 0 && bit < WORD_CELLS - 1)
        return cell_set_word(set, tile_of(cell).x, cell.y) >> (bit - 1) & 7;
    return cell_set_has(set, (GridCell){cell.x - 1, cell.y}) + 2U * cell_set_has(set, cell) +
           4U * cell_set_has(set, (GridCell){cell.x + 1, cell.y});
}

// The tile, to be written in; it is made if need be. That leaves the extent as it is.
CellTile *cell_set_open_tile(CellSet *set, Arena *arena, TilePlace place);
void cell_set_add(CellSet *set, Arena *arena, GridRect rect);
// Likewise leaves the extent as it is.
void cell_set_add_all(CellSet *set, Arena *arena, const CellSet *other);
CellSet cell_set_clone(const CellSet *set, Arena *arena);
// The smallest rectangle round all that was added; with max < min if nothing was.
GridRect cell_set_extent(const CellSet *set);
// It keeps its tiles, to use them again.
void cell_set_clear(CellSet *set);

// Equal sets give equal bytes. No cell that is read may lie beyond `last`.
void cell_set_write(const CellSet *set, Codec *codec);
void cell_set_read(CellSet *set, Arena *arena, Codec *codec, GridCell last);
// One or the other, as the codec goes.
void cell_set_transfer(CellSet *set, Arena *arena, Codec *codec, GridCell last);
