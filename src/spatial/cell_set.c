#include "arpg/spatial/cell_set.h"

#include "arpg/base/memory.h"
#include "arpg/base/number.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_CELLS = 24 };

static size_t word_count(const CellSet *set) {
    return (size_t)set->words * (size_t)set->rows;
}

void cell_set_cover_like(CellSet *set, const CellSet *model) {
    if (set->words == model->words && set->rows == model->rows)
        return;
    CellSet grown = *model;
    grown.bits = memory_new(word_count(&grown), sizeof(uint64_t));
    for (int y = set->first_row; y < set->first_row + set->rows; y++)
        memcpy(cell_set_word(&grown, set->first_word, y), cell_set_word(set, set->first_word, y),
               (size_t)set->words * sizeof(uint64_t));
    free(set->bits);
    *set = grown;
}

GridRect cell_set_extent(const CellSet *set) {
    return (GridRect){
        {set->first_word * WORD_CELLS, set->first_row},
        {(set->first_word + set->words) * WORD_CELLS - 1, set->first_row + set->rows - 1}};
}

// Widens [*low, *high] to hold [from, to], by more the longer it is, so that growing stays rare.
static void widen(int *low, int *high, int from, int to) {
    const bool empty = *high < *low;
    const int spare = SPARE_CELLS + (*high - *low) / 8;
    if (empty || from < *low)
        *low = int_max(0, from - spare);
    if (empty || to > *high)
        *high = to + spare;
}

void cell_set_cover(CellSet *set, GridRect rect) {
    GridRect room = cell_set_extent(set);
    widen(&room.min.x, &room.max.x, rect.min.x, rect.max.x);
    widen(&room.min.y, &room.max.y, rect.min.y, rect.max.y);
    const CellSet model = {.first_word = room.min.x / WORD_CELLS,
                           .first_row = room.min.y,
                           .words = room.max.x / WORD_CELLS - room.min.x / WORD_CELLS + 1,
                           .rows = room.max.y - room.min.y + 1};
    cell_set_cover_like(set, &model);
}

void cell_set_add(CellSet *set, GridRect rect) {
    cell_set_cover(set, rect);
    for (int word = rect.min.x / WORD_CELLS; word <= rect.max.x / WORD_CELLS; word++) {
        const uint64_t span = cell_span_bits(word, rect.min.x, rect.max.x);
        for (int y = rect.min.y; y <= rect.max.y; y++)
            *cell_set_word(set, word, y) |= span;
    }
}

void cell_set_clear(CellSet *set) {
    if (set->bits)
        memset(set->bits, 0, word_count(set) * sizeof(uint64_t));
}

void cell_set_free(CellSet *set) {
    free(set->bits);
    *set = (CellSet){0};
}

// The first x from `x` on whose cell is in the set (or is not); past the row's end if there is
// none.
static int next_cell(const CellSet *set, int x, int y, bool inside) {
    const int end = (set->first_word + set->words) * WORD_CELLS;
    for (int word = x / WORD_CELLS; word < set->first_word + set->words; word++) {
        const uint64_t bits = *cell_set_word(set, word, y);
        const uint64_t wanted = (inside ? bits : ~bits) & cell_span_bits(word, x, end);
        if (wanted)
            return word * WORD_CELLS + __builtin_ctzll(wanted);
    }
    return end;
}

// The set is written as rectangles: each run of cells in each band of equal rows.
void cell_set_write(const CellSet *set, Codec *codec) {
    const GridRect extent = cell_set_extent(set);
    const size_t row_bytes = (size_t)set->words * sizeof(uint64_t);
    for (int top = extent.min.y, height = 1; top <= extent.max.y; top += height) {
        const uint64_t *row = cell_set_word(set, set->first_word, top);
        for (height = 1; top + height <= extent.max.y; height++)
            if (memcmp(row, cell_set_word(set, set->first_word, top + height), row_bytes) != 0)
                break;
        for (int x = next_cell(set, extent.min.x, top, true); x <= extent.max.x;) {
            const int end = next_cell(set, x, top, false);
            const int fields[] = {height, end - x, x, top};
            for (int i = 0; i < COUNT_OF(fields); i++)
                codec_int(codec, fields[i], 0, INT32_MAX);
            x = next_cell(set, end, top, true);
        }
    }
    codec_int(codec, 0, 0, 0);
}

void cell_set_read(CellSet *set, Codec *codec, GridCell last) {
    cell_set_clear(set);
    for (;;) {
        const int height = codec_int(codec, 0, 0, last.y + 1);
        if (!height)
            return;
        const int width = codec_int(codec, 0, 1, last.x + 1);
        const int x = codec_int(codec, 0, 0, last.x + 1 - width);
        const int y = codec_int(codec, 0, 0, last.y + 1 - height);
        cell_set_add(set, (GridRect){{x, y}, {x + width - 1, y + height - 1}});
    }
}
