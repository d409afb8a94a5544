#include "arpg/nav/cell_set.h"

#include "arpg/base/number.h"

const CellTile EMPTY_TILE = {0};

// Widens a range of tiles to hold `wanted`, by more the longer it is, so that growing stays rare.
static void widen(int *first, int *count, int wanted) {
    const int spare = 2 + *count / 2;
    const int end = !*count || wanted >= *first + *count ? wanted + 1 + spare : *first + *count;
    if (!*count || wanted < *first)
        *first = int_max(0, wanted - spare);
    *count = end - *first;
}

static CellTile **slot_of(const CellSet *set, TilePlace place) {
    return &set->tiles[(place.y - set->first.y) * set->across + place.x - set->first.x];
}

static void make_slot(CellSet *set, Arena *arena, TilePlace place) {
    const CellSet old = *set;
    widen(&set->first.x, &set->across, place.x);
    widen(&set->first.y, &set->down, place.y);
    if (set->across == old.across && set->down == old.down)
        return;
    set->tiles = arena_new(arena, (size_t)set->across * (size_t)set->down, sizeof(CellTile *));
    for (TilePlace at = old.first; at.y < old.first.y + old.down; at.y++)
        for (at.x = old.first.x; at.x < old.first.x + old.across; at.x++)
            *slot_of(set, at) = *slot_of(&old, at);
}

CellTile *cell_set_open_tile(CellSet *set, Arena *arena, TilePlace place) {
    if (cell_set_tile(set, place) == &EMPTY_TILE) {
        make_slot(set, arena, place);
        *slot_of(set, place) = arena_new(arena, 1, sizeof(CellTile));
    }
    return *slot_of(set, place);
}

void cell_set_add(CellSet *set, Arena *arena, GridRect rect) {
    const GridRect old = set->bounded ? set->bounds : rect;
    set->bounds = (GridRect){{int_min(old.min.x, rect.min.x), int_min(old.min.y, rect.min.y)},
                             {int_max(old.max.x, rect.max.x), int_max(old.max.y, rect.max.y)}};
    set->bounded = true;
    for (TilePlace at = tile_of(rect.min); at.y <= tile_of(rect.max).y; at.y++)
        for (at.x = tile_of(rect.min).x; at.x <= tile_of(rect.max).x; at.x++) {
            CellTile *tile = cell_set_open_tile(set, arena, at);
            const uint64_t span = cell_span_bits(at.x, rect.min.x, rect.max.x);
            const int last = int_min(rect.max.y - at.y * TILE_CELLS, TILE_CELLS - 1);
            for (int row = int_max(rect.min.y - at.y * TILE_CELLS, 0); row <= last; row++)
                tile->rows[row] |= span;
        }
}

GridRect cell_set_extent(const CellSet *set) {
    return set->bounded ? set->bounds : (GridRect){{0, 0}, {-1, -1}};
}

void cell_set_clear(CellSet *set) {
    set->bounded = false;
    for (int i = 0; i < set->across * set->down; i++)
        if (set->tiles[i])
            *set->tiles[i] = EMPTY_TILE;
}

// The first x from `x` on whose cell is in the set (or is not); past the extent if there is none.
static int next_cell(const CellSet *set, int x, int y, bool inside) {
    const int end = set->bounds.max.x + 1;
    for (int word = x / WORD_CELLS; word <= end / WORD_CELLS; word++) {
        const uint64_t bits = cell_set_word(set, word, y);
        const uint64_t wanted = (inside ? bits : ~bits) & cell_span_bits(word, x, end);
        if (wanted)
            return word * WORD_CELLS + __builtin_ctzll(wanted);
    }
    return end;
}

static bool rows_equal(const CellSet *set, int y, int other_y) {
    for (int word = tile_of(set->bounds.min).x; word <= tile_of(set->bounds.max).x; word++)
        if (cell_set_word(set, word, y) != cell_set_word(set, word, other_y))
            return false;
    return true;
}

// The set is written as rectangles: each run of cells in each band of equal rows.
void cell_set_write(const CellSet *set, Codec *codec) {
    const GridRect extent = cell_set_extent(set);
    for (int top = extent.min.y, height = 1; top <= extent.max.y; top += height) {
        height = 1;
        while (top + height <= extent.max.y && rows_equal(set, top, top + height))
            height++;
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

static size_t tiles_within_bounds(const CellSet *set) {
    const TilePlace from = tile_of(set->bounds.min);
    const TilePlace to = tile_of(set->bounds.max);
    return set->bounded ? (size_t)(to.x - from.x + 1) * (size_t)(to.y - from.y + 1) : 0;
}

void cell_set_read(CellSet *set, Arena *arena, Codec *codec, GridCell last) {
    cell_set_clear(set);
    for (;;) {
        const int height = codec_int(codec, 0, 0, last.y + 1);
        if (!height)
            return;
        const int width = codec_int(codec, 0, 1, last.x + 1);
        const int x = codec_int(codec, 0, 0, last.x + 1 - width);
        const int y = codec_int(codec, 0, 0, last.y + 1 - height);
        const size_t tiles_before = tiles_within_bounds(set);
        cell_set_add(set, arena, (GridRect){{x, y}, {x + width - 1, y + height - 1}});
        // Both the room that it may take and the words just filled, since rectangles can repeat.
        codec_claim(codec,
                    (tiles_within_bounds(set) - tiles_before) * sizeof(CellTile) +
                        (size_t)height * (size_t)(width / WORD_CELLS + 1) * sizeof(uint64_t));
    }
}

void cell_set_transfer(CellSet *set, Arena *arena, Codec *codec, GridCell last) {
    if (codec_reading(codec))
        cell_set_read(set, arena, codec, last);
    else
        cell_set_write(set, codec);
}

void cell_set_add_all(CellSet *set, Arena *arena, const CellSet *other) {
    for (int i = 0; i < other->across * other->down; i++) {
        if (!other->tiles[i])
            continue;
        const TilePlace place = {other->first.x + i % other->across,
                                 other->first.y + i / other->across};
        CellTile *tile = cell_set_open_tile(set, arena, place);
        for (int row = 0; row < TILE_CELLS; row++)
            tile->rows[row] |= other->tiles[i]->rows[row];
    }
}

CellSet cell_set_clone(const CellSet *set, Arena *arena) {
    CellSet clone = *set;
    const int count = set->across * set->down;
    clone.tiles = arena_copy(arena, set->tiles, (size_t)count * sizeof(CellTile *));
    for (int i = 0; i < count; i++)
        clone.tiles[i] = set->tiles[i] ? arena_copy(arena, set->tiles[i], sizeof(CellTile)) : NULL;
    return clone;
}
