// A set of grid cells as a bitmap, 64 cells to a word, that covers only the part of the grid in
// use.
#pragma once

#include "arpg/base/codec.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORD_CELLS = 64 };

typedef struct GridCell {
    int x, y;
} GridCell;

// Both corners are included, and neither is negative.
typedef struct GridRect {
    GridCell min, max;
} GridRect;

// Starts as {0}. Bit b of word column w is the cell at x = 64 w + b.
typedef struct CellSet {
    int first_word, first_row;
    int words, rows;
    uint64_t *bits;
} CellSet;

static inline bool grid_cell_equal(GridCell a, GridCell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool cell_set_covers(const CellSet *set, int word, int y) {
    return (unsigned)(word - set->first_word) < (unsigned)set->words &&
           (unsigned)(y - set->first_row) < (unsigned)set->rows;
}

// The word must be covered.
static inline uint64_t *cell_set_word(const CellSet *set, int word, int y) {
    return &set->bits[(y - set->first_row) * set->words + word - set->first_word];
}

static inline uint64_t cell_bit(int x) {
    return (uint64_t)1 << ((unsigned)x % WORD_CELLS);
}

static inline bool cell_set_has(const CellSet *set, GridCell cell) {
    return cell.x >= 0 && cell_set_covers(set, cell.x / WORD_CELLS, cell.y) &&
           *cell_set_word(set, cell.x / WORD_CELLS, cell.y) & cell_bit(cell.x);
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

// Makes room for `rect` and some way beyond it, adding no cell.
void cell_set_cover(CellSet *set, GridRect rect);
// Makes `set` cover just what `model` covers, which must be no less than it did.
void cell_set_cover_like(CellSet *set, const CellSet *model);
// All that is covered; an empty set gives a rectangle with max < min.
GridRect cell_set_extent(const CellSet *set);
void cell_set_add(CellSet *set, GridRect rect);
void cell_set_clear(CellSet *set);
void cell_set_free(CellSet *set);

// Equal sets give equal bytes, whatever they cover. No cell that is read may lie beyond `last`.
void cell_set_write(const CellSet *set, Codec *codec);
void cell_set_read(CellSet *set, Codec *codec, GridCell last);
