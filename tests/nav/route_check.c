#include "arpg/nav/route_check.h"

#include "support/suite.h"

#include <math.h>

SUITE(route_check);

static const char ROWS[3][6] = {".#.#.", "...#.", "...#."};
static const GridCell BEHIND_THE_PILLAR = {2, 0};
static const GridCell WALLED_OFF = {4, 0};

// The route is from 0,0, and each of its cells is a digit for x and one for y.
static RouteCheck check(const char *route, GridCell goal, bool is_eight_way) {
    NavGrid grid = {.last = {4, 2}};
    CellSet walkable = {0};
    PathTrace trace = {0};
    for (GridCell cell = {0, 0}; cell.y <= grid.last.y; cell.y++)
        for (cell.x = 0; cell.x <= grid.last.x; cell.x++)
            if (ROWS[cell.y][cell.x] == '.')
                cell_set_add(&walkable, &grid.arena, (GridRect){cell, cell});
    for (size_t i = 0; i < strlen(route); i += 3)
        array_push(&trace.route, (GridCell){route[i] - '0', route[i + 1] - '0'});
    const RouteCheck result = route_check(
        &(PathQuery){.grid = &grid, .walkable = &walkable, .goal = goal}, &trace, is_eight_way);
    trace_free(&trace);
    arena_free(&grid.arena);
    return result;
}

Test(route_check, a_legal_route_is_measured_from_the_start_though_its_trace_has_no_passes) {
    const RouteCheck result = check("01 12 21 20", BEHIND_THE_PILLAR, true);
    cr_assert(result.arrives && !result.fault);
    cr_assert_float_eq(result.length, 2 + 2 * M_SQRT2, 1e-12);
}

Test(route_check, the_first_fault_is_named_with_its_cell) {
    static const struct {
        const char *route, *fault;
        GridCell cell;
    } CASES[] = {
        {"10 20", "enters a wall", {1, 0}},
        {"11 21 20", "cuts a corner", {1, 1}},
        {"01 11 20", "cuts a corner", {2, 0}},
        {"01 21 20", "jumps", {2, 1}},
        {"01 01 11 21 20", "twice", {0, 1}},
        {"01 02 03", "leaves the map", {0, 3}},
        {"/0", "leaves the map", {-1, 0}},
        {"21 20", "does not begin", {2, 1}},
        {"00 01 11 21 20", "does not begin", {0, 0}},
        {"01 11 21", "ends away", {2, 1}},
        {"01 11 21 20 21", "ends away", {2, 1}},
        {"", "no route", {0, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const RouteCheck result = check(CASES[i].route, BEHIND_THE_PILLAR, true);
        cr_assert(result.fault && !result.arrives, "%s", CASES[i].route);
        assert_contains(result.fault, CASES[i].fault);
        cr_assert(grid_cell_equal(result.cell, CASES[i].cell), "%s", CASES[i].route);
    }
    assert_contains(check("01 12 21 20", BEHIND_THE_PILLAR, false).fault, "steps diagonally");
}

Test(route_check, with_no_way_to_the_goal_a_route_may_stop_short_but_must_still_be_legal) {
    cr_assert(!check("", WALLED_OFF, true).fault && !check("", WALLED_OFF, true).arrives);
    cr_assert_null(check("01 11", WALLED_OFF, true).fault);
    assert_contains(check("01 11 21 31 41 40", WALLED_OFF, true).fault, "enters a wall");
}
