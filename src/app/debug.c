// The debug pane's keys: layers, its camera, time, and experiments.
#include "arpg/app/app.h"
#include "arpg/game/actors/link.h"
#include "arpg/physics/query.h"
#include "arpg/term/tty.h"

static const double WAVE_SECONDS = 0.04;
enum { MAX_SLOWDOWN = 2, LEAP_SECONDS = 10, FAR_CURSOR_STEPS = 8, WAVES_PAST_GOAL = 8 };

void debug_set_pane(App *app, bool open) {
    app->view.pane_open = open;
    if (open && !app->view.pane.pinned)
        app->view.pane.body = app->view.pane.soldier = NO_BODY;
    if (open)
        session_keep_history(&app->session);
    else if (!app->session.is_replay)
        app->time = (TimeControl){0}; // without the pane, there would be no key to start time again
    if (app->terminal)
        terminal_set_mouse(app->terminal, open);
}

static void freeze(App *app, bool frozen) {
    app->time.frozen = frozen;
    app->time.until_event = app->time.search_playing = false;
    if (!frozen)
        app->view.pane.wave = PANE_WHOLE_SEARCH;
    held_keys_end_run(&app->held_keys);
}

static bool shows_search(const App *app) {
    return app->view.pane_open && layers_have(app->view.pane.layers, LAYER_SEARCH);
}

double debug_animate(App *app, double now) {
    Pane *pane = &app->view.pane;
    TimeControl *time = &app->time;
    if (app->mode != MODE_PLAY || !shows_search(app))
        return HUGE_VAL;
    pane_settle(pane, app_world(app));
    if (!time->search_shown && path_debug_waves(&pane->path_debug)) {
        time->frozen_before_search = time->frozen;
        freeze(app, true);
        time->search_shown = time->search_playing = true;
        pane->wave = 0;
    }
    if (time->search_playing && now >= time->next_wave_at) {
        // Past the goal the first search only fills in, mostly out of sight, so it is hurried.
        const Bfs *bfs = &pane->path_debug.bfs;
        const int first_waves = path_debug_first_waves(&pane->path_debug);
        const bool fills_in =
            bfs->found && pane->wave > bfs_steps(bfs, &bfs->first, bfs->goal) + WAVES_PAST_GOAL &&
            pane->wave < first_waves;
        pane->wave = fills_in ? int_min(pane->wave + WAVES_PAST_GOAL, first_waves) : pane->wave + 1;
        time->search_playing = pane->wave < path_debug_waves(&pane->path_debug);
        time->next_wave_at = now + WAVE_SECONDS;
        app->dirty = true;
    }
    return time->search_playing ? time->next_wave_at : HUGE_VAL;
}

static void toggle_layer(App *app, Layer layer) {
    Pane *pane = &app->view.pane;
    pane->layers ^= 1U << layer;
    const bool on = layers_have(pane->layers, layer);
    if (on && layer >= LAYER_SEARCH) // the two explanations share their room
        pane->layers &= ~(1U << (layer == LAYER_SAT ? LAYER_SEARCH : LAYER_SAT));
    if (layer == LAYER_SEARCH) {
        freeze(app, app->time.frozen &&
                        (on || !app->time.search_shown || app->time.frozen_before_search));
        app->time.search_shown = false;
    }
    app_notice(app, "Layer %s: %s.", LAYER_NAMES[layer], on ? "on" : "off");
}

static void seek_by(App *app, int64_t ticks) {
    const int64_t from = app_world(app)->tick;
    if (!app->session.is_replay || ticks == 1 || ticks == -1)
        freeze(app, true);
    session_seek(&app->session, from + ticks);
    path_debug_free(&app->view.pane.path_debug);
    if (app_world(app)->tick == from)
        app_notice(app,
                   ticks < 0 ? "History starts here." : "Nothing has been played beyond this.");
}

static void step(App *app, int way) {
    Pane *pane = &app->view.pane;
    const int waves = path_debug_waves(&pane->path_debug);
    if (shows_search(app) && waves) {
        freeze(app, true);
        pane->wave =
            int_clamp((pane->wave == PANE_WHOLE_SEARCH ? waves : pane->wave) + way, 1, waves);
    } else if (way < 0 || app->session.is_replay || session_is_in_past(&app->session)) {
        seek_by(app, way);
    } else {
        app->time.frozen = true;
        play_tick(app, clock_now());
    }
}

// The honest game is saved first, since from here on it will not be.
static bool may_experiment(App *app) {
    if (app->session.is_replay)
        app_notice(app, "A replay cannot be changed.");
    else if (!app->view.pane.has_cursor)
        app_notice(app, "First press {cursor}, or click, to put the cursor somewhere.");
    else if (!session_is_tampered(&app->session))
        app_store(app);
    return !app->session.is_replay && app->view.pane.has_cursor;
}

static void toggle_block(App *app) {
    World *world = app_world(app);
    Pane *pane = &app->view.pane;
    const Obb probe = obb_axis_aligned(pane->cursor, (Vec){NAV_CELL_UNITS / 4, NAV_CELL_UNITS / 4});
    if (query_is_empty(world, &probe, &pane->scratch)) {
        const Vec center = {floor(pane->cursor.x) + 0.5, floor(pane->cursor.y) + 0.5};
        app_notice(app, world_add_block(world, obb_axis_aligned(center, (Vec){0.5, 0.5})) == NO_BODY
                            ? "There is no room for more blocks."
                            : "Dropped a block. This run will not be saved.");
    } else {
        while (!body_is_static(world_peek(world, *array_last(&pane->scratch))))
            pane->scratch.count--;
        Body *wall = world_body(world, *array_last(&pane->scratch));
        wall->spent = true;
        world_set_present(world, wall, false);
        app_notice(app, "Removed static %d. This run will not be saved.", wall->spec->id);
    }
    session_mark_tampered(&app->session);
}

static void teleport(App *app) {
    link_arrive(app_world(app), app->view.pane.cursor);
    session_mark_tampered(&app->session);
    app_notice(app, "Moved the player. This run will not be saved.");
}

static void zoom(Pane *pane, int way) {
    pane->zoom = int_clamp(pane->zoom + way, MIN_PANE_ZOOM, MAX_PANE_ZOOM);
    pane->zoom_chosen = true;
}

static void set_cursor(App *app, bool on) {
    app->view.pane.has_cursor = on;
    app->view.pane.follows = !on;
    held_keys_stop(&app->held_keys);
}

static void act_on_time(App *app, Action action) {
    const int64_t second = app_world(app)->tick_rate;
    switch (action) {
    case ACTION_FREEZE: freeze(app, !app->time.frozen); break;
    case ACTION_STEP_FORWARD: step(app, +1); break;
    case ACTION_STEP_BACK: step(app, -1); break;
    case ACTION_SKIP_FORWARD: seek_by(app, second); break;
    case ACTION_REWIND: seek_by(app, -second); break;
    case ACTION_LEAP_FORWARD: seek_by(app, LEAP_SECONDS * second); break;
    case ACTION_LEAP_BACK: seek_by(app, -LEAP_SECONDS * second); break;
    case ACTION_SLOW: app->time.slowdown = (app->time.slowdown + 1) % (MAX_SLOWDOWN + 1); break;
    case ACTION_RUN_UNTIL:
        freeze(app, false);
        app->time.until_event = app->view.pane.pinned = true;
        break;
    default: break;
    }
}

void debug_act(App *app, Action action) {
    Pane *pane = &app->view.pane;
    pane_settle(pane, app_world(app));
    app_clear_notice(app); // with time stopped, it would not go by itself
    if (action <= ACTION_LAYER_SAT) {
        toggle_layer(app, (Layer)(action - ACTION_LAYER_COLLIDERS));
        return;
    }
    switch (action) {
    case ACTION_NEXT_BODY: pane_choose_next(pane, app_world(app), +1); break;
    case ACTION_PREVIOUS_BODY: pane_choose_next(pane, app_world(app), -1); break;
    case ACTION_NEXT_PAIR: pane->pair++; break;
    case ACTION_PAGE: pane->page = (pane->page + 1) % PAGE_COUNT; break;
    case ACTION_LAYOUT:
        pane->layout = pane_next_layout(pane, app->frame.width, app->frame.height);
        break;
    case ACTION_ZOOM_IN: zoom(pane, +1); break;
    case ACTION_ZOOM_OUT: zoom(pane, -1); break;
    case ACTION_WHOLE_WORLD: pane_show_whole_world(pane, app_world(app)); break;
    case ACTION_CURSOR: set_cursor(app, !pane->has_cursor); break;
    case ACTION_FOLLOW:
        set_cursor(app, false);
        pane->zoom_chosen = false;
        break;
    case ACTION_BLOCK:
    case ACTION_TELEPORT:
        if (may_experiment(app))
            (action == ACTION_BLOCK ? toggle_block : teleport)(app);
        break;
    default: act_on_time(app, action); break;
    }
}

void debug_move_cursor(App *app, Heading heading, bool far) {
    Pane *pane = &app->view.pane;
    const double units = ldexp(far ? FAR_CURSOR_STEPS : 1, -pane->zoom);
    pane->cursor =
        aabb_clamp(app_world(app)->level->bounds,
                   vec_add(pane->cursor, vec_scale((Vec){heading.dx, heading.dy}, units)));
}

// A click on a body chooses it; one on open ground puts the cursor there.
void debug_mouse(App *app, const Input *input) {
    Pane *pane = &app->view.pane;
    app_clear_notice(app);
    if (input->kind == INPUT_WHEEL) {
        zoom(pane, -input->y);
        return;
    }
    const bool in_pane = rect_holds(pane->map_area, input->x, input->y);
    const Rect area = in_pane ? pane->map_area : app->view.picture;
    if (!rect_holds(area, input->x, input->y))
        return;
    const Vec point = camera_unproject(in_pane ? &pane->camera : &app->view.camera,
                                       input->x - area.x, input->y - area.y);
    if (!pane_choose_at(pane, app_world(app), point) || pane->has_cursor) {
        set_cursor(app, true);
        pane->cursor = aabb_clamp(app_world(app)->level->bounds, point);
    }
}
