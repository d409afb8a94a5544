// What a pathfinder did and found, in terms that are the same for every one of them. It is all
// that the debug pane reads, and a plain search can keep its visited cells in it as it goes.
#pragma once

#include "arpg/base/array.h"
#include "arpg/nav/cell_set.h"

enum { MAX_SEARCH_PASSES = 2, NEVER_EXPANDED = INT32_MAX / 2 };

typedef struct Visit {
    GridCell cell;
    int wave;    // when it was reached, from 0; the cells of one wave are shown together
    double cost; // from the pass's source, in cells
    int waited;  // how many more waves it stayed on the frontier, or NEVER_EXPANDED
    int parent;  // the place of the visit that it was reached from, where a search keeps that
} Visit;

typedef enum SearchDirection { SEARCH_FROM_START, SEARCH_FROM_GOAL } SearchDirection;

// One search outward from one cell.
typedef struct SearchPass {
    SearchDirection direction;
    bool is_best_first;  // a wave is then one cell's expansion, and the visits have parents
    ARRAY(Visit) visits; // in order, from the source itself
    GridRect area;       // holds every cell that may be visited
    IntArray visit_at;   // for each cell of the area: its place in `visits` plus one, or 0
} SearchPass;

typedef struct OpenCell {
    double priority;
    double cost;
    int visit;
} OpenCell;

// Starts as {0}, and can be used again and again.
typedef struct PathTrace {
    SearchPass passes[MAX_SEARCH_PASSES];
    int pass_count;
    ARRAY(GridCell) route; // from the cell after the start to the goal; empty if there is none
    ARRAY(OpenCell) heap;  // working memory, for frontier.h
} PathTrace;

// Empties it, keeping its memory.
void trace_clear(PathTrace *trace);
void trace_free(PathTrace *trace);

SearchPass *trace_begin_pass(PathTrace *trace, SearchDirection direction, GridRect area);
// The cell must be in the pass's area, and new to it. This may move the other visits.
void pass_add_visit(SearchPass *pass, Visit visit);

static inline int pass_cell_index(const SearchPass *pass, GridCell cell) {
    const GridRect area = pass->area;
    return (cell.y - area.min.y) * (area.max.x - area.min.x + 1) + cell.x - area.min.x;
}

// NULL if the pass has not reached that cell.
static inline const Visit *pass_find_visit(const SearchPass *pass, GridCell cell) {
    const int place =
        grid_rect_holds(pass->area, cell) ? pass->visit_at.items[pass_cell_index(pass, cell)] : 0;
    return place ? &pass->visits.items[place - 1] : NULL;
}

static inline bool trace_has_route(const PathTrace *trace) {
    return trace->route.count > 0;
}

static inline bool visit_is_expanded_by(const Visit *visit, int wave) {
    return visit->waited != NEVER_EXPANDED && visit->wave + visit->waited < wave;
}

// In all its passes.
int trace_cells_expanded(const PathTrace *trace);
// In cells, with a diagonal step as the square root of 2.
double trace_route_length(const PathTrace *trace);

// These two need a route.
GridCell trace_waypoint(const PathTrace *trace);
GridCell trace_goal(const PathTrace *trace);
