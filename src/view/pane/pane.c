// The pane's layout, its camera, and which body it is about.
#include "parts.h"

enum { TEXT_COLUMNS = 39, TEXT_ROWS = 7, MIN_WIDTH_BESIDE = 76 };
static const double PICK_RANGE_CELLS = 1;
// So that the choice does not hop between two soldiers that are both near.
static const double LEFT_BEHIND_UNITS = 10;

void pane_init(Pane *pane, int player) {
    *pane = (Pane){.player = player,
                   .layers = DEFAULT_LAYERS,
                   .body = NO_BODY,
                   .soldier = NO_BODY,
                   .follows = true};
}

void pane_free(Pane *pane) {
    path_debug_free(&pane->path_debug);
    array_free(&pane->bodies);
    array_free(&pane->scratch);
}

static PaneLayout layout_in_use(const Pane *pane, int width, int height) {
    if (pane->layout != LAYOUT_AUTO)
        return pane->layout;
    return width >= MIN_WIDTH_BESIDE && width >= 2 * height ? LAYOUT_BESIDE : LAYOUT_BELOW;
}

PaneLayout pane_next_layout(const Pane *pane, int width, int height) {
    return (PaneLayout)(layout_in_use(pane, width, height) % LAYOUT_FULL + 1);
}

Canvas pane_take_room(const Pane *pane, Canvas *game) {
    const Rect area = game->area;
    const PaneLayout layout = layout_in_use(pane, game->frame->width, game->frame->height);
    if (layout == LAYOUT_FULL)
        return canvas_take_right(game, area.width);
    if (layout == LAYOUT_BESIDE)
        return canvas_take_right(
            game, int_max(area.width / 2, int_min(TEXT_COLUMNS + 3, area.width - 10)));
    return canvas_take_bottom(game, area.height * 3 / 5);
}

static bool is_there(const World *world, int index) {
    return index != NO_BODY && index < world->entities.count &&
           entity_is_present(world_peek(world, index));
}

static double distance_to_player(const Pane *pane, const World *world, int index) {
    return entity_distance(world_peek(world, index), pane_player(pane, world)->entity);
}

static int nearest_soldier(const Pane *pane, const World *world) {
    int nearest = NO_BODY;
    double least = HUGE_VAL;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        const double distance = distance_to_player(pane, world, *index);
        if (soldier_of(entity) && entity_is_present(entity) && distance < least) {
            least = distance;
            nearest = *index;
        }
    }
    return nearest;
}

void pane_keep_up(Pane *pane, const World *world) {
    const int link = pane_player(pane, world)->entity->index;
    pane->pinned &= is_there(world, pane->body);
    if (!pane->pinned && is_there(world, pane->body)) {
        const int nearest = nearest_soldier(pane, world);
        if (nearest != NO_BODY &&
            (pane->body == link ||
             distance_to_player(pane, world, pane->body) >
                 distance_to_player(pane, world, nearest) + LEFT_BEHIND_UNITS))
            pane->body = nearest;
    }
    if (is_there(world, pane->body) && soldier_of(world_peek(world, pane->body)))
        pane->soldier = pane->body;
    if (!is_there(world, pane->soldier) || !soldier_of(world_peek(world, pane->soldier)))
        pane->soldier = nearest_soldier(pane, world);
    if (!is_there(world, pane->body))
        pane->body = pane->soldier == NO_BODY ? link : pane->soldier;
}

void pane_settle(Pane *pane, const World *world) {
    pane_keep_up(pane, world);
    if (pane->follows)
        pane->cursor = entity_position(world_peek(world, pane->body));
    path_debug_update(&pane->path_debug, world, pane->soldier);
}

static void choose(Pane *pane, int entity) {
    pane->body = entity;
    pane->pinned = true;
    pane->pair = 0;
}

void pane_choose_next(Pane *pane, const World *world, int way) {
    pane_settle(pane, world);
    int index = pane->body;
    do
        index = int_wrap(index + way, world->entities.count);
    while (!entity_is_present(world_peek(world, index)) || !world_peek(world, index)->actor);
    choose(pane, index);
    pane->follows = true;
    pane->has_cursor = false;
}

bool pane_choose_at(Pane *pane, const World *world, Vec point) {
    const double range = PICK_RANGE_CELLS / ldexp(1, pane->zoom);
    double least = HUGE_VAL;
    query_area(&world->physics, aabb_around(point, (Vec){range, range}), ALL_GROUPS,
               &pane->scratch);
    ARRAY_EACH (const int, index, &pane->scratch) {
        const Entity *entity = world_peek(world, *index);
        const Vec offset = vec_sub(point, entity_position(entity));
        const Vec outside = {
            real_max(0, fabs(vec_dot(offset, entity->body->box.axis)) - entity->body->box.half.x),
            real_max(0, fabs(vec_dot(offset, vec_perp(entity->body->box.axis))) -
                            entity->body->box.half.y)};
        const double distance = vec_length(outside) + (entity->actor ? 0 : range / 4);
        if (distance < least) {
            least = distance;
            choose(pane, *index);
        }
    }
    return least < HUGE_VAL;
}

void pane_show_whole_world(Pane *pane, const World *world) {
    const Vec size = aabb_size(world->level->bounds);
    pane->zoom = MAX_PANE_ZOOM;
    while (pane->zoom > MIN_PANE_ZOOM && (ldexp(2 * size.x, pane->zoom) > pane->map_area.width ||
                                          ldexp(size.y, pane->zoom) > pane->map_area.height))
        pane->zoom--;
    pane->zoom_chosen = true;
    pane->follows = false;
    pane->cursor = aabb_center(world->level->bounds);
    pane->camera.width = 0; // so that it centres afresh
}

void pane_draw_colliders(Pane *pane, const Canvas *canvas, const Camera *camera,
                         const World *world) {
    query_area(&world->physics, camera_view(camera), ALL_GROUPS, &pane->bodies);
    draw_colliders(&(Sheet){pane, world, canvas, camera});
}

static void aim_camera(Pane *pane, const Canvas *map) {
    if (!pane->zoom_chosen)
        pane->zoom = (map->area.height >= 20) + layers_have(pane->layers, LAYER_SAT) -
                     layers_have(pane->layers, LAYER_QUADTREE);
    pane->map_area = map->area;
    camera_follow(&pane->camera, pane->cursor, map->area, ldexp(1, pane->zoom),
                  !pane->follows && pane->has_cursor, NULL);
}

static void draw_map(Pane *pane, const Canvas *canvas, const World *world) {
    // From the back to the front.
    static const struct {
        Layer layer;
        void (*draw)(const Sheet *sheet);
    } PARTS[] = {
        {LAYER_GRID, draw_grid},        {LAYER_DISTANCES, draw_distances},
        {LAYER_SEARCH, draw_search},    {LAYER_QUADTREE, draw_quadtree},
        {LAYER_BOXES, draw_boxes},      {LAYER_COLLIDERS, draw_colliders},
        {LAYER_SAT, draw_sat},          {LAYER_PATH, draw_route},
        {LAYER_RAY, draw_ray},          {LAYER_QUADTREE, draw_quadtree_counts},
        {LAYER_COUNT, draw_letters},    {LAYER_CONTACTS, draw_contacts},
        {LAYER_COUNT, draw_route_ends},
    };
    aim_camera(pane, canvas);
    canvas_clear(canvas, BLACK);
    const Sheet sheet = {pane, world, canvas, &pane->camera};
    query_area(&world->physics, camera_view(&pane->camera), ALL_GROUPS, &pane->bodies);
    pen_rect(dotted(sheet_pen(&sheet, LOOK_FAINT)), world->level->bounds);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (PARTS[i].layer == LAYER_COUNT || layers_have(pane->layers, PARTS[i].layer))
            PARTS[i].draw(&sheet);
    if (pane->has_cursor) {
        const Spot spot = camera_spot(&pane->camera, pane->cursor);
        canvas_put_bold(canvas, spot.x - 1, spot.y, '[', theme_color(canvas->theme, LOOK_ACCENT));
        canvas_put_bold(canvas, spot.x + 1, spot.y, ']', theme_color(canvas->theme, LOOK_ACCENT));
        canvas_reverse(canvas, (Rect){spot.x, spot.y, 1, 1});
    }
}

static void draw_heading(const Canvas *canvas, const Pane *pane, const World *world) {
    for (int x = 0; x < canvas->area.width; x++)
        canvas_put(canvas, x, 0, U'─', theme_color(canvas->theme, LOOK_FAINT));
    int x = prose_format(canvas, 0, 0, LOOK_ACCENT, "Debug  tick %lld ", (long long)world->tick);
    if (pane->has_cursor)
        prose_format(canvas, x, 0, LOOK_TEXT, " cursor %.1f, %.1f ", pane->cursor.x,
                     pane->cursor.y);
    else
        prose_format(canvas, x, 0, LOOK_FAINT, " %.0f units across ",
                     aabb_size(camera_view(&pane->camera)).x);
}

void pane_draw(Pane *pane, const Canvas *canvas, const World *world, const Timings *timings) {
    pane_settle(pane, world);
    canvas_panel(canvas);
    Canvas map = *canvas;
    const Canvas edge = canvas_take_left(&map, canvas->area.x > 0);
    for (int y = 0; y < edge.area.height; y++)
        canvas_put(&edge, 0, y, U'│', theme_color(canvas->theme, LOOK_FAINT));
    const Canvas heading = canvas_take_top(&map, 1);

    const bool text_beside =
        map.area.width >= 2 * TEXT_COLUMNS && map.area.width >= 3 * map.area.height;
    Canvas text = text_beside
                      ? canvas_take_right(&map, TEXT_COLUMNS + 1)
                      : canvas_take_bottom(&map, map.area.height >= 32 ? TEXT_ROWS + 5 : TEXT_ROWS);
    canvas_take_left(&text, text_beside);
    Canvas *under = text_beside ? &text : &map;
    const Canvas measure = canvas_part(under, (Rect){0, 0, under->area.width, 0});
    const Canvas legend = canvas_take_bottom(
        under, int_min(draw_legend(&measure, pane->layers), canvas->area.height / 3));

    draw_map(pane, &map, world);
    draw_heading(&heading, pane, world);
    draw_legend(&legend, pane->layers);
    if (layers_have(pane->layers, LAYER_SEARCH))
        explain_search(&text, pane, world);
    else if (layers_have(pane->layers, LAYER_SAT))
        explain_sat(&text, pane, world);
    else
        draw_inspector(&text, pane, world, timings);
}
