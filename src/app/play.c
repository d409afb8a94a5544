// Keys and ticks during play.
#include "arpg/app/app.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/soldier.h"

static const double KEY_REPEAT_SECONDS = 0.1;
static const double STUCK_SECONDS = 0.15;
enum { AUTOSAVE_SECONDS = 30 };

Action app_action(const App *app, KeySection section, const KeyEvent *event) {
    const Action action = keymap_find(&app->config.settings.keymap, section, event->key);
    return action != ACTION_NONE ? action
                                 : keymap_find(&app->config.settings.keymap, section, event->latin);
}

bool play_is_running(const App *app) {
    return app->mode == MODE_PLAY && !app->time.frozen;
}

// A held attack key would restart the swing so often that the blade never came round.
static void attack(App *app, const KeyEvent *event, double now) {
    const bool repeated =
        event->phase == KEY_REPEATED || now - app->last_attack_key_at < KEY_REPEAT_SECONDS;
    app->command.attack |= !repeated || !world_peek(app_world(app), app_world(app)->sword)->present;
    app->last_attack_key_at = now;
    held_keys_swing(&app->held_keys, now);
}

static void next_zoom(App *app) {
    app->zoom = app->view.camera.rows_per_unit >= 4 ? 1 : (int)app->view.camera.rows_per_unit + 1;
    app_apply_settings(app);
}

static void act(App *app, Action action) {
    switch (action) {
    case ACTION_STOP: held_keys_stop(&app->held_keys); break;
    case ACTION_INTERACT: app->command.interact = true; break;
    case ACTION_INVENTORY: app_enter(app, MODE_INVENTORY); break;
    case ACTION_MAP: app_enter(app, MODE_ATLAS); break;
    case ACTION_ZOOM: next_zoom(app); break;
    case ACTION_PAUSE: app_enter(app, MODE_PAUSE); break;
    case ACTION_DEBUG: debug_set_pane(app, !app->view.pane_open); break;
    case ACTION_OVERLAY: app->view.overlay = !app->view.overlay; break;
    case ACTION_HELP: app_enter(app, MODE_HELP); break;
    case ACTION_QUIT: app->done = true; break;
    default: break;
    }
}

static void steer(App *app, const KeyEvent *event, Heading heading, bool runs, double now) {
    if (app->view.pane_open && app->view.pane.has_cursor)
        debug_move_cursor(app, heading, runs);
    else if (event->phase == KEY_REPEATED && runs && app->held_keys.held_count)
        return; // Shift went down while he was already walking
    else if (runs || (app->time.frozen && app->held_keys.mode != INPUT_RELEASE))
        held_keys_run(&app->held_keys,
                      heading); // with time stopped, a direction waits for the steps
    else
        held_keys_press(&app->held_keys, heading, event->physical, now);
    app->stuck_ticks = 0;
}

void play_key(App *app, const KeyEvent *event, double now) {
    const Action debug = app_action(app, KEYS_DEBUG, event);
    const bool moves_time = debug >= ACTION_FREEZE && debug != ACTION_NONE;
    if (debug != ACTION_NONE && (app->view.pane_open || (app->session.is_replay && moves_time))) {
        if (event->phase == KEY_PRESSED ||
            (debug >= ACTION_STEP_FORWARD && debug <= ACTION_LEAP_BACK))
            debug_act(app, debug);
        return;
    }
    const Action action = app_action(app, KEYS_GAME, event);
    const KeyEvent unshifted = {.key = key_unshifted(event->key),
                                .latin = key_unshifted(event->latin)};
    const Heading heading =
        heading_of(action != ACTION_NONE ? action : app_action(app, KEYS_GAME, &unshifted));
    if (heading.dx || heading.dy) {
        steer(app, event, heading, action == ACTION_NONE, now);
    } else if (action == ACTION_ATTACK) {
        attack(app, event, now);
    } else if (action == ACTION_INTERACT && app->view.pane_open && app->view.pane.has_cursor) {
        pane_choose_at(&app->view.pane, app_world(app), app->view.pane.cursor);
    } else if (event->phase == KEY_PRESSED) {
        held_keys_end_run(&app->held_keys);
        act(app, action);
    }
}

// A run ends at a wall that stands in its way, or wherever else he gets no further.
static void end_run_if_blocked(App *app, Vec before) {
    const World *world = app_world(app);
    const Body *link = world_peek(world, world->link);
    const Vec way =
        vec_toward((Vec){0, 0}, (Vec){app->held_keys.heading.dx, app->held_keys.heading.dy});
    const bool advanced = vec_dot(vec_sub(body_position(link), before), way) * world->tick_rate >
                          link->actor->speed_limit / 4;
    app->stuck_ticks = advanced ? 0 : app->stuck_ticks + 1;
    bool blocked = app->stuck_ticks > STUCK_SECONDS * world->tick_rate;
    ARRAY_EACH (const Contact, contact, &link->actor->contacts)
        blocked |= body_solidity(world_peek(world, contact->other)) == SOLID_STATIC &&
                   vec_dot(contact->overlap.axis, way) > 0.5;
    if (blocked && !app->time.frozen)
        held_keys_end_run(&app->held_keys);
}

// What "run until" waits to see change: the body's state, and what it touches.
typedef struct Watched {
    int state;
    IntArray touched;
} Watched;

static int state_of(const Body *body) {
    const Soldier *soldier = body->actor ? body->actor->soldier : NULL;
    if (!body->present)
        return -1;
    return soldier ? (int)(soldier->state * 4 + soldier->phase)
                   : body->actor && body->actor->frozen;
}

// Statics and triggers keep no contacts, so this asks those who do.
static void list_touching(const World *world, int index, IntArray *touching) {
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, mover, &world->turns[phase])
            ARRAY_EACH (const Contact, contact, &world_peek(world, *mover)->actor->contacts)
                if (*mover == index || contact->other == index)
                    array_push(touching, *mover == index ? contact->other : *mover);
}

static Watched watch(const App *app) {
    Watched watched = {.state = state_of(world_peek(app_world(app), app->view.pane.body))};
    list_touching(app_world(app), app->view.pane.body, &watched.touched);
    return watched;
}

static void stop_on_event(App *app, const Watched *before) {
    Watched now = watch(app);
    bool new_contact = false;
    ARRAY_EACH (const int, other, &now.touched) {
        bool known = false;
        ARRAY_EACH (const int, old, &before->touched)
            known |= *old == *other;
        new_contact |= !known;
    }
    if (new_contact || now.state != before->state) {
        app->time.until_event = false;
        app->time.frozen = true;
        app_notice(app, "Stopped at %s.", new_contact ? "a new contact" : "a change of state");
    }
    array_free(&now.touched);
}

static void advance(App *app) {
    Session *session = &app->session;
    if (session->is_replay) {
        session_seek(session, app_world(app)->tick + 1);
        app->time.frozen |= !session_is_in_past(session);
    } else {
        session_step(session, &app->command);
    }
    app->command = (Command){0};
}

static void run_command(App *app) {
    const World *world = app_world(app);
    const Vec before = world_link_position(world);
    const bool watching = app->time.until_event && app->view.pane.body != NO_BODY;
    Watched watched = watching ? watch(app) : (Watched){0};
    advance(app);
    if (watching)
        stop_on_event(app, &watched);
    array_free(&watched.touched);
    if (app->held_keys.running)
        end_run_if_blocked(app, before);

    const Canvas screen = app_canvas(app);
    view_track(&app->view, &screen, world);
    app->dirty = true;
    app->notice_seconds -= 1.0 / world->tick_rate;
    if (app->notice_seconds <= 0)
        buffer_truncate(&app->notice, 0);
    if (++app->unsaved_ticks >= (int64_t)AUTOSAVE_SECONDS * world->tick_rate)
        app_store(app);
    if (world->outcome != OUTCOME_PLAYING && !app->session.is_replay &&
        ++app->ticks_since_outcome > world->tick_rate / 2)
        app_enter(app, world->outcome == OUTCOME_WON ? MODE_WON : MODE_LOST);
    if (world->outcome == OUTCOME_PLAYING)
        app->ticks_since_outcome = 0;
}

bool play_open_dialog(App *app) {
    const World *world = app_world(app);
    const Facing facing = facing_after(world_peek(world, world->link)->actor->facing,
                                       app->command.dx, app->command.dy);
    const int npc =
        app->command.interact ? link_listener(world, facing, &app->view.scene.scratch) : NO_BODY;
    if (npc == NO_BODY)
        return false;
    dialog_open(&app->dialog, world, npc);
    if (app->dialog.page)
        app_enter(app, MODE_DIALOG);
    return app->dialog.page != NULL;
}

void play_tick(App *app, double time) {
    const Heading heading = held_keys_take(&app->held_keys, time);
    app->command.dx = heading.dx;
    app->command.dy = heading.dy;
    if (app->session.is_replay || !play_open_dialog(app))
        run_command(app);
}

void play_answer(App *app, int choice) {
    if (choice) {
        app->command.choices[app->command.choice_count++] = (uint8_t)choice;
        dialog_choose(&app->dialog, choice);
        app->row = 0;
    }
    if (choice && app->dialog.page && app->command.choice_count < MAX_CHOICES)
        return;
    app_enter(app, MODE_PLAY);
    run_command(app);
}

void play_retry(App *app) {
    app_enter(app, MODE_PLAY);
    app->command = (Command){.retry = true};
    run_command(app);
}
