// The pane's layers about pathfinding: the window, the distances, the route, and a search in
// motion.
#include "view/pane/parts.h"

enum { HEAT_STEPS = 10, STEPS_PER_HEAT = 4 };

void draw_window(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    if (soldier && soldier->steering.request.made)
        pen_rect(
            sheet_pen(sheet, LOOK_INFO),
            aabb_around(soldier->steering.request.from, (Vec){NAV_WINDOW_UNITS, NAV_WINDOW_UNITS}));
}

static bool is_on_frontier(const Visit *visit, int front) {
    return front != INT32_MAX && !visit_is_expanded_by(visit, front);
}

// Of the cells under a character that the pass had reached by that wave: one on the frontier, so
// that the frontier has no gaps from afar, or else the cheapest. NULL if there is none.
static const Visit *visit_under(const Sheet *sheet, const SearchPass *pass, int front, int x,
                                int y) {
    const Visit *cheapest = NULL;
    for (int pixel = 2 * y; pixel <= 2 * y + 1; pixel++) {
        GridRect cells;
        if (!cells_of_pixel(sheet, x, pixel, &cells))
            continue;
        const GridCell first = {int_max(cells.min.x, pass->area.min.x),
                                int_max(cells.min.y, pass->area.min.y)};
        const GridCell last = {int_min(cells.max.x, pass->area.max.x),
                               int_min(cells.max.y, pass->area.max.y)};
        for (GridCell cell = first; cell.y <= last.y; cell.y++)
            for (cell.x = first.x; cell.x <= last.x; cell.x++) {
                const Visit *visit = pass_find_visit(pass, cell);
                if (!visit || visit->wave > front)
                    continue;
                if (is_on_frontier(visit, front))
                    return visit;
                if (!cheapest || visit->cost < cheapest->cost)
                    cheapest = visit;
            }
    }
    return cheapest;
}

// One digit for several cells would skip the others' costs.
static uint32_t reached_glyph(const Sheet *sheet, const Visit *visit, int x, int y) {
    if (!cells_have_own_rows(sheet->pane))
        return sheet->canvas->theme->options.ascii ? ',' : U'░';
    return carries_glyph(sheet, x, y, visit->cell) ? (uint32_t)('0' + (int)visit->cost % 10) : ' ';
}

// On a band of colour for its cost. A character that is half blocked keeps its glyph.
static void draw_reached(const Sheet *sheet, const Visit *visit, int front, Color color, int x,
                         int y) {
    const Theme *theme = sheet->canvas->theme;
    const int heat = HEAT_STEPS - int_min((int)visit->cost / STEPS_PER_HEAT, HEAT_STEPS);
    const Color bg = theme->options.plain ? BLACK : color_mix(0x10102c, color, heat * 4);
    const Color fg = cells_have_own_rows(sheet->pane) ? color_mix(color, WHITE, 30) : color;
    Cell *cell = canvas_at(sheet->canvas, x, y);
    if (shows_obstacle(cell))
        cell->bg = is_on_frontier(visit, front) ? color : bg;
    else if (is_on_frontier(visit, front))
        canvas_paint(sheet->canvas, x, y, theme->options.ascii ? 'o' : U'█', color, bg);
    else
        canvas_paint(sheet->canvas, x, y, reached_glyph(sheet, visit, x, y), fg, bg);
}

// Each cell that the pass had reached by the wave `front`.
static void draw_pass(const Sheet *sheet, const SearchPass *pass, int front) {
    const Color color = theme_color(sheet->canvas->theme,
                                    pass->direction == SEARCH_FROM_GOAL ? LOOK_GOOD : LOOK_INFO);
    for (int y = 0; y < sheet->camera->height; y++)
        for (int x = 0; x < sheet->camera->width; x++) {
            const Visit *visit = visit_under(sheet, pass, front, x, y);
            if (visit)
                draw_reached(sheet, visit, front, color, x, y);
        }
}

static Vec center_of(const Sheet *sheet, GridCell cell) {
    return nav_grid_center(&sheet->world->navigator.grid, cell);
}

// A cell that was reached from one that is not beside it is a jump point.
static bool is_jump_point(const SearchPass *pass, const Visit *visit) {
    const GridCell from = pass->visits.items[visit->parent].cell;
    return pass->is_best_first &&
           int_max(abs(from.x - visit->cell.x), abs(from.y - visit->cell.y)) > 1;
}

bool trace_has_jumps(const PathTrace *trace) {
    for (int i = 0; trace->pass_count && i < trace->passes[0].visits.count; i++)
        if (is_jump_point(&trace->passes[0], &trace->passes[0].visits.items[i]))
            return true;
    return false;
}

static void draw_jumps(const Sheet *sheet, const SearchPass *pass, int front) {
    for (int marks = 0; marks <= 1; marks++)
        ARRAY_EACH (const Visit, visit, &pass->visits) {
            const GridCell from = pass->visits.items[visit->parent].cell;
            if (visit->wave > front || !is_jump_point(pass, visit))
                continue;
            const Pen pen = sheet_pen(sheet, LOOK_INFO);
            if (!marks)
                pen_line(pen, center_of(sheet, from), center_of(sheet, visit->cell));
            else
                pen_mark(sheet_pen(sheet, LOOK_TEXT), center_of(sheet, visit->cell),
                         visit_is_expanded_by(visit, front) ? 'J' : 'j');
        }
}

void draw_distances(const Sheet *sheet) {
    const PathTrace *trace = &sheet->search->trace;
    if (trace_has_route(trace) && !layers_have(sheet->pane->layers, LAYER_SEARCH))
        draw_pass(sheet, &trace->passes[trace->pass_count - 1], INT32_MAX);
}

int wave_shown(const Pane *pane, const PathTrace *trace) {
    const int waves = trace_waves(trace);
    return pane->wave == PANE_WHOLE_SEARCH ? waves : int_min(pane->wave, waves);
}

void draw_search(const Sheet *sheet) {
    const PathTrace *trace = &sheet->search->trace;
    if (!wave_shown(sheet->pane, trace))
        return;
    const PassWave shown = trace_locate(trace, wave_shown(sheet->pane, trace));
    draw_pass(sheet, &trace->passes[shown.pass], shown.wave);
    draw_jumps(sheet, &trace->passes[shown.pass], shown.wave);
}

// While the search is being shown, what it has not yet found is kept back.
bool goal_is_known(const Pane *pane, const PathTrace *trace) {
    return !layers_have(pane->layers, LAYER_SEARCH) || trace->passes[0].is_best_first ||
           wave_shown(pane, trace) > trace_goal_visit(trace)->wave;
}

bool route_is_known(const Pane *pane, const PathTrace *trace) {
    return !layers_have(pane->layers, LAYER_SEARCH) ||
           wave_shown(pane, trace) == trace_waves(trace);
}

static bool has_route(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    return soldier && trace_has_route(&sheet->search->trace) &&
           (soldier->state == SOLDIER_CHASING || layers_have(sheet->pane->layers, LAYER_SEARCH));
}

static void draw_patrol(const Sheet *sheet, const Soldier *soldier) {
    const Obb patrol = obb_from_aabb(soldier->patrol);
    Vec corners[4];
    obb_corners(&patrol, corners);
    pen_box(dotted(sheet_pen(sheet, LOOK_PATROL)), &patrol);
    for (int i = 0; i < 4; i++)
        pen_mark(sheet_pen(sheet, LOOK_PATROL), corners[i], '+');
}

void draw_route(const Sheet *sheet) {
    const PathTrace *trace = &sheet->search->trace;
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    if (soldier && !has_route(sheet))
        draw_patrol(sheet, soldier);
    if (!has_route(sheet) || !route_is_known(sheet->pane, trace))
        return;
    for (int i = 1; i < trace->route.count; i++) {
        const Vec point = center_of(sheet, trace->route.items[i]);
        const Spot spot = camera_spot(sheet->camera, point);
        const Cell *cell = canvas_at(sheet->canvas, spot.x, spot.y);
        if (cell && cell->glyph != 'J')
            pen_mark(sheet_pen(sheet, LOOK_ACCENT), point, U'•');
    }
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
    const PathTrace *trace = &sheet->search->trace;
    const Vec position = entity_position(soldier->entity);
    if (has_route(sheet) && route_is_known(pane, trace))
        mark_beside(sheet, center_of(sheet, trace_waypoint(trace)), position, 'W', LOOK_ACCENT);
    else if (!has_route(sheet) && soldier->state == SOLDIER_PATROL)
        mark_beside(sheet, soldier->steering.waypoint, position, 'W', LOOK_PATROL);
    if (has_route(sheet) && goal_is_known(pane, trace))
        mark_beside(sheet, center_of(sheet, trace_goal(trace)), entity_position(soldier->target),
                    'G', LOOK_GOOD);
}
