// Why a soldier does not come: what it notices, what it can reach, and what blocks a cell.
#include "view/pane/parts.h"

// Beside a wall the player's own cell may be blocked, but a free one is then this near. Behind even
// the thinnest wall, none is.
static const double BESIDE_PLAYER_UNITS = 0.8;
enum { CIRCLE_SIDES = 72 };

static void add_comparison(Buffer *text, const StateChange *change, const char *sign,
                           double limit) {
    if (change->distance > 0)
        buffer_format(text, "distance %.2f %s %g", change->distance, sign, limit);
    else
        buffer_format(text, "distance %s %g", sign, limit);
}

void add_reason(Buffer *text, const Soldier *soldier, const StateChange *change) {
    static const char *const TEXTS[REASON_COUNT] = {
        [REASON_START] = "at its post",       [REASON_DOZED] = "doze timer fired",
        [REASON_RESTED] = "wake timer fired", [REASON_NO_WAYPOINT] = "no free cell beside it",
        [REASON_STRUCK] = "it was hit",       [REASON_CARRYING_ON] = "next target",
        [REASON_HEARD] = "it heard a noise",  [REASON_FOUND_NOTHING] = "nothing was there",
        [REASON_LULLED] = "it was lulled",
    };
    const SoldierTraits *traits = soldier->traits;
    switch (change->reason) {
    case REASON_SIGHTED: add_comparison(text, change, "<", traits->sight); break;
    case REASON_WOKEN: add_comparison(text, change, "<=", traits->wake); break;
    case REASON_TOO_FAR: add_comparison(text, change, ">", traits->give_up); return;
    default: buffer_add_text(text, TEXTS[change->reason]); return;
    }
    buffer_add_text(text, traits->watchful ? ", seen" : "");
}

// The first high wall between them, or NULL.
static const Entity *wall_between(Pane *pane, const World *world, const Soldier *soldier) {
    const int wall = query_ray(&world->physics, entity_position(soldier->entity),
                               entity_position(soldier->target), GROUP_OPAQUE, &pane->scratch);
    return wall == NO_BODY ? NULL : world_peek(world, wall);
}

static void draw_circle(const Sheet *sheet, Vec center, double radius, Look look, uint32_t letter,
                        int degrees) {
    for (int i = 0; i < CIRCLE_SIDES && radius > 0; i++)
        pen_line(
            sheet_pen(sheet, look),
            vec_add(center, vec_scale(vec_from_degrees(360.0 * i / CIRCLE_SIDES), radius)),
            vec_add(center, vec_scale(vec_from_degrees(360.0 * (i + 1) / CIRCLE_SIDES), radius)));
    pen_mark(sheet_pen(sheet, look), vec_add(center, vec_scale(vec_from_degrees(degrees), radius)),
             letter);
}

void draw_senses(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    if (!soldier)
        return;
    const Vec from = entity_position(soldier->entity);
    const Vec to = entity_position(soldier->target);
    draw_circle(sheet, from, soldier->traits->give_up, LOOK_FAINT, 'g', 0);
    draw_circle(sheet, from, soldier->traits->sight, LOOK_PATROL, 's', 45);
    draw_circle(sheet, from, soldier->traits->wake, LOOK_SLEEP, 'w', 135);
    if (soldier->is_lured) {
        pen_line(sheet_pen(sheet, LOOK_PATROL), from, soldier->lure);
        pen_mark(sheet_pen(sheet, LOOK_PATROL), soldier->lure, '?');
    }
    const Entity *wall = wall_between(sheet->pane, sheet->world, soldier);
    double fraction = 1;
    if (wall)
        obb_raycast(&wall->body->box, from, to, &fraction);
    const Vec end = vec_add(from, vec_scale(vec_sub(to, from), fraction));
    pen_line(sheet_pen(sheet, wall ? LOOK_BAD : LOOK_GOOD), from, end);
    if (wall)
        pen_mark(sheet_pen(sheet, LOOK_BAD), end, 'x');
}

static Obb collider_on(const Pane *pane, GridCell cell) {
    const NavGrid *grid = &pane->path_debug.grid;
    return obb_axis_aligned(nav_grid_center(grid, cell), grid->agent_half);
}

static void keep_deepest(const Obb *collider, const Entity *wall, const Entity **deepest,
                         double *depth) {
    Overlap overlap;
    if (sat_overlap(collider, &wall->body->box, &overlap) && overlap.depth > *depth) {
        *deepest = wall;
        *depth = overlap.depth;
    }
}

// Of the walls that the grid counts, the one that a collider on the cell is deepest in, or NULL.
static const Entity *wall_on_cell(Pane *pane, const World *world, GridCell cell, double *depth) {
    const Obb collider = collider_on(pane, cell);
    const Entity *deepest = NULL;
    *depth = 0;
    query_area(&world->physics, obb_bounds(&collider), world_obstacles(world), &pane->scratch);
    ARRAY_EACH (const int, index, &world->stale_walls)
        array_push(&pane->scratch, *index);
    ARRAY_EACH (const int, index, &pane->scratch)
        if (entity_is_on_grid(world, world_peek(world, *index)))
            keep_deepest(&collider, world_peek(world, *index), &deepest, depth);
    return deepest;
}

void draw_cursor_cell(const Sheet *sheet) {
    Pane *pane = sheet->pane;
    if (!pane->has_cursor)
        return;
    const GridCell cell = nav_grid_cell_at(&sheet->world->navigator.grid, pane->cursor);
    const Obb collider = collider_on(pane, cell);
    double depth = 0;
    const Entity *wall = wall_on_cell(pane, sheet->world, cell, &depth);
    if (wall)
        pen_box(sheet_pen(sheet, LOOK_BAD), &wall->body->box);
    pen_box(sheet_pen(sheet, LOOK_ACCENT), &collider);
}

void explain_cursor_cell(Canvas *rest, Pane *pane, const World *world) {
    const GridCell cell = nav_grid_cell_at(&world->navigator.grid, pane->cursor);
    const Obb collider = collider_on(pane, cell);
    const Soldier *soldier = shown_soldier(pane, world);
    const PathTrace *trace = &pane->path_debug.own.trace;
    const Visit *visit = trace->pass_count ? pass_find_visit(&trace->passes[0], cell) : NULL;
    double depth = 0;
    const Entity *wall = wall_on_cell(pane, world, cell, &depth);
    char name[BODY_NAME_BYTES];
    text_wrap(rest, LOOK_ACCENT, "cell %.2f, %.2f: %s", collider.center.x, collider.center.y,
              wall ? "blocked" : "free");
    if (wall)
        text_wrap(rest, LOOK_TEXT, "A soldier's collider here, %g x %g, hits %s by %.2f.%s",
                  2 * collider.half.x, 2 * collider.half.y, name_body(wall, name), depth,
                  entity_is_present(wall) ? "" : " That has gone, but the grid is stale.");
    else if (visit)
        text_wrap(rest, LOOK_TEXT, "The search reached it at a cost of %.2f.", visit->cost);
    else if (soldier && !cell_set_has(&soldier->steering.exploration.explored, cell))
        text_wrap(rest, LOOK_TEXT, "%s has not explored it.", name_body(soldier->entity, name));
    else if (soldier)
        text_wrap(rest, LOOK_TEXT, "The last search did not reach it.");
}

static void explain_unnoticed(Canvas *rest, Pane *pane, const World *world,
                              const Soldier *soldier) {
    const SoldierTraits *traits = soldier->traits;
    const bool sleeps = soldier->state == SOLDIER_SLEEP;
    const double distance = entity_distance(soldier->entity, soldier->target);
    const double range = sleeps ? traits->wake : traits->sight;
    const Entity *wall = traits->watchful ? wall_between(pane, world, soldier) : NULL;
    char name[BODY_NAME_BYTES];
    if (wall && distance <= range)
        text_row(rest, "player", "%.2f away, behind %s", distance, name_body(wall, name));
    else
        text_row(rest, "player", "%.2f away; %s at %g", distance, sleeps ? "wakes" : "chases",
                 range);
}

// The wall on the next cell from `cell` toward the point.
static const Entity *wall_toward(Pane *pane, const World *world, GridCell cell, Vec point) {
    const Vec way = vec_sub(point, nav_grid_center(&world->navigator.grid, cell));
    const bool across = fabs(way.x) >= fabs(way.y);
    cell.x += across ? real_sign(way.x) : 0;
    cell.y += across ? 0 : real_sign(way.y);
    return wall_on_cell(pane, world, cell, &(double){0});
}

// Whether the cells that it can reach run up to the edge of those that it has explored, so that
// there may be a way that it does not know.
static bool reaches_edge_of_window(const PathDebug *debug) {
    const GridRect known = cell_set_extent(&debug->exploration.explored);
    const CellSet *reachable = &debug->exploration.reachable;
    const GridCell last = debug->grid.last;
    bool reaches = false;
    for (int x = known.min.x; x <= known.max.x; x++)
        reaches |= (known.min.y > 0 && cell_set_has(reachable, (GridCell){x, known.min.y})) ||
                   (known.max.y < last.y && cell_set_has(reachable, (GridCell){x, known.max.y}));
    for (int y = known.min.y; y <= known.max.y; y++)
        reaches |= (known.min.x > 0 && cell_set_has(reachable, (GridCell){known.min.x, y})) ||
                   (known.max.x < last.x && cell_set_has(reachable, (GridCell){known.max.x, y}));
    return reaches;
}

static const char *obstacle_text(const PathDebug *debug, const Entity *wall) {
    if (!cell_set_has(&debug->exploration.explored,
                      nav_grid_cell_at(&debug->grid, debug->request.toward)))
        return "outside the explored window";
    if (wall && !entity_is_present(wall))
        return "unreachable: the grid is stale";
    return reaches_edge_of_window(debug) ? "unreachable within its window" : "unreachable";
}

void explain_target(Canvas *rest, Pane *pane, const World *world, const Soldier *soldier) {
    const NavGrid *grid = &world->navigator.grid;
    const PathTrace *trace = &pane->path_debug.own.trace;
    const PathRequest *request = &soldier->steering.request;
    if (soldier->state != SOLDIER_CHASING || !trace_has_route(trace)) {
        explain_unnoticed(rest, pane, world, soldier);
        return;
    }
    // Only a tuned search can differ from the one that is drawn, as when bfs.c has been edited.
    if (pane->path_debug.own.pathfinder->tuned &&
        vec_distance(nav_grid_center(grid, trace_waypoint(trace)), soldier->steering.waypoint) >
            0) {
        text_wrap(rest, LOOK_BAD,
                  "The tuned search steers it another way than is drawn: use bfs-plain.");
        return;
    }
    const Vec goal = nav_grid_center(grid, trace_goal(trace));
    const Vec start = nav_grid_center(grid, nav_grid_cell_at(grid, request->from));
    const bool start_is_nearer =
        vec_distance(start, request->toward) < vec_distance(goal, request->toward);
    const Vec nearest = start_is_nearer ? start : goal;
    if (vec_distance(nearest, request->toward) <= BESIDE_PLAYER_UNITS) {
        text_row(rest, "player", "%.2f away; route %.1f cells",
                 entity_distance(soldier->entity, soldier->target), trace_route_length(trace));
        return;
    }
    const Entity *wall = wall_toward(pane, world, nav_grid_cell_at(grid, nearest), request->toward);
    char name[BODY_NAME_BYTES];
    text_row(rest, "player", "%s", obstacle_text(&pane->path_debug, wall));
    if (wall)
        text_row(rest, "goes to", "%.2f, %.2f, by %s", goal.x, goal.y, name_body(wall, name));
    else
        text_row(rest, "goes to", "%.2f, %.2f instead", goal.x, goal.y);
}
