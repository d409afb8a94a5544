#include "app/seat/pane_keys.h"

#include "app/app.h"
#include "arpg/game/actor.h"
#include "arpg/game/added.h"
#include "arpg/match/saving.h"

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
    [LAYER_SIGHT] = ACTION_LAYER_SIGHT,         [LAYER_INFLATED] = ACTION_LAYER_INFLATED,
    [LAYER_EVENTS] = ACTION_LAYER_EVENTS,
};

bool pane_keys_repeats(Action action) {
    return action == ACTION_STEP_FORWARD || action == ACTION_STEP_BACK ||
           action == ACTION_SKIP_FORWARD || action == ACTION_REWIND ||
           action == ACTION_LEAP_FORWARD || action == ACTION_LEAP_BACK;
}

bool pane_keys_moves_time(Action action) {
    return pane_keys_repeats(action) || action == ACTION_FREEZE || action == ACTION_SLOW ||
           action == ACTION_RUN_UNTIL;
}

static void freeze(Seat *seat, bool frozen) {
    seat->match->clock.frozen = frozen && !match_is_in_party(seat->match);
    seat->match->was_stopped |= seat->match->clock.frozen;
    seat->breakpoint.is_set = seat->search.is_playing = false;
    if (!frozen)
        seat->view.pane.wave = PANE_WHOLE_SEARCH;
    held_keys_end_run(&seat->keys);
}

static bool shows_search(const Seat *seat) {
    return seat->view.pane_open && !match_hides_unseen(seat->match) &&
           layers_have(seat->view.pane.layers, LAYER_SEARCH);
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

double pane_keys_animate(Seat *seat, double now) {
    Pane *pane = &seat->view.pane;
    SearchShow *show = &seat->search;
    if (!shows_search(seat))
        return HUGE_VAL;
    pane_settle(pane, seat_world(seat));
    if (!show->was_shown && path_debug_waves(&pane->path_debug)) {
        show->was_frozen = seat->match->clock.frozen;
        freeze(seat, true);
        show->was_shown = show->is_playing = true;
        pane->wave = 0;
    }
    if (show->is_playing && now >= show->next_wave_at) {
        pane->wave = int_min(next_wave(pane), path_debug_waves(&pane->path_debug));
        show->is_playing = pane->wave < path_debug_waves(&pane->path_debug);
        show->next_wave_at = now + WAVE_SECONDS;
        seat->app->dirty = true;
    }
    return show->is_playing ? show->next_wave_at : HUGE_VAL;
}

static void toggle_layer(Seat *seat, Layer layer) {
    Pane *pane = &seat->view.pane;
    pane->layers ^= 1U << layer;
    const bool on = layers_have(pane->layers, layer);
    if (on && layers_have(EXPLAINING_LAYERS, layer))
        pane->layers = (pane->layers & ~(Layers)EXPLAINING_LAYERS) | 1U << layer;
    if (layer == LAYER_SEARCH) {
        freeze(seat, seat->match->clock.frozen &&
                         (on || !seat->search.was_shown || seat->search.was_frozen));
        seat->search.was_shown = false;
    }
    app_notice(seat->app, "Layer %s: %s.", LAYER_NAMES[layer], on ? "on" : "off");
}

static void seek_by(Seat *seat, int64_t ticks) {
    const int64_t from = seat_world(seat)->tick;
    if (!seat->match->is_replay || ticks == 1 || ticks == -1)
        freeze(seat, true);
    match_seek(seat->match, from + ticks);
    seat_note_jump(seat);
    if (seat_world(seat)->tick == from)
        app_notice(seat->app,
                   ticks < 0 ? "History starts here." : "Nothing has been played beyond this.");
}

// Returns false if no search is shown.
static bool step_search(Seat *seat, int by) {
    Pane *pane = &seat->view.pane;
    const int waves = path_debug_waves(&pane->path_debug);
    if (!shows_search(seat) || !waves)
        return false;
    freeze(seat, true);
    pane->wave = int_clamp(
        (pane->wave == PANE_WHOLE_SEARCH ? waves : int_min(pane->wave, waves)) + by, 1, waves);
    return true;
}

static void skip(Seat *seat, int way) {
    if (!step_search(seat, way * WAVES_IN_A_SKIP))
        seek_by(seat, (int64_t)way * seat_world(seat)->tick_rate);
}

static void step(Seat *seat, int way) {
    if (step_search(seat, way))
        return;
    if (way < 0 || seat->match->is_replay || match_is_in_past(seat->match)) {
        seek_by(seat, way);
    } else {
        seat->match->clock.frozen = true;
        seat_ask_for_tick(seat);
    }
}

static bool may_experiment(Seat *seat) {
    if (seat->match->is_replay)
        app_notice(seat->app, "A replay cannot be changed.");
    else if (!seat->view.pane.has_cursor)
        app_notice(seat->app, "First press {cursor}, or click, to put the cursor somewhere.");
    return !seat->match->is_replay && seat->view.pane.has_cursor;
}

static void toggle_block(Seat *seat) {
    World *world = seat_world(seat);
    Pane *pane = &seat->view.pane;
    const Obb probe = obb_axis_aligned(pane->cursor, (Vec){NAV_CELL_UNITS / 4, NAV_CELL_UNITS / 4});
    if (query_box(&world->physics, &probe, GROUP_WALL, &pane->scratch)) {
        Entity *wall = world_entity(world, *array_last(&pane->scratch));
        wall->destroyed = true;
        entity_set_present(world, wall, false);
        app_notice(seat->app, "Removed static %d.%s", wall->spec->id, seat_note_on_kept_game(seat));
    } else {
        const Vec center = {floor(pane->cursor.x) + 0.5, floor(pane->cursor.y) + 0.5};
        if (added_block(world, obb_axis_aligned(center, (Vec){0.5, 0.5})))
            app_notice(seat->app, "Dropped a block.%s", seat_note_on_kept_game(seat));
        else
            app_notice(seat->app, "There is no room for more blocks.");
    }
}

static void teleport(Seat *seat) {
    actor_teleport(seat_world(seat), seat_player(seat)->entity, seat->view.pane.cursor);
    app_notice(seat->app, "Moved the player.%s", seat_note_on_kept_game(seat));
}

static void experiment(Seat *seat, void (*change)(Seat *seat)) {
    if (!may_experiment(seat))
        return;
    Problems problems = {0};
    match_keep_before_change(seat->match, &problems);
    change(seat);
    match_mark_tampered(seat->match);
    app_notice_problems(seat->app, &problems);
}

static void zoom(Pane *pane, int way) {
    pane_set_zoom(pane, int_clamp(pane->zoom + way, MIN_PANE_ZOOM, MAX_PANE_ZOOM));
}

// Through each pathfinder that searches differently from the soldier's own, and then none.
static void compare_next(Seat *seat) {
    Pane *pane = &seat->view.pane;
    const Pathfinder *own = pane->path_debug.own.pathfinder;
    const Pathfinder *next =
        pane->compared && shows_search(seat) ? pane->compared + 1 : PATHFINDERS;
    while (next->name && (next->tuned || (own && next->search == own->search)))
        next++;
    pane->compared = next->name ? next : NULL;
    if (!shows_search(seat))
        toggle_layer(seat, LAYER_SEARCH);
    pane->wave = PANE_WHOLE_SEARCH;
    app_clear_notice(seat->app);
}

static void set_cursor(Seat *seat, bool on) {
    seat->view.pane.has_cursor = on;
    seat->view.pane.follows = !on;
    held_keys_stop(&seat->keys);
}

static void act_on_time(Seat *seat, Action action) {
    const int64_t second = seat_world(seat)->tick_rate;
    switch (action) {
    case ACTION_FREEZE: freeze(seat, !seat->match->clock.frozen); break;
    case ACTION_STEP_FORWARD: step(seat, +1); break;
    case ACTION_STEP_BACK: step(seat, -1); break;
    case ACTION_SKIP_FORWARD: skip(seat, +1); break;
    case ACTION_REWIND: skip(seat, -1); break;
    case ACTION_LEAP_FORWARD: seek_by(seat, LEAP_SECONDS * second); break;
    case ACTION_LEAP_BACK: seek_by(seat, -LEAP_SECONDS * second); break;
    case ACTION_SLOW:
        seat->match->clock.slowdown = (seat->match->clock.slowdown + 1) % (MAX_SLOWDOWN + 1);
        break;
    case ACTION_RUN_UNTIL:
        freeze(seat, false);
        seat->breakpoint.is_set = seat->view.pane.pinned = true;
        break;
    default: break;
    }
}

// What the action would make a ranked game.
static Practice cost_of(const Seat *seat, Action action) {
    const bool steps_search = shows_search(seat) && path_debug_waves(&seat->view.pane.path_debug);
    const Practice looking = match_hides_unseen(seat->match) ? PRACTICE_LOOKED : PRACTICE_NONE;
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
    case ACTION_TELEPORT: return seat->view.pane.has_cursor ? PRACTICE_CHANGED : PRACTICE_NONE;
    default: return looking;
    }
}

static bool only_looks(const Seat *seat, Action action, Practice cost) {
    const bool steps_search = shows_search(seat) && path_debug_waves(&seat->view.pane.path_debug) &&
                              pane_keys_repeats(action) && action != ACTION_LEAP_FORWARD;
    return cost == PRACTICE_LOOKED || (!cost && (!pane_keys_moves_time(action) || steps_search));
}

static bool is_allowed(Seat *seat, Action action) {
    const Practice cost = cost_of(seat, action);
    if (match_is_in_party(seat->match) && !only_looks(seat, action, cost)) {
        app_notice(seat->app,
                   "The world and its time are the whole party's, so the pane only looks.");
        return false;
    }
    if (cost != PRACTICE_LOOKED || !seat->match->mirror)
        return !cost || seat_may_end_try(seat, (Question){QUESTION_ACTION, cost, action});
    app_notice(seat->app, "This game is ranked, so the pane shows only the player's map.");
    return false;
}

void pane_keys_act(Seat *seat, Action action) {
    Pane *pane = &seat->view.pane;
    pane_settle(pane, seat_world(seat));
    if (!is_allowed(seat, action))
        return;
    app_clear_notice(seat->app); // with time stopped, it would not go by itself
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (LAYER_ACTIONS[layer] == action)
            toggle_layer(seat, layer);
    switch (action) {
    case ACTION_NEXT_BODY: pane_choose_next(pane, seat_world(seat), +1); break;
    case ACTION_PREVIOUS_BODY: pane_choose_next(pane, seat_world(seat), -1); break;
    case ACTION_NEXT_PAIR: pane->pair++; break;
    case ACTION_PAGE: pane->page = (pane->page + 1) % PAGE_COUNT; break;
    case ACTION_LAYOUT:
        pane->layout = pane_next_layout(pane, seat->app->frame.width, seat->app->frame.height);
        break;
    case ACTION_ZOOM_IN: zoom(pane, +1); break;
    case ACTION_ZOOM_OUT: zoom(pane, -1); break;
    case ACTION_WHOLE_WORLD: pane_set_zoom(pane, PANE_ZOOM_WORLD); break;
    case ACTION_PATHFINDER: switches_turn(seat, ENGINE_PATHFINDER); break;
    case ACTION_BROAD_PHASE: switches_turn(seat, ENGINE_SCAN); break;
    case ACTION_SUBSTEPS: switches_turn(seat, ENGINE_NO_SUBSTEPS); break;
    case ACTION_STALE_GRID: switches_turn(seat, ENGINE_STALE_GRID); break;
    case ACTION_COMPARE: compare_next(seat); break;
    case ACTION_CURSOR: set_cursor(seat, !pane->has_cursor); break;
    case ACTION_FOLLOW:
        set_cursor(seat, false);
        pane_set_zoom(pane, PANE_ZOOM_AUTO);
        break;
    case ACTION_BLOCK: experiment(seat, toggle_block); break;
    case ACTION_TELEPORT: experiment(seat, teleport); break;
    case ACTION_OVERLAY: seat->view.overlay = !seat->view.overlay; break;
    default: act_on_time(seat, action); break;
    }
}

void pane_keys_move_cursor(Seat *seat, Heading heading, bool far) {
    Pane *pane = &seat->view.pane;
    // At the usual zoom a row is two cells, and the cursor must be able to stand on each.
    const double step = pane->zoom ? ldexp(1, -pane->zoom) : NAV_CELL_UNITS;
    const double units = far ? FAR_CURSOR_STEPS * step : step;
    pane->cursor =
        aabb_clamp(seat_world(seat)->level->bounds,
                   vec_add(pane->cursor, vec_scale((Vec){heading.dx, heading.dy}, units)));
}

// A click on a body chooses it; one on open ground puts the cursor there.
void pane_keys_mouse(Seat *seat, const ScreenInput *input) {
    Pane *pane = &seat->view.pane;
    if (match_hides_unseen(seat->match))
        return;
    app_clear_notice(seat->app);
    if (input->kind == INPUT_WHEEL) {
        zoom(pane, -input->y);
        return;
    }
    const bool in_pane = rect_holds(pane->map_area, input->x, input->y);
    const Rect area = in_pane ? pane->map_area : seat->view.picture;
    if (!rect_holds(area, input->x, input->y))
        return;
    const Vec point = camera_unproject(in_pane ? &pane->camera : &seat->view.camera,
                                       input->x - area.x, input->y - area.y);
    if (!pane_choose_at(pane, seat_world(seat), point) || pane->has_cursor) {
        set_cursor(seat, true);
        pane->cursor = aabb_clamp(seat_world(seat)->level->bounds, point);
    }
}

bool pane_keys_take_in_menu(Seat *seat, const KeyPress *press) {
    if (press->in[KEYS_GAME] == ACTION_DEBUG) {
        seat_set_pane(seat, !seat->view.pane_open);
        return false;
    }
    const Action action = press->in[KEYS_DEBUG];
    if (!seat->view.pane_open || action == ACTION_NONE)
        return false;
    if (!match_is_in_party(seat->match))
        seat->match->clock.frozen = seat->match->was_stopped = true;
    pane_keys_act(seat, action);
    return true;
}
