#include "arpg/nav/trace.h"

#include <assert.h>
#include <string.h>

void trace_clear(PathTrace *trace) {
    trace->pass_count = trace->route.count = 0;
}

void trace_free(PathTrace *trace) {
    for (int i = 0; i < MAX_SEARCH_PASSES; i++) {
        array_free(&trace->passes[i].visits);
        array_free(&trace->passes[i].visit_at);
    }
    array_free(&trace->route);
    trace->pass_count = 0;
}

SearchPass *trace_begin_pass(PathTrace *trace, SearchDirection direction, GridRect area) {
    assert(trace->pass_count < MAX_SEARCH_PASSES);
    SearchPass *pass = &trace->passes[trace->pass_count++];
    pass->direction = direction;
    pass->area = area;
    pass->visits.count = 0;
    const int cells = pass_cell_index(pass, area.max) + 1;
    array_reserve(&pass->visit_at, cells);
    memset(pass->visit_at.items, 0, (size_t)cells * sizeof(int));
    return pass;
}

void pass_add_visit(SearchPass *pass, Visit visit) {
    assert(grid_rect_holds(pass->area, visit.cell) && !pass_find_visit(pass, visit.cell));
    array_push(&pass->visits, visit);
    pass->visit_at.items[pass_cell_index(pass, visit.cell)] = pass->visits.count;
}

GridCell trace_waypoint(const PathTrace *trace) {
    assert(trace_has_route(trace));
    return trace->route.items[0];
}

GridCell trace_goal(const PathTrace *trace) {
    assert(trace_has_route(trace));
    return *array_last(&trace->route);
}
