#include "arpg/app/play/debug.h"

#include "arpg/app/actions.h"
#include "arpg/app/play/switches.h"
#include "arpg/game/actor.h"
#include "arpg/game/added.h"

static const double WAVE_SECONDS = 0.04;
enum { MAX_SLOWDOWN = 2, LEAP_SECONDS = 10, FAR_CURSOR_STEPS = 8, WAVES_PAST_GOAL = 8 };
enum { WAVES_IN_A_SKIP = 25 };

static const Action LAYER_ACTIONS[LAYER_COUNT] = {
    [LAYER_COLLIDERS] = ACTION_LAYER_COLLIDERS, [LAYER_BOXES] = ACTION_LAYER_BOXES,
    [LAYER_CONTACTS] = ACTION_LAYER_CONTACTS,   [LAYER_GRID] = ACTION_LAYER_GRID,
    [LAYER_DISTANCES] = ACTION_LAYER_DISTANCES, [LAYER_PATH] = ACTION_LAYER_PATH,
    [LAYER_QUADTREE] = ACTION_LAYER_QUADTREE,   [LAYER_RAY] = ACTION_LAYER_RAY,
    [LAYER_SEARCH] = ACTION_LAYER_SEARCH,       [LAYER_SAT] = ACTION_LAYER_SAT,
    [LAYER_SENSES] = ACTION_LAYER_SENSES,       [LAYER_CANDIDATES] = ACTION_LAYER_CANDIDATES,
    [LAYER_INFLATED] = ACTION_LAYER_INFLATED,   [LAYER_EVENTS] = ACTION_LAYER_EVENTS,
};

bool debug_action_repeats(Action action) {
    return action == ACTION_STEP_FORWARD || action == ACTION_STEP_BACK ||
           action == ACTION_SKIP_FORWARD || action == ACTION_REWIND ||
           action == ACTION_LEAP_FORWARD || action == ACTION_LEAP_BACK;
}

bool debug_action_moves_time(Action action) {
    return debug_action_repeats(action) || action == ACTION_FREEZE || action == ACTION_SLOW ||
           action == ACTION_RUN_UNTIL;
}

static void freeze(Play *play, bool frozen) {
    play->time.frozen = frozen;
    play->was_stopped |= frozen;
    play->time.until_event = play->time.search_playing = false;
    if (!frozen)
        play->view.pane.wave = PANE_WHOLE_SEARCH;
    held_keys_end_run(&play->keys);
}

static bool shows_search(const Play *play) {
    return play->view.pane_open && !play_hides_unseen(play) &&
           layers_have(play->view.pane.layers, LAYER_SEARCH);
}

// Past the goal a flood only fills in, mostly out of sight, so it is hurried. So is a long search.
static int next_wave(const Pane *pane) {
    const PathTrace *trace = &pane->path_debug.own.trace;
    const int first_waves = trace_pass_waves(trace, 0);
    const bool fills_in = trace->pass_count > 1 && !pane->compared && pane->wave < first_waves &&
                          pane->wave > trace_goal_visit(trace)->wave + WAVES_PAST_GOAL;
    if (fills_in)
        return int_min(pane->wave + WAVES_PAST_GOAL, first_waves);
    const bool by_cells = trace->passes[0].is_best_first || pane->compared;
    return pane->wave + 1 + (by_cells ? pane->wave / WAVES_IN_A_SKIP : 0);
}

double debug_animate(Play *play, double now) {
    Pane *pane = &play->view.pane;
    TimeControl *time = &play->time;
    if (!shows_search(play))
        return HUGE_VAL;
    pane_settle(pane, play_world(play));
    if (!time->search_shown && path_debug_waves(&pane->path_debug)) {
        time->frozen_before_search = time->frozen;
        freeze(play, true);
        time->search_shown = time->search_playing = true;
        pane->wave = 0;
    }
    if (time->search_playing && now >= time->next_wave_at) {
        pane->wave = int_min(next_wave(pane), path_debug_waves(&pane->path_debug));
        time->search_playing = pane->wave < path_debug_waves(&pane->path_debug);
        time->next_wave_at = now + WAVE_SECONDS;
        play->app->dirty = true;
    }
    return time->search_playing ? time->next_wave_at : HUGE_VAL;
}

static void toggle_layer(Play *play, Layer layer) {
    Pane *pane = &play->view.pane;
    pane->layers ^= 1U << layer;
    const bool on = layers_have(pane->layers, layer);
    if (on && layers_have(EXPLAINING_LAYERS, layer))
        pane->layers = (pane->layers & ~(Layers)EXPLAINING_LAYERS) | 1U << layer;
    if (layer == LAYER_SEARCH) {
        freeze(play, play->time.frozen &&
                         (on || !play->time.search_shown || play->time.frozen_before_search));
        play->time.search_shown = false;
    }
    app_notice(play->app, "Layer %s: %s.", LAYER_NAMES[layer], on ? "on" : "off");
}

static void seek_by(Play *play, int64_t ticks) {
    const int64_t from = play_world(play)->tick;
    if (!play->session.is_replay || ticks == 1 || ticks == -1)
        freeze(play, true);
    session_seek(&play->session, from + ticks);
    path_debug_free(&play->view.pane.path_debug);
    if (play_world(play)->tick == from)
        app_notice(play->app,
                   ticks < 0 ? "History starts here." : "Nothing has been played beyond this.");
}

// Returns false if no search is shown.
static bool step_search(Play *play, int by) {
    Pane *pane = &play->view.pane;
    const int waves = path_debug_waves(&pane->path_debug);
    if (!shows_search(play) || !waves)
        return false;
    freeze(play, true);
    pane->wave = int_clamp(
        (pane->wave == PANE_WHOLE_SEARCH ? waves : int_min(pane->wave, waves)) + by, 1, waves);
    return true;
}

static void skip(Play *play, int way) {
    if (!step_search(play, way * WAVES_IN_A_SKIP))
        seek_by(play, (int64_t)way * play_world(play)->tick_rate);
}

static void step(Play *play, int way) {
    if (step_search(play, way))
        return;
    if (way < 0 || play->session.is_replay || session_is_in_past(&play->session)) {
        seek_by(play, way);
    } else {
        play->time.frozen = true;
        play_tick(play, clock_read(&play->app->clock));
    }
}

static bool may_experiment(Play *play) {
    if (play->session.is_replay)
        app_notice(play->app, "A replay cannot be changed.");
    else if (!play->view.pane.has_cursor)
        app_notice(play->app, "First press {cursor}, or click, to put the cursor somewhere.");
    return !play->session.is_replay && play->view.pane.has_cursor;
}

static void toggle_block(Play *play) {
    World *world = play_world(play);
    Pane *pane = &play->view.pane;
    const Obb probe = obb_axis_aligned(pane->cursor, (Vec){NAV_CELL_UNITS / 4, NAV_CELL_UNITS / 4});
    if (query_box(&world->physics, &probe, GROUP_WALL, &pane->scratch)) {
        Entity *wall = world_entity(world, *array_last(&pane->scratch));
        wall->destroyed = true;
        entity_set_present(world, wall, false);
        app_notice(play->app, "Removed static %d.%s", wall->spec->id, play_note_on_kept_game(play));
    } else {
        const Vec center = {floor(pane->cursor.x) + 0.5, floor(pane->cursor.y) + 0.5};
        if (added_block(world, obb_axis_aligned(center, (Vec){0.5, 0.5})))
            app_notice(play->app, "Dropped a block.%s", play_note_on_kept_game(play));
        else
            app_notice(play->app, "There is no room for more blocks.");
    }
}

static void teleport(Play *play) {
    actor_teleport(play_world(play), play_player(play)->entity, play->view.pane.cursor);
    app_notice(play->app, "Moved the player.%s", play_note_on_kept_game(play));
}

static void experiment(Play *play, void (*change)(Play *play)) {
    if (!may_experiment(play))
        return;
    Problems problems = {0};
    session_keep_before_change(&play->session, &problems);
    change(play);
    session_mark_tampered(&play->session);
    app_notice_problems(play->app, &problems);
}

static void zoom(Pane *pane, int way) {
    pane_set_zoom(pane, int_clamp(pane->zoom + way, MIN_PANE_ZOOM, MAX_PANE_ZOOM));
}

// Through each pathfinder that searches differently from the soldier's own, and then none.
static void compare_next(Play *play) {
    Pane *pane = &play->view.pane;
    const Pathfinder *own = pane->path_debug.own.pathfinder;
    const Pathfinder *next =
        pane->compared && shows_search(play) ? pane->compared + 1 : PATHFINDERS;
    while (next->name && (next->tuned || (own && next->search == own->search)))
        next++;
    pane->compared = next->name ? next : NULL;
    if (!shows_search(play))
        toggle_layer(play, LAYER_SEARCH);
    pane->wave = PANE_WHOLE_SEARCH;
    app_clear_notice(play->app);
}

static void set_cursor(Play *play, bool on) {
    play->view.pane.has_cursor = on;
    play->view.pane.follows = !on;
    held_keys_stop(&play->keys);
}

static void act_on_time(Play *play, Action action) {
    const int64_t second = play_world(play)->tick_rate;
    switch (action) {
    case ACTION_FREEZE: freeze(play, !play->time.frozen); break;
    case ACTION_STEP_FORWARD: step(play, +1); break;
    case ACTION_STEP_BACK: step(play, -1); break;
    case ACTION_SKIP_FORWARD: skip(play, +1); break;
    case ACTION_REWIND: skip(play, -1); break;
    case ACTION_LEAP_FORWARD: seek_by(play, LEAP_SECONDS * second); break;
    case ACTION_LEAP_BACK: seek_by(play, -LEAP_SECONDS * second); break;
    case ACTION_SLOW: play->time.slowdown = (play->time.slowdown + 1) % (MAX_SLOWDOWN + 1); break;
    case ACTION_RUN_UNTIL:
        freeze(play, false);
        play->time.until_event = play->view.pane.pinned = true;
        break;
    default: break;
    }
}

// What the action would make a ranked game.
static Practice cost_of(const Play *play, Action action) {
    const bool steps_search = shows_search(play) && path_debug_waves(&play->view.pane.path_debug);
    const Practice looking = play_hides_unseen(play) ? PRACTICE_LOOKED : PRACTICE_NONE;
    switch (action) {
    case ACTION_FREEZE:
    case ACTION_LAYOUT:
    case ACTION_SKIP_FORWARD:
    case ACTION_LEAP_FORWARD: return PRACTICE_NONE;
    case ACTION_STEP_FORWARD: return steps_search ? PRACTICE_NONE : PRACTICE_SLOWED;
    case ACTION_STEP_BACK:
    case ACTION_REWIND: return steps_search ? PRACTICE_NONE : PRACTICE_REWOUND;
    case ACTION_LEAP_BACK: return PRACTICE_REWOUND;
    case ACTION_SLOW:
    case ACTION_RUN_UNTIL: return PRACTICE_SLOWED;
    case ACTION_PATHFINDER:
    case ACTION_BROAD_PHASE:
    case ACTION_SUBSTEPS:
    case ACTION_STALE_GRID: return PRACTICE_CHANGED;
    case ACTION_BLOCK:
    case ACTION_TELEPORT: return play->view.pane.has_cursor ? PRACTICE_CHANGED : PRACTICE_NONE;
    default: return looking;
    }
}

static bool is_allowed(Play *play, Action action) {
    const Practice cost = cost_of(play, action);
    if (cost != PRACTICE_LOOKED || !play_is_watching(play))
        return !cost || play_may_end_try(play, (Question){QUESTION_ACTION, cost, action});
    app_notice(play->app, "This game is ranked, so the pane shows only the player's map.");
    return false;
}

void debug_act(Play *play, Action action) {
    Pane *pane = &play->view.pane;
    pane_settle(pane, play_world(play));
    if (!is_allowed(play, action))
        return;
    app_clear_notice(play->app); // with time stopped, it would not go by itself
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (LAYER_ACTIONS[layer] == action)
            toggle_layer(play, layer);
    switch (action) {
    case ACTION_NEXT_BODY: pane_choose_next(pane, play_world(play), +1); break;
    case ACTION_PREVIOUS_BODY: pane_choose_next(pane, play_world(play), -1); break;
    case ACTION_NEXT_PAIR: pane->pair++; break;
    case ACTION_PAGE: pane->page = (pane->page + 1) % PAGE_COUNT; break;
    case ACTION_LAYOUT:
        pane->layout = pane_next_layout(pane, play->app->frame.width, play->app->frame.height);
        break;
    case ACTION_ZOOM_IN: zoom(pane, +1); break;
    case ACTION_ZOOM_OUT: zoom(pane, -1); break;
    case ACTION_WHOLE_WORLD: pane_set_zoom(pane, PANE_ZOOM_WORLD); break;
    case ACTION_PATHFINDER: switches_turn(play, ENGINE_PATHFINDER); break;
    case ACTION_BROAD_PHASE: switches_turn(play, ENGINE_SCAN); break;
    case ACTION_SUBSTEPS: switches_turn(play, ENGINE_NO_SUBSTEPS); break;
    case ACTION_STALE_GRID: switches_turn(play, ENGINE_STALE_GRID); break;
    case ACTION_COMPARE: compare_next(play); break;
    case ACTION_CURSOR: set_cursor(play, !pane->has_cursor); break;
    case ACTION_FOLLOW:
        set_cursor(play, false);
        pane_set_zoom(pane, PANE_ZOOM_AUTO);
        break;
    case ACTION_BLOCK: experiment(play, toggle_block); break;
    case ACTION_TELEPORT: experiment(play, teleport); break;
    case ACTION_OVERLAY: play->view.overlay = !play->view.overlay; break;
    default: act_on_time(play, action); break;
    }
}

void debug_move_cursor(Play *play, Heading heading, bool far) {
    Pane *pane = &play->view.pane;
    // At the usual zoom a row is two cells, and the cursor must be able to stand on each.
    const double step = pane->zoom ? ldexp(1, -pane->zoom) : NAV_CELL_UNITS;
    const double units = far ? FAR_CURSOR_STEPS * step : step;
    pane->cursor =
        aabb_clamp(play_world(play)->level->bounds,
                   vec_add(pane->cursor, vec_scale((Vec){heading.dx, heading.dy}, units)));
}

// A click on a body chooses it; one on open ground puts the cursor there.
void debug_mouse(Play *play, const Input *input) {
    Pane *pane = &play->view.pane;
    if (play_hides_unseen(play))
        return;
    app_clear_notice(play->app);
    if (input->kind == INPUT_WHEEL) {
        zoom(pane, -input->y);
        return;
    }
    const bool in_pane = rect_holds(pane->map_area, input->x, input->y);
    const Rect area = in_pane ? pane->map_area : play->view.picture;
    if (!rect_holds(area, input->x, input->y))
        return;
    const Vec point = camera_unproject(in_pane ? &pane->camera : &play->view.camera,
                                       input->x - area.x, input->y - area.y);
    if (!pane_choose_at(pane, play_world(play), point) || pane->has_cursor) {
        set_cursor(play, true);
        pane->cursor = aabb_clamp(play_world(play)->level->bounds, point);
    }
}

bool debug_take_key_in_menu(Play *play, const KeyEvent *event) {
    if (app_action(play->app, KEYS_GAME, event) == ACTION_DEBUG) {
        play_set_pane(play, !play->view.pane_open);
        return false;
    }
    const Action action = app_action(play->app, KEYS_DEBUG, event);
    if (!play->view.pane_open || action == ACTION_NONE)
        return false;
    play->time.frozen = play->was_stopped = true;
    debug_act(play, action);
    return true;
}
