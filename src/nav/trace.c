#include "arpg/nav/trace.h"

#include <assert.h>
#include <math.h>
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
    array_free(&trace->heap);
    trace->pass_count = 0;
}

SearchPass *trace_begin_pass(PathTrace *trace, SearchDirection direction, GridRect area) {
    assert(trace->pass_count < MAX_SEARCH_PASSES);
    SearchPass *pass = &trace->passes[trace->pass_count++];
    // Only what the last search marked is cleared, since a clever one marks little of a big map.
    ARRAY_EACH (const Visit, visit, &pass->visits)
        pass->visit_at.items[pass_cell_index(pass, visit->cell)] = 0;
    pass->direction = direction;
    pass->is_best_first = false;
    pass->area = area;
    pass->visits.count = 0;
    const int cells = pass_cell_index(pass, area.max) + 1;
    if (cells > pass->visit_at.count) {
        array_reserve(&pass->visit_at, cells);
        memset(pass->visit_at.items, 0, (size_t)cells * sizeof(int));
        pass->visit_at.count = cells;
    }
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

int trace_cells_expanded(const PathTrace *trace) {
    int count = 0;
    for (int pass = 0; pass < trace->pass_count; pass++)
        ARRAY_EACH (const Visit, visit, &trace->passes[pass].visits)
            count += visit->waited != NEVER_EXPANDED;
    return count;
}

double trace_route_length(const PathTrace *trace) {
    int diagonals = 0;
    for (int i = 0; i < trace->route.count; i++) {
        const GridCell from = i ? trace->route.items[i - 1] : trace->passes[0].visits.items[0].cell;
        diagonals += from.x != trace->route.items[i].x && from.y != trace->route.items[i].y;
    }
    return trace->route.count - diagonals + diagonals * M_SQRT2;
}
