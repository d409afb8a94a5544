// The pane's map: its camera, and the order of its layers.
#include "view/pane/parts.h"

static int zoom_that_fits(Vec size, Rect area, int closest) {
    int zoom = closest;
    while (zoom > MIN_PANE_ZOOM &&
           (ldexp(2 * size.x, zoom) > area.width || ldexp(size.y, zoom) > area.height))
        zoom--;
    return zoom;
}

// A flood is read by counting from cell to cell. The other searches are read by their shape.
static bool shows_flood(const Pane *pane) {
    const Pathfinder *own = pane->path_debug.own.pathfinder;
    if (layers_have(pane->layers, LAYER_SEARCH) ? pane->compared != NULL
                                                : !layers_have(pane->layers, LAYER_DISTANCES))
        return false;
    return own && !own->is_eight_way;
}

static int default_zoom(const Pane *pane, const World *world, Rect area) {
    const Layers close_up = 1U << LAYER_SAT | 1U << LAYER_INFLATED | 1U << LAYER_CANDIDATES;
    const int zoom = (area.height >= 20) + ((pane->layers & close_up) != 0) -
                     layers_have(pane->layers, LAYER_QUADTREE);
    // A small level is best seen whole.
    const bool fits_further_out = zoom == 1 && !(pane->layers & close_up) &&
                                  zoom_that_fits(aabb_size(world->level->bounds), area, 1) == 0;
    return shows_flood(pane) ? int_max(zoom, 1) : zoom - fits_further_out;
}

// The chosen body, but leaning toward the player, so that both show where they can.
static Vec point_to_follow(const Pane *pane, const World *world, Rect area) {
    if (!pane->follows)
        return pane->cursor;
    const Vec reach = {ldexp(area.width / 2.0, -pane->zoom) * 0.3,
                       ldexp(area.height, -pane->zoom) * 0.3};
    const Vec halfway =
        vec_scale(vec_sub(player_position(pane_player(pane, world)), pane->cursor), 0.5);
    return vec_add(pane->cursor, aabb_clamp(aabb_around((Vec){0, 0}, reach), halfway));
}

static void aim_camera(Pane *pane, const World *world, Rect area) {
    const Aabb *bounds = &world->level->bounds;
    if (pane->shows_whole_world)
        pane->zoom = zoom_that_fits(aabb_size(*bounds), area, MAX_PANE_ZOOM);
    else if (!pane->zoom_chosen)
        pane->zoom = default_zoom(pane, world, area);
    pane->map_area = area;
    const Vec size = aabb_size(*bounds);
    const double filling = real_min((area.height - 1) / size.y, (area.width - 1) / (2 * size.x));
    const double rows = pane->shows_whole_world && pane->zoom < 0
                            ? real_max(filling, ldexp(1, pane->zoom))
                            : ldexp(1, pane->zoom);
    // Widened to whole characters, so that the camera can show the world's last row and column.
    const Aabb limits = {
        {floor(bounds->min.x * 2 * rows) / (2 * rows), floor(bounds->min.y * rows) / rows},
        {ceil(bounds->max.x * 2 * rows) / (2 * rows), ceil(bounds->max.y * rows) / rows}};
    camera_follow(&pane->camera, point_to_follow(pane, world, area), area, rows,
                  !pane->follows && pane->has_cursor, &limits);
}

static void draw_cursor(const Sheet *sheet) {
    if (!sheet->pane->has_cursor)
        return;
    const Spot spot = camera_spot(sheet->camera, sheet->pane->cursor);
    const Color color = theme_color(sheet->canvas->theme, LOOK_ACCENT);
    if (sheet->pane->zoom <= 0) { // closer up, the collider on its cell shows where it is
        canvas_put_bold(sheet->canvas, spot.x - 1, spot.y, '[', color);
        canvas_put_bold(sheet->canvas, spot.x + 1, spot.y, ']', color);
    }
    canvas_reverse(sheet->canvas, (Rect){spot.x, spot.y, 1, 1});
}

void draw_map(Pane *pane, const Canvas *canvas, const World *world, const ShownSearch *search) {
    enum { ALWAYS = LAYER_COUNT };
    // From the back to the front.
    static const struct {
        int layer;
        void (*draw)(const Sheet *sheet);
    } PARTS[] = {
        {ALWAYS, draw_ground},
        {LAYER_GRID, draw_window},
        {LAYER_DISTANCES, draw_distances},
        {LAYER_SEARCH, draw_search},
        {LAYER_QUADTREE, draw_quadtree},
        {LAYER_BOXES, draw_boxes},
        {LAYER_INFLATED, draw_inflated},
        {LAYER_SIGHT, draw_sight},
        {LAYER_SENSES, draw_senses},
        {LAYER_COLLIDERS, draw_colliders},
        {LAYER_CANDIDATES, draw_candidates},
        {LAYER_SAT, draw_sat},
        {LAYER_PATH, draw_route},
        {LAYER_RAY, draw_ray},
        {LAYER_EVENTS, draw_events},
        {LAYER_CONTACTS, draw_contacts},
        {ALWAYS, draw_cursor_cell},
        {ALWAYS, draw_letters},
        {ALWAYS, draw_route_ends},
        {LAYER_QUADTREE, draw_quadtree_counts},
        {ALWAYS, draw_cursor},
    };
    aim_camera(pane, world, canvas->area);
    canvas_clear(canvas, BLACK);
    const Sheet sheet = {pane, world, canvas, &pane->camera, search};
    query_area(&world->physics,
               aabb_grow(camera_view(&pane->camera), pane->path_debug.grid.agent_half), ALL_GROUPS,
               &pane->bodies);
    pen_rect(dotted(sheet_pen(&sheet, LOOK_FAINT)), world->level->bounds);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (PARTS[i].layer == ALWAYS || layers_have(pane->layers, (Layer)PARTS[i].layer))
            PARTS[i].draw(&sheet);
}

void pane_draw_colliders(Pane *pane, const Canvas *canvas, const Camera *camera,
                         const World *world) {
    typedef struct Kept {
        Cell *place;
        Cell cell;
    } Kept;
    ARRAY(Kept) kept = {0};
    query_area(&world->physics, camera_view(camera), ALL_GROUPS, &pane->bodies);
    // Actors and what they hold are what the picture has in bold.
    for (int i = 0; i < canvas->area.width * canvas->area.height; i++) {
        Cell *cell = canvas_at(canvas, i % canvas->area.width, i / canvas->area.width);
        if (cell->style & STYLE_BOLD)
            array_push(&kept, (Kept){cell, *cell});
    }
    draw_every_outline(&(Sheet){pane, world, canvas, camera, NULL});
    ARRAY_EACH (const Kept, each, &kept)
        *each->place = each->cell;
    array_free(&kept);
}
