// The pane's layers about pathfinding: the grid, the distances, the route, and the searches in
// motion.
#include "parts.h"

static const Color BLOCKED_BG = 0x4a1c1c;
static const Color UNEXPLORED_BG = 0x24243a;
enum { HEAT_STEPS = 10, STEPS_PER_HEAT = 4 };

static const Soldier *shown_soldier(const Pane *pane, const World *world) {
    return pane->soldier == NO_BODY ? NULL : soldier_of(world_peek(world, pane->soldier));
}

// The grid cell under a screen cell. False outside the world.
static bool cell_under(const Sheet *sheet, int x, int y, GridCell *cell) {
    const Vec point = camera_unproject(sheet->camera, x, y);
    *cell = nav_grid_cell_at(&sheet->world->navigator.grid, point);
    return aabb_holds(sheet->world->level->bounds, (Aabb){point, point});
}

// Where a grid cell is several screen cells, only one of them carries its glyph.
static bool carries_glyph(const Sheet *sheet, int x, int y, GridCell cell) {
    const Spot middle =
        camera_spot(sheet->camera, nav_grid_center(&sheet->world->navigator.grid, cell));
    return sheet->camera->rows_per_unit <= 1 || (middle.x == x && middle.y == y);
}

static void paint_blocked(const Sheet *sheet, int x, int y) {
    const Theme *theme = sheet->canvas->theme;
    canvas_paint(sheet->canvas, x, y, '#', color_mix(theme_color(theme, LOOK_BAD), BLACK, 45),
                 theme->options.plain ? BLACK : BLOCKED_BG);
}

void draw_grid(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    const Color faint = color_mix(theme_color(sheet->canvas->theme, LOOK_FAINT), BLACK, 35);
    for (int y = 0; y < sheet->camera->height; y++)
        for (int x = 0; x < sheet->camera->width; x++) {
            GridCell cell;
            if (!cell_under(sheet, x, y, &cell))
                continue;
            if (!soldier || !cell_set_has(&soldier->steering.exploration.explored, cell))
                canvas_paint(sheet->canvas, x, y, ' ', faint,
                             sheet->canvas->theme->options.plain ? BLACK : UNEXPLORED_BG);
            else if (!nav_grid_is_free(&sheet->pane->path_debug.grid, cell))
                paint_blocked(sheet, x, y);
            else if (carries_glyph(sheet, x, y, cell))
                canvas_put(sheet->canvas, x, y, U'·', faint);
        }
    if (soldier && soldier->steering.request.made)
        pen_rect(
            sheet_pen(sheet, LOOK_INFO),
            aabb_around(soldier->steering.request.from, (Vec){NAV_WINDOW_UNITS, NAV_WINDOW_UNITS}));
}

// Each cell that the pass had reached by the wave `front`, as the last digit of its cost on a band
// of colour.
static void draw_pass(const Sheet *sheet, const SearchPass *pass, int front) {
    const Theme *theme = sheet->canvas->theme;
    const Color color =
        theme_color(theme, pass->direction == SEARCH_FROM_GOAL ? LOOK_GOOD : LOOK_INFO);
    for (int y = 0; y < sheet->camera->height; y++)
        for (int x = 0; x < sheet->camera->width; x++) {
            GridCell cell;
            const Visit *visit =
                cell_under(sheet, x, y, &cell) ? pass_find_visit(pass, cell) : NULL;
            if (!visit || visit->wave > front)
                continue;
            const int steps = (int)visit->cost;
            const int heat = HEAT_STEPS - int_min(steps / STEPS_PER_HEAT, HEAT_STEPS);
            const Color bg = theme->options.plain ? BLACK : color_mix(0x10102c, color, heat * 4);
            if (visit->wave == front)
                canvas_paint(sheet->canvas, x, y, U'█', color, bg);
            else
                canvas_paint(sheet->canvas, x, y,
                             carries_glyph(sheet, x, y, cell) ? (uint32_t)('0' + steps % 10) : ' ',
                             color_mix(color, WHITE, 30), bg);
        }
}

void draw_distances(const Sheet *sheet) {
    const PathTrace *trace = &sheet->pane->path_debug.trace;
    if (trace_has_route(trace) && !layers_have(sheet->pane->layers, LAYER_SEARCH))
        draw_pass(sheet, &trace->passes[trace->pass_count - 1], INT32_MAX);
}

static int wave_shown(const Pane *pane) {
    const int waves = path_debug_waves(&pane->path_debug);
    return pane->wave == PANE_WHOLE_SEARCH ? waves : int_min(pane->wave, waves);
}

void draw_search(const Sheet *sheet) {
    const PathDebug *debug = &sheet->pane->path_debug;
    if (!wave_shown(sheet->pane))
        return;
    const PassWave shown = path_debug_locate(debug, wave_shown(sheet->pane));
    draw_pass(sheet, &debug->trace.passes[shown.pass], shown.wave);
}

// While the search is being shown, what it has not yet found is kept back.
static bool goal_is_known(const Pane *pane) {
    return !layers_have(pane->layers, LAYER_SEARCH) ||
           wave_shown(pane) > path_debug_goal_visit(&pane->path_debug)->wave;
}

static bool route_is_known(const Pane *pane) {
    return !layers_have(pane->layers, LAYER_SEARCH) ||
           wave_shown(pane) == path_debug_waves(&pane->path_debug);
}

static bool has_route(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    return soldier && trace_has_route(&sheet->pane->path_debug.trace) &&
           (soldier->state == SOLDIER_CHASING || layers_have(sheet->pane->layers, LAYER_SEARCH));
}

void draw_route(const Sheet *sheet) {
    const PathDebug *debug = &sheet->pane->path_debug;
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    if (soldier) {
        const Obb patrol = obb_from_aabb(soldier->patrol);
        Vec corners[4];
        obb_corners(&patrol, corners);
        pen_box(dotted(sheet_pen(sheet, LOOK_PATROL)), &patrol);
        for (int i = 0; i < 4; i++)
            pen_mark(sheet_pen(sheet, LOOK_PATROL), corners[i], '+');
    }
    if (!has_route(sheet) || !route_is_known(sheet->pane))
        return;
    for (int i = 1; i < debug->trace.route.count; i++)
        pen_mark(sheet_pen(sheet, LOOK_ACCENT),
                 nav_grid_center(&debug->grid, debug->trace.route.items[i]), U'•');
}

static void mark_beside(const Sheet *sheet, Vec point, Vec avoided, uint32_t letter, Look look) {
    put_letter_aside(sheet, point, vec_sub(point, avoided), letter, look);
}

void draw_route_ends(const Sheet *sheet) {
    const Pane *pane = sheet->pane;
    const Soldier *soldier = shown_soldier(pane, sheet->world);
    if (!soldier ||
        !(layers_have(pane->layers, LAYER_PATH) || layers_have(pane->layers, LAYER_SEARCH)))
        return;
    const PathTrace *trace = &pane->path_debug.trace;
    const Vec position = entity_position(soldier->entity);
    if (has_route(sheet) && route_is_known(pane))
        mark_beside(sheet, nav_grid_center(&pane->path_debug.grid, trace_waypoint(trace)), position,
                    'W', LOOK_ACCENT);
    else if (!has_route(sheet) && soldier->state == SOLDIER_PATROL)
        mark_beside(sheet, soldier->steering.waypoint, position, 'W', LOOK_PATROL);
    if (has_route(sheet) && goal_is_known(pane))
        mark_beside(sheet, nav_grid_center(&pane->path_debug.grid, trace_goal(trace)),
                    entity_position(soldier->target), 'G', LOOK_GOOD);
}

static void describe_pass(const PathTrace *trace, const SearchPass *pass, Buffer *text) {
    if (!trace_has_route(trace))
        buffer_add_text(text,
                        "No neighbour is free and explored, so there is no waypoint: it sleeps.");
    else if (pass->direction == SEARCH_FROM_START)
        buffer_format(text,
                      "It spreads from the soldier over all %d cells that it can reach. The one "
                      "nearest the player is the goal.",
                      pass->visits.count);
    else
        buffer_add_text(text, "It comes back from the goal, counting steps. The soldier's "
                              "neighbour with the fewest is the waypoint.");
}

void explain_search(const Canvas *canvas, const Pane *pane, const World *world) {
    static const char *const ORDINALS[MAX_SEARCH_PASSES] = {"1st", "2nd"};
    const PathDebug *debug = &pane->path_debug;
    const PathTrace *trace = &debug->trace;
    if (!wave_shown(pane)) {
        prose_wrap(canvas, 0, LOOK_TEXT,
                   pane->soldier == NO_BODY
                       ? "There is no soldier, so there is no search to explain."
                       : "This soldier has not asked for a waypoint yet. It does when it starts to "
                         "chase.");
        return;
    }
    char name[BODY_NAME_BYTES];
    const PassWave shown = path_debug_locate(debug, wave_shown(pane));
    prose_format(canvas, 0, 0, LOOK_ACCENT, "%s: %s search, step %d",
                 name_body(world_peek(world, pane->soldier), name), ORDINALS[shown.pass],
                 shown.wave);
    Buffer text = {0};
    describe_pass(trace, &trace->passes[shown.pass], &text);
    const int rows = 1 + prose_wrap(canvas, 1, LOOK_TEXT, buffer_text(&text));
    buffer_free(&text);
    if (!trace_has_route(trace))
        return;
    const Vec goal = nav_grid_center(&debug->grid, trace_goal(trace));
    const Vec waypoint = nav_grid_center(&debug->grid, trace_waypoint(trace));
    if (goal_is_known(pane))
        prose_format(canvas, 0, rows, LOOK_GOOD, "goal %.2f, %.2f: %.0f steps", goal.x, goal.y,
                     path_debug_goal_visit(debug)->cost);
    if (route_is_known(pane))
        prose_format(canvas, 0, rows + 1, LOOK_ACCENT, "waypoint %.2f, %.2f", waypoint.x,
                     waypoint.y);
}
