// This shares no code with the searches, so that a mistake in one of them cannot excuse itself.
#include "arpg/nav/route_check.h"

#include <math.h>
#include <stdlib.h>

static bool is_open(const PathQuery *query, GridCell cell) {
    return grid_rect_holds((GridRect){{0, 0}, query->grid->last}, cell) &&
           cell_set_has(query->walkable, cell);
}

static const char *step_fault(const PathQuery *query, GridCell from, GridCell to, bool is_first,
                              bool is_eight_way) {
    if (!grid_rect_holds((GridRect){{0, 0}, query->grid->last}, to))
        return "the route leaves the map";
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    if (int_max(across, down) != 1 && is_first)
        return "the route does not begin with a neighbour of the start";
    if (int_max(across, down) != 1)
        return across || down ? "the route jumps" : "the route has the same cell twice running";
    if (!is_open(query, to))
        return "the route enters a wall";
    if (across && down && !is_eight_way)
        return "a four-way pathfinder steps diagonally";
    if (!is_open(query, (GridCell){to.x, from.y}) || !is_open(query, (GridCell){from.x, to.y}))
        return "the route cuts a corner";
    return NULL;
}

// No diagonal cuts a corner, so four ways reach all that eight do.
static bool has_a_way(const PathQuery *query) {
    PathTrace flood = {0};
    SearchPass *pass =
        trace_begin_pass(&flood, SEARCH_FROM_START, (GridRect){{0, 0}, query->grid->last});
    pass_add_visit(pass, (Visit){.cell = query->start});
    for (int head = 0; head < pass->visits.count; head++)
        for (int side = 0; side < NAV_NEIGHBOURS; side++) {
            const GridCell next = nav_neighbour(pass->visits.items[head].cell, side);
            if (is_open(query, next) && !pass_find_visit(pass, next))
                pass_add_visit(pass, (Visit){.cell = next});
        }
    const bool found = pass_find_visit(pass, query->goal);
    trace_free(&flood);
    return found;
}

RouteCheck route_check(const PathQuery *query, const PathTrace *trace, bool is_eight_way) {
    GridCell at = query->start;
    int diagonals = 0;
    for (int i = 0; i < trace->route.count; i++) {
        const GridCell next = trace->route.items[i];
        const char *fault = step_fault(query, at, next, i == 0, is_eight_way);
        if (fault)
            return (RouteCheck){.fault = fault, .cell = next};
        diagonals += next.x != at.x && next.y != at.y;
        at = next;
    }
    if (grid_cell_equal(at, query->goal))
        return (RouteCheck){.arrives = true,
                            .length = trace->route.count - diagonals + diagonals * M_SQRT2};
    if (!has_a_way(query))
        return (RouteCheck){0};
    return (RouteCheck){.fault = trace_has_route(trace)
                                     ? "the route ends away from the goal, which can be reached"
                                     : "there is no route, though the goal can be reached",
                        .cell = at};
}
