#include "arpg/view/view.h"

#include "arpg/view/ui/prose.h"

enum { MIN_COLUMNS_FOR_SIDEBAR = 110, MAX_MESSAGE_ROWS = 3, MIN_TOUGH_HEALTH = 8 };

typedef struct Layout {
    Canvas top, party, picture, sidebar, pane, lesson, covered, message, hints;
} Layout;

void view_init(View *view) {
    *view = (View){.name = "", .status = "", .hints = ""};
    pane_init(&view->pane, view->player);
}

void view_free(View *view) {
    pane_free(&view->pane);
    scene_free(&view->scene);
}

static Layout lay_out(const View *view, const Canvas *screen, const World *world) {
    Layout layout = {.picture = *screen};
    Canvas *rest = &layout.picture;
    layout.top = canvas_take_top(rest, 1);
    layout.party = canvas_take_top(rest, world->players.count > 1);
    layout.hints = canvas_take_bottom(rest, 1);
    layout.message = canvas_take_bottom(rest, 1);
    layout.covered = canvas_take_bottom(rest, int_max(0, view->covered_rows - 2));
    layout.pane = view->pane_open ? pane_take_room(&view->pane, rest) : canvas_take_right(rest, 0);
    const bool has_sidebar = !view->pane_open && rest->area.width >= MIN_COLUMNS_FOR_SIDEBAR &&
                             !screen->theme->options.plain;
    layout.sidebar = canvas_take_right(rest, has_sidebar ? SIDEBAR_COLUMNS : 0);
    const char *lesson = world->level->lesson;
    const int lesson_rows =
        lesson && rest->area.width > 2 ? prose_height(rest, rest->area.width - 2, lesson) : 0;
    layout.lesson = canvas_take_bottom(rest, int_min(lesson_rows, rest->area.height * 3 / 5));
    return layout;
}

// The terrain that the player stands on, with any that adjoin it. False if there is none.
static bool find_camera_limits(const World *world, Vec player, Aabb *limits) {
    const Aabb point = {player, player};
    *limits = point;
    for (int pass = 0; pass < 2; pass++) {
        const Aabb so_far = *limits;
        ARRAY_EACH (const Terrain, terrain, &world->level->terrain)
            if (aabb_meets(terrain_area(terrain), so_far))
                *limits = aabb_union(*limits, terrain_area(terrain));
    }
    return !aabb_holds(point, *limits);
}

static void follow(View *view, const Layout *layout, const World *world) {
    const Vec position = player_position(world_peek_player(world, view->player));
    Aabb limits;
    // In fog the edge of the level looks like the rest, and the player is best kept in the middle.
    const bool limited = !world->level->has_fog && find_camera_limits(world, position, &limits);
    view->picture = layout->picture.area;
    camera_follow(&view->camera, position, view->picture,
                  view->zoom ? view->zoom : camera_fitting_zoom(view->picture), view->jumps,
                  limited ? &limits : NULL);
}

void view_track(View *view, const Canvas *screen, const World *world) {
    const Layout layout = lay_out(view, screen, world);
    follow(view, &layout, world);
    if (view->pane_open)
        pane_keep_up(&view->pane, world);
}

static void note_scroll(View *view) {
    const Camera *now = &view->camera;
    const Camera *before = &view->drawn_with;
    const bool comparable = now->rows_per_unit == before->rows_per_unit &&
                            now->width == before->width && now->height == before->height;
    view->scroll =
        comparable ? (Scroll){view->picture, now->x - before->x, now->y - before->y} : (Scroll){0};
    view->drawn_with = *now;
}

// A long message grows upward over the picture, which then need not move.
static void draw_message(const View *view, const Canvas *screen, const Layout *layout,
                         const Entity *foe) {
    const char *said =
        view->under_popup ? NULL : hud_message(view->scene.world, view->scene.player);
    const char *const lines[] = {view->notice, said};
    int bottom = layout->message.area.y + 1;
    const Canvas row = canvas_part(screen, (Rect){0, bottom - 1, screen->area.width, 1});
    canvas_panel(&row);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const int rows = lines[i] ? int_min(prose_height(screen, screen->area.width - 2, lines[i]),
                                            MAX_MESSAGE_ROWS)
                                  : 0;
        bottom -= rows;
        const Canvas box = canvas_part(screen, (Rect){0, bottom, screen->area.width, rows});
        const Canvas inside = canvas_part(&box, (Rect){1, 0, screen->area.width - 2, rows});
        canvas_panel(&box);
        if (lines[i])
            prose_wrap(&inside, 0, i ? LOOK_TEXT : LOOK_INFO, lines[i]);
    }
    const Canvas line = canvas_part(&row, (Rect){1, 0, row.area.width - 2, 1});
    if (!view->notice && !said && foe && !layout->sidebar.area.width)
        hud_foe(&line, foe);
}

static void draw_hints(const View *view, const Canvas *line) {
    canvas_panel(line);
    prose_phrases(line, LOOK_FAINT, view->hints);
}

// It hides nobody who is really there, and it is not an @, for a screen with no colour.
static void draw_ghost(const Scene *scene, Vec at) {
    const Spot spot = camera_spot(scene->camera, at);
    if (!scene_marked(scene, spot.x, spot.y, MARK_ACTOR))
        scene_put_letter(scene, spot, '&', theme_color(scene->canvas->theme, LOOK_INFO));
}

void view_draw(View *view, const Canvas *screen, const World *world) {
    const Layout layout = lay_out(view, screen, world);
    const Player *player = world_peek_player(world, view->player);
    follow(view, &layout, world);
    note_scroll(view);
    scene_draw(&view->scene, &layout.picture, &view->camera, world, player);
    if (view->has_ghost)
        draw_ghost(&view->scene, view->ghost);
    if (view->has_marker)
        hud_marker(&view->scene, camera_spot(&view->camera, view->marker));
    if (!view->hides_hints && !view->under_popup) {
        hud_goal_pointer(&view->scene);
        hud_talk_prompt(&view->scene);
        hud_portal_labels(&view->scene);
    }
    hud_party(&view->scene, &view->company);
    if (layout.party.area.height)
        hud_party_line(&layout.party, world, player, &view->company);
    canvas_clear(&layout.covered, BLACK);
    hud_moment(&view->scene, view->under_popup);
    if (view->overlay && !view->hides_unseen)
        pane_draw_colliders(&view->pane, &layout.picture, &view->camera, world);
    if (layout.sidebar.area.width)
        hud_sidebar(&layout.sidebar, &view->scene);
    if (layout.lesson.area.height) {
        const Canvas text = canvas_part(
            &layout.lesson, (Rect){1, 0, layout.lesson.area.width - 2, layout.lesson.area.height});
        canvas_panel(&layout.lesson);
        prose_wrap(&text, 0, LOOK_TEXT, world->level->lesson);
    }
    if (view->pane_open && view->hides_unseen)
        pane_draw_seen(&view->pane, &layout.pane, world);
    else if (view->pane_open)
        pane_draw(&view->pane, &layout.pane, world, &view->timings);
    // A tough foe's health goes at the top, where no message can hide it.
    const Entity *foe = hud_toughest_foe(&view->scene);
    const bool tough =
        foe && foe->spec->owner == NO_BODY && entity_traits(foe)->health >= MIN_TOUGH_HEALTH;
    hud_top_line(&layout.top, world, player,
                 &(TopLine){view->name, view->status, tough ? foe : NULL, !view->hides_hints});
    draw_message(view, screen, &layout, tough || view->scene.crowd_beat ? NULL : foe);
    draw_hints(view, &layout.hints);
}

// Both are in cells.
static double seconds_to_next_cell(double at, double speed) {
    return speed == 0 ? HUGE_VAL : ((speed > 0 ? floor(at) + 1 : floor(at)) - at) / speed;
}

static bool has_moving_hazard(const View *view, const World *world) {
    bool moves = world->ground.active.count > 0;
    ARRAY_EACH (const int, index, &view->scene.bodies) {
        const Entity *entity = *index < world->entities.count ? world_peek(world, *index) : NULL;
        moves |= entity && (entity_is_in(entity, GROUP_ROTOR) ||
                            (entity_is_in(entity, GROUP_CRATE) && entity->actor->timers.count));
    }
    return moves;
}

double view_still_seconds(const View *view, const World *world) {
    const Player *player = world_peek_player(world, view->player);
    const Motion *motion = &player->entity->actor->motion;
    int fighters = 0;
    ARRAY_EACH (const Placed, placed, &view->scene.placed)
        fighters += placed->fights;
    const bool gathers_speed =
        (motion->dx || motion->dy) && vec_length(motion->velocity) < 0.9 * motion->speed_limit;
    if (fighters > 1 || has_moving_hazard(view, world) || view->pane_open || view->overlay ||
        view->has_ghost || world->players.count > 1 || gathers_speed ||
        entity_is_present(player->sword) || vec_length(motion->forced_velocity) > 0)
        return 0;
    const double rows = view->camera.rows_per_unit;
    const Vec at = player_position(player);
    return real_min(seconds_to_next_cell(2 * rows * at.x, 2 * rows * motion->velocity.x),
                    seconds_to_next_cell(rows * at.y, rows * motion->velocity.y));
}

void view_draw_world_map(View *view, const Canvas *screen, const World *world) {
    const Player *player = world_peek_player(world, view->player);
    Canvas map = *screen;
    const Canvas top = canvas_take_top(&map, 1);
    const Canvas hints = canvas_take_bottom(&map, 1);
    view->scroll = (Scroll){0};
    hud_world_map(&map, world, player);
    hud_top_line(&top, world, player,
                 &(TopLine){view->name, view->status, NULL, !view->hides_hints});
    draw_hints(view, &hints);
}

void view_avoid_fighters(const View *view, Popup *popup) {
    const int rows = (int)view->camera.rows_per_unit;
    ARRAY_EACH (const Placed, placed, &view->scene.placed)
        if (placed->fights)
            array_push(&popup->avoided,
                       (Rect){view->picture.x + placed->spot.x - 3 * rows,
                              view->picture.y + placed->spot.y - rows, 6 * rows + 1, 2 * rows + 1});
}
