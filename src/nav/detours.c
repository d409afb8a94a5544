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

// Its bitmaps hold the explored extent, strip after strip, within an empty border that is two rows
// thick at the bottom. Its cells count from that border.
typedef struct Search {
    int strips, height;
    GridCell start;
    uint64_t *open; // reachable, and in no layer yet
    uint64_t *odd;  // the cells of every other layer, which is enough to retrace a route
    int layer;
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

// Two rows in one vector register, at any address.
typedef uint64_t RowPair __attribute__((vector_size(16), aligned(8), may_alias));

static inline RowPair pair_at(const uint64_t *rows, int y) {
    return *(const RowPair *)&rows[y];
}

// Begins the current layer with the cells next to the previous one, and those entered from a side.
// No row waits for another here, so it takes two at a time.
static inline void step_outward(Strip *strip) {
    RowPair columns = {0, 0};
    for (int y = strip->span.top; y <= strip->span.bottom; y += 2) {
        const RowPair open = pair_at(strip->open, y);
        const RowPair previous = pair_at(strip->previous, y);
        const RowPair rows =
            open & (pair_at(strip->current, y) | previous << 1 | previous >> 1 |
                    pair_at(strip->previous, y - 1) | pair_at(strip->previous, y + 1) |
                    pair_at(strip->left, y) >> 63 | pair_at(strip->right, y) << 63);
        *(RowPair *)&strip->current[y] = rows;
        *(RowPair *)&strip->open[y] = open ^ rows;
        columns |= rows;
    }
    strip->span.columns = columns[0] | columns[1];
}

// Adds to one row the cells that steps toward the start lead to, given those that step into it from
// above or below. Only behind an obstacle are there any.
ALWAYS_INLINE uint64_t step_inward(Strip *strip, int y, uint64_t stepping_in) {
    const uint64_t open = strip->open[y];
    const uint64_t row = strip->current[y];
    uint64_t added =
        open & (stepping_in | (row << 1 & strip->rightward) | (row >> 1 & strip->leftward));
    if (!added)
        return row;
    added |= flood_right(added & strip->rightward, open & strip->rightward);
    if (added >> 1 & ~added & open & strip->leftward)
        added |= flood_left(added & strip->leftward, open & strip->leftward);
    strip->open[y] = open ^ added;
    strip->span = (StripSpan){int_min(strip->span.top, y), int_max(strip->span.bottom, y),
                              strip->span.columns | added};
    return strip->current[y] = row | added;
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
    Strip strip = {
        .open = search->open + at,
        .current = search->current.bits + at,
        .previous = search->previous.bits + at,
        .left = left->bits + at - search->height,
        .right = right->bits + at + search->height,
        .rightward = cell_span_bits(word, 0, search->start.x),
        .leftward = cell_span_bits(word, search->start.x, INT_MAX),
        .span = {int_max(seeds.top - 1, 1), int_min(seeds.bottom + 1, search->height - 3), 0}};
    step_outward(&strip);
    if (!strip.span.columns)
        return;
    while (!strip.current[strip.span.top])
        strip.span.top++;
    while (!strip.current[strip.span.bottom])
        strip.span.bottom--;

    uint64_t above = 0;
    uint64_t below = 0;
    for (int y = strip.span.top; y < search->start.y && y <= strip.span.bottom + 1; y++)
        above = step_inward(&strip, y, above);
    for (int y = strip.span.bottom; y > search->start.y && y >= strip.span.top - 1; y--)
        below = step_inward(&strip, y, below);
    step_inward(&strip, search->start.y,
                strip.current[search->start.y - 1] | strip.current[search->start.y + 1]);
    for (int y = strip.span.top; search->layer % 2 && y <= strip.span.bottom; y += 2)
        *(RowPair *)&search->odd[at + y] |= pair_at(strip.current, y);
    search->current.spans[word] = strip.span;
    search->words_searched += strip.span.bottom - strip.span.top + 1;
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
    Search search = {.strips = last.x - first.x + 3, .height = extent.max.y - extent.min.y + 4};
    const int plane = search.strips * search.height;
    array_reserve(&memory->planes, 4 * plane);
    array_reserve(&memory->spans, 2 * search.strips);
    memset(memory->planes.items, 0, 4 * (size_t)plane * sizeof(uint64_t));
    for (int i = 0; i < 2 * search.strips; i++)
        memory->spans.items[i] = NO_SPAN;
    search.open = memory->planes.items;
    search.odd = search.open + plane;
    search.previous = (Layer){search.odd + plane, memory->spans.items};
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

static inline int index_of(const Search *search, GridCell cell) {
    return (int)((unsigned)cell.x / WORD_CELLS) * search->height + cell.y;
}

static inline bool plane_has(const Search *search, const uint64_t *plane, GridCell cell) {
    return plane[index_of(search, cell)] & cell_bit(cell.x);
}

// The first side on which the current layer has come next to the start; NAV_NEIGHBOURS for none.
static int side_reached(const Search *search) {
    int side = 0;
    while (side < NAV_NEIGHBOURS &&
           !plane_has(search, search->current.bits, nav_neighbour(search->start, side)))
        side++;
    return side;
}

static inline int manhattan(GridCell a, GridCell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Adds the steps after the first. A neighbour is nearer to the goal if it is farther from the start
// and in the same layer, or nearer to the start and in the layer before.
static void retrace(const Search *search, const CellSet *reachable, GridCell shift,
                    KnownRoute *route) {
    GridCell cell = nav_neighbour(search->start, known_route_side(route));
    bool is_odd = search->layer % 2;
    while (route->known < int_min(route->steps, MAX_KNOWN_STEPS)) {
        int side = 0;
        for (;; side++) {
            assert(side < NAV_NEIGHBOURS);
            const GridCell next = nav_neighbour(cell, side);
            const bool turns_back = manhattan(next, search->start) < manhattan(cell, search->start);
            if (!plane_has(search, search->open, next) &&
                plane_has(search, search->odd, next) == (is_odd != turns_back) &&
                cell_set_has(reachable, (GridCell){next.x - shift.x, next.y - shift.y})) {
                cell = next;
                is_odd = is_odd != turns_back;
                break;
            }
        }
        route->sides |= (uint64_t)side << (SIDE_BITS * route->known++);
    }
}

// Whether one turn is enough: along the start's row, then along the goal's column. No route is
// shorter, and none as short begins on an earlier side.
static bool has_direct_route(const CellSet *reachable, GridCell start, GridCell goal) {
    const int left = int_min(start.x + 1, goal.x);
    const int right = int_max(start.x - 1, goal.x);
    for (int word = left / WORD_CELLS; start.x != goal.x && word <= right / WORD_CELLS; word++)
        if (cell_span_bits(word, left, right) & ~cell_set_word(reachable, word, start.y))
            return false;
    const int top = int_min(start.y + 1, goal.y);
    const int bottom = int_max(start.y - 1, goal.y);
    uint64_t columns = cell_bit(goal.x);
    for (TilePlace at = tile_of((GridCell){goal.x, top}); at.y <= bottom / TILE_CELLS; at.y++) {
        const CellTile *tile = cell_set_tile(reachable, at);
        const int last = int_min(bottom - at.y * TILE_CELLS, TILE_CELLS - 1);
        for (int row = int_max(top - at.y * TILE_CELLS, 0); row <= last; row++)
            columns &= tile->rows[row];
    }
    return columns;
}

// It searches from the goal, so the start's neighbours in the first layer to hold any are just
// those on a shortest route.
KnownRoute detours_search(Detours *memory, const Exploration *exploration, GridCell start,
                          GridCell goal) {
    // With no route, the search below would never end.
    assert(cell_set_has(&exploration->reachable, goal) && !grid_cell_equal(start, goal));
    KnownRoute route = {start, goal, manhattan(start, goal), .known = 1};
    if (has_direct_route(&exploration->reachable, start, goal)) {
        route.sides = goal.x != start.x ? goal.x > start.x : 2U + (goal.y > start.y);
        memory->words_searched += abs(goal.y - start.y) + 1;
        return route;
    }
    const GridRect extent = cell_set_extent(&exploration->explored);
    const GridCell shift = {(1 - tile_of(extent.min).x) * WORD_CELLS, 1 - extent.min.y};
    const GridCell source = {goal.x + shift.x, goal.y + shift.y};
    Search search = new_search(memory, &exploration->reachable, extent);
    search.start = (GridCell){start.x + shift.x, start.y + shift.y};
    search.current.bits[index_of(&search, source)] = cell_bit(source.x);
    // Only so that the first sweep looks there.
    search.previous.spans[source.x / WORD_CELLS] = (StripSpan){source.y, source.y, 1};

    for (sweep_layer(&search); side_reached(&search) == NAV_NEIGHBOURS; sweep_layer(&search)) {
        const Layer older = search.previous;
        search.previous = search.current;
        search.current = older;
        search.layer++;
    }
    route.steps += 2 * search.layer;
    route.sides = (uint64_t)side_reached(&search);
    if (search.layer)
        retrace(&search, &exploration->reachable, shift, &route);
    memory->words_searched += search.words_searched;
    return route;
}

void detours_free(Detours *memory) {
    array_free(&memory->planes);
    array_free(&memory->spans);
}
