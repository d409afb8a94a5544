// Jump point search (Harabor and Grastien): A* that does not stop at every cell.
//
// On open ground many routes are equally short, so it tries only those that go diagonally first,
// and then straight. Such a route has to turn only just past the end of a wall:
//
//     # # # . .      Going right, J is the first cell with an opening beside it.
//     > > > J .      That is a jump point, and only those go on the frontier.
#include "nav/eight_way.h"
#include "nav/frontier.h"

static const GridCell NOWHERE = {-1, -1};

// The walkable cells of a row that come just after a blocked one, when going right (1) or left
// (-1).
static uint64_t openings(const CellSet *walkable, int word, int y, int dx) {
    const uint64_t cells = cell_set_word(walkable, word, y);
    const uint64_t behind = cell_set_word(walkable, word - dx, y);
    return cells & ~(dx > 0 ? cells << 1 | behind >> 63 : cells >> 1 | behind << 63);
}

// A row is kept as bits, so this looks at 64 cells at once for the first reason to stop.
static GridCell jump_across(const PathQuery *query, GridCell from, int dx) {
    const CellSet *walkable = query->walkable;
    const int y = from.y;
    for (int word = from.x / WORD_CELLS; word >= 0; word += dx) {
        uint64_t stops = ~cell_set_word(walkable, word, y) | openings(walkable, word, y - 1, dx) |
                         openings(walkable, word, y + 1, dx);
        if (query->goal.y == y)
            stops |= cell_span_bits(word, query->goal.x, query->goal.x);
        stops &= dx > 0 ? cell_span_bits(word, from.x + 1, INT32_MAX)
                        : cell_span_bits(word, 0, from.x - 1);
        if (stops) {
            const int x =
                word * WORD_CELLS + (dx > 0 ? __builtin_ctzll(stops) : 63 - __builtin_clzll(stops));
            return is_walkable(query, x, y) ? (GridCell){x, y} : NOWHERE;
        }
    }
    return NOWHERE;
}

// The same, a row at a time.
static GridCell jump_down(const PathQuery *query, GridCell from, int dy) {
    enum { LEFT = 1, MIDDLE = 2, RIGHT = 4 };
    unsigned before = cell_set_three(query->walkable, from);
    for (GridCell cell = {from.x, from.y + dy};; cell.y += dy) {
        const unsigned row = cell_set_three(query->walkable, cell);
        if (!(row & MIDDLE))
            return NOWHERE;
        if (row & ~before & (LEFT | RIGHT) || grid_cell_equal(cell, query->goal))
            return cell;
        before = row;
    }
}

// A diagonal stops where a straight jump from it would find something.
static GridCell jump(const PathQuery *query, GridCell from, GridCell direction) {
    if (!direction.y)
        return jump_across(query, from, direction.x);
    if (!direction.x)
        return jump_down(query, from, direction.y);
    for (GridCell cell = from; can_step(query, cell, direction);) {
        cell = grid_step(cell, direction);
        if (grid_cell_equal(cell, query->goal) || jump_across(query, cell, direction.x).x >= 0 ||
            jump_down(query, cell, direction.y).x >= 0)
            return cell;
    }
    return NOWHERE;
}

// Whether a shortest route that came to `cell` one way could need to go on the other.
static bool is_worth_trying(const PathQuery *query, GridCell cell, GridCell came, GridCell next) {
    if (!came.x && !came.y)
        return true; // the start
    if (came.x && came.y)
        return (!next.x || next.x == came.x) && (!next.y || next.y == came.y);
    const GridCell aside = {came.x ? 0 : next.x, came.y ? 0 : next.y};
    if (next.x * came.x + next.y * came.y < 0)
        return false;
    return (!aside.x && !aside.y) ||
           !is_walkable(query, cell.x + aside.x - came.x, cell.y + aside.y - came.y);
}

void jps_search(const PathQuery *query, PathTrace *trace) {
    Frontier frontier = frontier_begin(query, trace);
    for (Visit here; frontier_take(&frontier, &here);) {
        if (grid_cell_equal(here.cell, query->goal)) {
            frontier_finish(&frontier);
            return;
        }
        const GridCell came = grid_direction(frontier_parent(&frontier), here.cell);
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            if (!is_worth_trying(query, here.cell, came, DIRECTIONS[i]))
                continue;
            const GridCell next = jump(query, here.cell, DIRECTIONS[i]);
            if (next.x >= 0)
                frontier_offer(&frontier, next, here.cost + octile_distance(here.cell, next),
                               octile_distance(next, query->goal));
        }
    }
}
