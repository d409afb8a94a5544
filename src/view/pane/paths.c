// The pane's layers about pathfinding: the grid, the distances, the route, and the searches in
// motion.
#include "parts.h"

static const Color BLOCKED_BG = 0x4a1c1c;
static const Color UNEXPLORED_BG = 0x24243a;
enum { HEAT_STEPS = 10, STEPS_PER_HEAT = 4 };

static const Soldier *shown_soldier(const Pane *pane, const World *world) {
    return pane->soldier == NO_BODY ? NULL : world_peek(world, pane->soldier)->actor->soldier;
}

// The grid cell under a screen cell. False outside the world.
static bool cell_under(const Sheet *sheet, int x, int y, GridCell *cell) {
    const Vec point = camera_unproject(sheet->camera, x, y);
    *cell = nav_grid_cell_at(&sheet->world->grid, point);
    return aabb_holds(sheet->world->level->bounds, (Aabb){point, point});
}

// Where a grid cell is several screen cells, only one of them carries its glyph.
static bool carries_glyph(const Sheet *sheet, int x, int y, GridCell cell) {
    const Spot middle = camera_spot(sheet->camera, nav_grid_center(&sheet->world->grid, cell));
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
            if (!soldier || !cell_set_has(&soldier->exploration.explored, cell))
                canvas_paint(sheet->canvas, x, y, ' ', faint,
                             sheet->canvas->theme->options.plain ? BLACK : UNEXPLORED_BG);
            else if (!nav_grid_is_free(&sheet->pane->path_debug.grid, cell))
                paint_blocked(sheet, x, y);
            else if (carries_glyph(sheet, x, y, cell))
                canvas_put(sheet->canvas, x, y, U'·', faint);
        }
    if (soldier && soldier->request.made)
        pen_rect(sheet_pen(sheet, LOOK_INFO),
                 aabb_around(soldier->request.from, (Vec){NAV_WINDOW_UNITS, NAV_WINDOW_UNITS}));
}

// Each cell that the wave had reached by `front`, as the last digit of its steps on a band of
// colour.
static void draw_wave(const Sheet *sheet, const BfsWave *wave, int front, Look look) {
    const Bfs *bfs = &sheet->pane->path_debug.bfs;
    const Theme *theme = sheet->canvas->theme;
    for (int y = 0; y < sheet->camera->height; y++)
        for (int x = 0; x < sheet->camera->width; x++) {
            GridCell cell;
            const int steps =
                cell_under(sheet, x, y, &cell) ? bfs_steps(bfs, wave, cell) : BFS_UNREACHED;
            if (steps == BFS_UNREACHED || steps > front)
                continue;
            const int heat = HEAT_STEPS - int_min(steps / STEPS_PER_HEAT, HEAT_STEPS);
            const Color bg = theme->options.plain
                                 ? BLACK
                                 : color_mix(0x10102c, theme_color(theme, look), heat * 4);
            if (steps == front)
                canvas_paint(sheet->canvas, x, y, U'█', theme_color(theme, look), bg);
            else
                canvas_paint(sheet->canvas, x, y,
                             carries_glyph(sheet, x, y, cell) ? (uint32_t)('0' + steps % 10) : ' ',
                             color_mix(theme_color(theme, look), WHITE, 30), bg);
        }
}

void draw_distances(const Sheet *sheet) {
    if (sheet->pane->path_debug.bfs.found && !layers_have(sheet->pane->layers, LAYER_SEARCH))
        draw_wave(sheet, &sheet->pane->path_debug.bfs.second, INT32_MAX, LOOK_GOOD);
}

static int wave_shown(const Pane *pane) {
    const int waves = path_debug_waves(&pane->path_debug);
    return pane->wave == PANE_WHOLE_SEARCH ? waves : int_min(pane->wave, waves);
}

void draw_search(const Sheet *sheet) {
    const PathDebug *path_debug = &sheet->pane->path_debug;
    const int wave = wave_shown(sheet->pane);
    const int first_waves = path_debug_first_waves(path_debug);
    if (wave > first_waves)
        draw_wave(sheet, &path_debug->bfs.second, wave - first_waves - 1, LOOK_GOOD);
    else if (wave)
        draw_wave(sheet, &path_debug->bfs.first, wave - 1, LOOK_INFO);
}

// While the searches are being shown, what they have not yet found is kept back.
static bool goal_is_known(const Pane *pane) {
    return !layers_have(pane->layers, LAYER_SEARCH) ||
           wave_shown(pane) > bfs_steps(&pane->path_debug.bfs, &pane->path_debug.bfs.first,
                                        pane->path_debug.bfs.goal);
}

static bool route_is_known(const Pane *pane) {
    return !layers_have(pane->layers, LAYER_SEARCH) ||
           wave_shown(pane) == path_debug_waves(&pane->path_debug);
}

static bool has_route(const Sheet *sheet) {
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    return soldier && sheet->pane->path_debug.bfs.found &&
           (soldier->state == SOLDIER_CHASING || layers_have(sheet->pane->layers, LAYER_SEARCH));
}

void draw_route(const Sheet *sheet) {
    const PathDebug *path_debug = &sheet->pane->path_debug;
    if (sheet->pane->soldier != NO_BODY) {
        const Obb patrol =
            obb_from_aabb(world_peek(sheet->world, sheet->pane->soldier)->spec->patrol);
        Vec corners[4];
        obb_corners(&patrol, corners);
        pen_box(dotted(sheet_pen(sheet, LOOK_PATROL)), &patrol);
        for (int i = 0; i < 4; i++)
            pen_mark(sheet_pen(sheet, LOOK_PATROL), corners[i], '+');
    }
    if (!has_route(sheet) || !route_is_known(sheet->pane))
        return;
    for (GridCell cell = path_debug->bfs.waypoint; !grid_cell_equal(cell, path_debug->bfs.goal) &&
                                                   bfs_downhill(&path_debug->bfs, cell, &cell);)
        pen_mark(sheet_pen(sheet, LOOK_ACCENT), nav_grid_center(&path_debug->grid, cell), U'•');
}

static void mark_beside(const Sheet *sheet, Vec point, Vec body, uint32_t letter, Look look) {
    put_letter_aside(sheet, point, vec_sub(point, body), letter, look);
}

void draw_route_ends(const Sheet *sheet) {
    const Pane *pane = sheet->pane;
    const Soldier *soldier = shown_soldier(pane, sheet->world);
    if (!soldier ||
        !(layers_have(pane->layers, LAYER_PATH) || layers_have(pane->layers, LAYER_SEARCH)))
        return;
    const Vec position = body_position(world_peek(sheet->world, pane->soldier));
    if (has_route(sheet) && route_is_known(pane))
        mark_beside(sheet, nav_grid_center(&pane->path_debug.grid, pane->path_debug.bfs.waypoint),
                    position, 'W', LOOK_ACCENT);
    else if (!has_route(sheet) && soldier->state == SOLDIER_PATROL)
        mark_beside(sheet, soldier->target, position, 'W', LOOK_PATROL);
    if (has_route(sheet) && goal_is_known(pane))
        mark_beside(sheet, nav_grid_center(&pane->path_debug.grid, pane->path_debug.bfs.goal),
                    world_link_position(sheet->world), 'G', LOOK_GOOD);
}

void explain_search(const Canvas *canvas, const Pane *pane, const World *world) {
    const PathDebug *path_debug = &pane->path_debug;
    const int wave = wave_shown(pane);
    const int first_waves = path_debug_first_waves(path_debug);
    if (!wave) {
        prose_wrap(canvas, 0, LOOK_TEXT,
                   pane->soldier == NO_BODY
                       ? "There is no soldier, so there is no search to explain."
                       : "This soldier has not asked for a waypoint yet. It does when it starts to "
                         "chase.");
        return;
    }
    char name[BODY_NAME_BYTES];
    Buffer text = {0};
    const bool second = wave > first_waves;
    prose_format(canvas, 0, 0, LOOK_ACCENT, "%s: %s search, step %d",
                 name_body(world_peek(world, pane->soldier), name), second ? "2nd" : "1st",
                 wave - 1 - (second ? first_waves : 0));
    if (!path_debug->bfs.found) {
        buffer_add_text(&text,
                        "No neighbour is free and explored, so there is no waypoint: it sleeps.");
    } else if (!second) {
        buffer_format(&text,
                      "It spreads from the soldier over all %d cells that it can reach. The one "
                      "nearest the player is the goal.",
                      path_debug->bfs.first.cells_reached);
    } else {
        buffer_add_text(&text, "It comes back from the goal, counting steps. The soldier's "
                               "neighbour with the fewest is the waypoint.");
    }
    const int rows = 1 + prose_wrap(canvas, 1, LOOK_TEXT, buffer_text(&text));
    buffer_free(&text);
    const Vec goal = nav_grid_center(&path_debug->grid, path_debug->bfs.goal);
    const Vec waypoint = nav_grid_center(&path_debug->grid, path_debug->bfs.waypoint);
    if (path_debug->bfs.found && goal_is_known(pane))
        prose_format(canvas, 0, rows, LOOK_GOOD, "goal %.2f, %.2f: %d steps", goal.x, goal.y,
                     bfs_steps(&path_debug->bfs, &path_debug->bfs.first, path_debug->bfs.goal));
    if (path_debug->bfs.found && route_is_known(pane))
        prose_format(canvas, 0, rows + 1, LOOK_ACCENT, "waypoint %.2f, %.2f", waypoint.x,
                     waypoint.y);
}
