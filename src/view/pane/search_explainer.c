// What a search has done by the step that is shown.
#include "view/pane/parts.h"

enum { FULL_SUMMARY_COLUMNS = 36 };

typedef struct Progress {
    PassWave at;
    int expanded; // in all its passes
    int frontier;
} Progress;

static Progress progress_of(const Pane *pane, const PathTrace *trace) {
    Progress progress = {.at = trace_locate(trace, wave_shown(pane, trace))};
    if (route_is_known(pane, trace) && !trace->passes[0].is_best_first) {
        progress.expanded =
            trace_cells_expanded(trace); // its last flood runs on beyond what is shown
        return progress;
    }
    for (int pass = 0; pass <= progress.at.pass; pass++) {
        const int front = pass < progress.at.pass ? INT32_MAX : progress.at.wave;
        ARRAY_EACH (const Visit, visit, &trace->passes[pass].visits) {
            progress.expanded += visit_is_expanded_by(visit, front);
            progress.frontier += visit->wave <= front && !visit_is_expanded_by(visit, front);
        }
    }
    return progress;
}

static const char *about(const ShownSearch *search, const SearchPass *pass) {
    if (!trace_has_route(&search->trace))
        return "No neighbour is free and explored, so there is no waypoint: it sleeps.";
    if (search->pathfinder->about)
        return search->pathfinder->about;
    return pass->direction == SEARCH_FROM_START
               ? "It floods from the soldier. The cell nearest the player is the goal."
               : "It floods back from the goal. The neighbour of fewest steps is next.";
}

static bool explain_absence(Canvas *rest, const Pane *pane, const PathTrace *trace) {
    if (!trace->pass_count)
        text_wrap(rest, LOOK_TEXT, "%s",
                  pane->soldier == NO_BODY
                      ? "There is no soldier, so there is no search to explain."
                      : "This soldier has not searched yet. It does when it chases.");
    return !trace->pass_count;
}

void explain_search(Canvas *rest, Pane *pane, const World *world) {
    static const char *const ORDINALS[MAX_SEARCH_PASSES] = {", 1st search", ", 2nd search"};
    const ShownSearch *search = &pane->path_debug.own;
    const PathTrace *trace = &search->trace;
    if (explain_absence(rest, pane, trace))
        return;
    const Progress progress = progress_of(pane, trace);
    char name[BODY_NAME_BYTES];
    const Canvas heading = canvas_take_top(rest, 1);
    prose_format(&heading, 0, 0, LOOK_ACCENT, "%s: %s%s, step %d",
                 name_body(world_peek(world, pane->soldier), name), search->pathfinder->name,
                 trace->pass_count > 1 ? ORDINALS[progress.at.pass] : "", progress.at.wave);
    text_wrap(rest, LOOK_INFO, "%d cells expanded, %d on the frontier", progress.expanded,
              progress.frontier);
    if (trace_has_route(trace) && route_is_known(pane, trace)) {
        const Vec waypoint = nav_grid_center(&world->navigator.grid, trace_waypoint(trace));
        text_wrap(rest, LOOK_ACCENT, "length %.2f, waypoint %.2f, %.2f", trace_route_length(trace),
                  waypoint.x, waypoint.y);
    } else if (trace_has_route(trace) && goal_is_known(pane, trace)) {
        const Vec goal = nav_grid_center(&world->navigator.grid, trace_goal(trace));
        text_wrap(rest, LOOK_GOOD, "goal %.2f, %.2f", goal.x, goal.y);
    }
    text_wrap(rest, LOOK_TEXT, "%s", about(search, &trace->passes[progress.at.pass]));
}

void explain_one_of_two(Canvas *rest, const Pane *pane, const ShownSearch *search) {
    const PathTrace *trace = &search->trace;
    if (explain_absence(rest, pane, trace))
        return;
    const bool narrow = rest->area.width < FULL_SUMMARY_COLUMNS;
    text_wrap(rest, LOOK_ACCENT, "%s%s", search->pathfinder->name,
              search == &pane->path_debug.own && !narrow ? ", which steers it" : "");
    const int expanded = progress_of(pane, trace).expanded;
    const char *what = narrow ? "cells" : "cells expanded";
    if (trace_has_route(trace) && route_is_known(pane, trace))
        text_wrap(rest, LOOK_TEXT, "%d %s, %s%.2f", expanded, what, narrow ? "" : "length ",
                  trace_route_length(trace));
    else
        text_wrap(rest, LOOK_TEXT, "%d %s", expanded, what);
}
