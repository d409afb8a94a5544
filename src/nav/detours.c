#include "arpg/nav/detours.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static const StripSpan NO_SPAN = {INT_MAX / 2, INT_MIN / 2, 0};

// The cells that take so many detours to reach from the goal. Cells of older layers may be left in
// it, and do no harm: their neighbours are no longer open.
typedef struct Layer {
    uint64_t *bits;
    StripSpan *spans;
} Layer;

// Its bitmaps hold the explored extent, strip after strip, within an empty border. Its cells count
// from that border.
typedef struct Search {
    int strips, height;
    GridCell start;
    uint64_t *open; // reachable, and in no layer yet
    Layer previous, current;
    int words_searched;
} Search;

// One strip in the course of being swept.
typedef struct Strip {
    uint64_t *open, *current;
    const uint64_t *previous;
    const uint64_t *left, *right; // the layer that leads in from each side
    uint64_t rightward, leftward; // the columns in which that way is toward the start
    StripSpan span;
} Strip;

// Works out one word of the current layer, given the cells that step into it from above or below.
static inline uint64_t sweep_row(Strip *strip, int y, uint64_t stepping_in) {
    const uint64_t *previous = strip->previous;
    const uint64_t open = strip->open[y];
    const uint64_t detours =
        previous[y - 1] | previous[y + 1] | previous[y] << 1 | previous[y] >> 1;
    const uint64_t from_sides = strip->left[y] >> 63 | strip->right[y] << 63;
    uint64_t row = (strip->current[y] | detours | from_sides | stepping_in) & open;
    if (!row)
        return 0;
    row |= flood_right(row & strip->rightward, open & strip->rightward);
    if (row >> 1 & ~row & open & strip->leftward)
        row |= flood_left(row & strip->leftward, open & strip->leftward);
    strip->current[y] = row;
    strip->open[y] = open ^ row;
    strip->span = (StripSpan){int_min(strip->span.top, y), int_max(strip->span.bottom, y),
                              strip->span.columns | row};
    return row;
}

static StripSpan span_union(StripSpan a, StripSpan b) {
    return (StripSpan){int_min(a.top, b.top), int_max(a.bottom, b.bottom), a.columns | b.columns};
}

static void sweep_strip(Search *search, int word) {
    // Coming in from the side is a detour, unless it is toward the start.
    const int start_word = search->start.x / WORD_CELLS;
    const Layer *left = word <= start_word ? &search->current : &search->previous;
    const Layer *right = word >= start_word ? &search->current : &search->previous;
    StripSpan seeds = search->previous.spans[word];
    if (left->spans[word - 1].columns >> 63)
        seeds = span_union(seeds, left->spans[word - 1]);
    if (right->spans[word + 1].columns & 1)
        seeds = span_union(seeds, right->spans[word + 1]);
    search->current.spans[word] = NO_SPAN;
    if (!seeds.columns)
        return;

    const int at = word * search->height;
    Strip strip = {.open = search->open + at,
                   .current = search->current.bits + at,
                   .previous = search->previous.bits + at,
                   .left = left->bits + at - search->height,
                   .right = right->bits + at + search->height,
                   .rightward = cell_span_bits(word, 0, search->start.x),
                   .leftward = cell_span_bits(word, search->start.x, INT_MAX),
                   .span = NO_SPAN};
    const int top = int_max(seeds.top - 1, 1);
    const int bottom = int_min(seeds.bottom + 1, search->height - 2);
    uint64_t above = 0;
    uint64_t below = 0;
    int words = 1;
    for (int y = top; y < search->start.y && (above || y <= bottom); y++, words++)
        above = sweep_row(&strip, y, above);
    for (int y = bottom; y > search->start.y && (below || y >= top); y--, words++)
        below = sweep_row(&strip, y, below);
    sweep_row(&strip, search->start.y, above | below);
    search->current.spans[word] = strip.span;
    search->words_searched += words;
}

static void sweep_layer(Search *search) {
    const int start_word = search->start.x / WORD_CELLS;
    for (int word = 1; word < start_word; word++)
        sweep_strip(search, word);
    for (int word = search->strips - 2; word >= start_word; word--)
        sweep_strip(search, word);
}

static Search new_search(Detours *memory, const CellSet *reachable, GridRect extent) {
    const TilePlace first = tile_of(extent.min);
    const TilePlace last = tile_of(extent.max);
    Search search = {.strips = last.x - first.x + 3, .height = extent.max.y - extent.min.y + 3};
    const int plane = search.strips * search.height;
    array_reserve(&memory->planes, 3 * plane);
    array_reserve(&memory->spans, 2 * search.strips);
    memset(memory->planes.items, 0, 3 * (size_t)plane * sizeof(uint64_t));
    for (int i = 0; i < 2 * search.strips; i++)
        memory->spans.items[i] = NO_SPAN;
    search.open = memory->planes.items;
    search.previous = (Layer){search.open + plane, memory->spans.items};
    search.current = (Layer){search.previous.bits + plane, memory->spans.items + search.strips};

    for (TilePlace at = first; at.y <= last.y; at.y++) {
        const int top = int_max(extent.min.y, at.y * TILE_CELLS);
        const int rows = int_min(extent.max.y + 1, (at.y + 1) * TILE_CELLS) - top;
        for (at.x = first.x; at.x <= last.x; at.x++)
            memcpy(&search.open[(at.x - first.x + 1) * search.height + top - extent.min.y + 1],
                   &cell_set_tile(reachable, at)->rows[top % TILE_CELLS],
                   (size_t)rows * sizeof(uint64_t));
    }
    return search;
}

static uint64_t *current_word(const Search *search, GridCell cell) {
    return &search->current.bits[cell.x / WORD_CELLS * search->height + cell.y];
}

// It searches from the goal, so the start's neighbours in the first layer to hold any are just
// those on a shortest route.
BestRoute detours_search(Detours *memory, const Exploration *exploration, GridCell start,
                         GridCell goal) {
    // With no route, the search below would never end.
    assert(cell_set_has(&exploration->reachable, goal) && !grid_cell_equal(start, goal));
    const GridRect extent = cell_set_extent(&exploration->explored);
    const GridCell shift = {(1 - tile_of(extent.min).x) * WORD_CELLS, 1 - extent.min.y};
    const GridCell source = {goal.x + shift.x, goal.y + shift.y};
    Search search = new_search(memory, &exploration->reachable, extent);
    search.start = (GridCell){start.x + shift.x, start.y + shift.y};
    *current_word(&search, source) = cell_bit(source.x);
    // Only so that the first sweep looks there.
    search.previous.spans[source.x / WORD_CELLS] = (StripSpan){source.y, source.y, 1};

    for (int steps = abs(goal.x - start.x) + abs(goal.y - start.y);; steps += 2) {
        sweep_layer(&search);
        for (int side = 0; side < NAV_NEIGHBOURS; side++) {
            const GridCell neighbour = nav_neighbour(search.start, side);
            if (*current_word(&search, neighbour) & cell_bit(neighbour.x))
                return (BestRoute){steps, side, search.words_searched};
        }
        const Layer older = search.previous;
        search.previous = search.current;
        search.current = older;
    }
}

void detours_free(Detours *memory) {
    array_free(&memory->planes);
    array_free(&memory->spans);
}
