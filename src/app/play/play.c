#include "arpg/app/play/play.h"

#include "arpg/app/play/run_until.h"
#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/npc.h"
#include "arpg/host/daily.h"

#include <string.h>

static const double STUCK_SECONDS = 0.15;
enum { AUTOSAVE_SECONDS = 30, KIOSK_HISTORY_BYTES = 4 << 20 };
// Pauses add up, and each two seconds of play take one away.
enum { SECONDS_A_PAUSE = 2, PAUSES_TO_WARN = 6, PAUSES_TO_MARK = 10 };

void play_init(Play *play, App *app) {
    *play = (Play){.app = app};
    view_init(&play->view);
}

void play_stop_sharing(Play *play) {
    broadcast_end(&play->sharing.broadcast);
    feed_close(&play->watching.feed);
    ghost_free(&play->ghost);
    play->sharing = (Sharing){0};
    play->watching = (Watching){0};
}

void play_free(Play *play) {
    play_stop_sharing(play);
    audit_free(&play->audit);
    session_free(&play->session);
    view_free(&play->view);
    buffer_free(&play->status);
    buffer_free(&play->hints);
    array_free(&play->answers);
}

void play_apply_settings(Play *play) {
    const App *app = play->app;
    const int zoom = play->zoom ? play->zoom : app_setting(app, SETTING_ZOOM);
    play->view.zoom = zoom ? 1 << (zoom - 1) : 0;
    play->view.jumps = app->scrolls_in_jumps;
    if (play->keys.mode != app->input_mode)
        play->keys = (HeldKeys){.mode = app->input_mode};
    play->app->pane_has_keys = play->view.pane_open || play->session.is_replay;
    play->app->pane_has_mouse = play->view.pane_open;
    play->view.hides_hints = app_setting(app, SETTING_HINTS) == SWITCH_OFF;
}

void play_set_pane(Play *play, bool open) {
    Pane *pane = &play->view.pane;
    play->view.pane_open = open;
    if (open && !pane->pinned)
        pane->body = pane->soldier = NO_BODY;
    if (play->session.run)
        play_world(play)->event_log = open ? &pane->events : NULL;
    if (open)
        session_keep_history(&play->session);
    else if (!play->session.is_replay)
        play->time = (TimeControl){0}; // without the pane, no key could start time again
    play_apply_settings(play);
}

void play_show_session(Play *play) {
    const Options *options = play->app->options;
    const World *world = play_world(play);
    const char *layers = options->layers ? options->layers : world->level->lesson_layers;
    Pane *pane = &play->view.pane;
    play_stop_sharing(play);
    play->session.history.max_bytes = options->kiosk ? KIOSK_HISTORY_BYTES : 0;
    pane_free(pane);
    pane_init(pane, play->view.player);
    pane->layout = (PaneLayout)options->layout;
    if (layers)
        layers_parse(layers, &pane->layers);
    if (options->compared)
        pane->layers = (pane->layers & ~(Layers)EXPLAINING_LAYERS) | 1U << LAYER_SEARCH;
    pane->compared = options->compared;
    const char *zoom_text = options->zoom ? options->zoom : world->level->lesson_zoom;
    int zoom = 0;
    if (zoom_text && pane_zoom_parse(zoom_text, &zoom))
        pane_set_zoom(pane, zoom);
    for (int index = world->entities.count - 1; options->has_body && index >= 0; index--)
        if (world_peek(world, index)->spec->id == options->body)
            pane->body = index;
    pane->pinned = pane->body != NO_BODY;
    pane_keep_up(pane, world);
    play->view.camera = (Camera){0};
    play->time = (TimeControl){0};
    play->command = (Command){0};
    play->unsaved_ticks = 0;
    play->told_of_no_save = play->was_stopped = false;
    play->keeps_full_speed = play->has_unspent_try = false;
    play->question = (Question){0};
    play->asked_at = 0;
    held_keys_stop(&play->keys);
    play_set_pane(play, options->debug || world->level->lesson_layers);
}

void play_store(Play *play) {
    Problems problems = {0};
    session_store(&play->session, &problems);
    app_notice_problems(play->app, &problems);
    play->unsaved_ticks = 0;
}

const char *play_note_on_kept_game(const Play *play) {
    return play->session.slot.path.size ? " The game from before is kept: see Saved games." : "";
}

void play_hold_try(Play *play) {
    play->session.is_held = play->has_unspent_try = true;
    app_notice(play->app,
               "Your first move starts your one ranked try of %s. {quit} leaves it unused.",
               play->session.recording.daily.text);
}

bool play_spend_try(Play *play, Problems *problems) {
    Session *session = &play->session;
    if (!play->has_unspent_try)
        return true;
    if (strcmp(session->recording.daily.text, daily_today().text) != 0)
        return problems_refuse(problems, "arpg",
                               "a new day has begun; leave, and open its dungeon");
    if (progress_state(&session->progress) != PROGRESS_UNKNOWN)
        return problems_refuse(problems, "arpg", "another login has started your ranked try");
    Problems trouble = {0};
    session->is_held = false;
    session->is_held = !session_store(session, &trouble) ||
                       progress_state(&session->progress) != PROGRESS_UNDER_WAY;
    play->has_unspent_try = session->is_held;
    if (session->is_held) {
        progress_forget(&session->progress);
        problems_refuse(problems, "arpg",
                        "your ranked try is still unused, as it could not be saved: %s",
                        problems_first_cause(&trouble));
    } else {
        app_clear_notice(play->app);
        problems_move(problems, &trouble);
    }
    problems_free(&trouble);
    return !session->is_held;
}

// A question stops time too, so a key may raise one no more often than a pause is free.
static bool may_ask(Play *play) {
    const World *world = play_world(play);
    const int64_t since = world->tick - play->asked_at;
    if (play->asked_at && since && !play->time.frozen &&
        since < (int64_t)SECONDS_A_PAUSE * world->tick_rate)
        return false;
    play->asked_at = world->tick;
    return true;
}

bool play_may_end_try(Play *play, Question question) {
    if (!session_is_ranked(&play->session))
        return true;
    if (play->has_unspent_try) // practice now would show the dungeon, and leave the try for later
        play_hold_try(play);
    else if (question.kind != QUESTION_ACTION || may_ask(play))
        play->question = question;
    else
        app_notice(play->app, "That key would end your ranked try. In a moment it will ask again.");
    return false;
}

bool play_hides_unseen(const Play *play) {
    return play->watching.playing.hides_unseen ||
           (session_is_ranked(&play->session) && play_world(play)->level->one_life);
}

int play_speed(const Play *play) {
    const int speed = app_setting(play->app, SETTING_SPEED);
    return session_is_ranked(&play->session) ? int_max(100, speed) : speed;
}

bool play_is_running(const Play *play) {
    return !play->time.frozen && !play->speaker && !play->outcome_is_due && !play->question.kind;
}

// A run ends at a wall that stands in its way, or wherever else the player gets no further.
static void end_run_if_blocked(Play *play, Vec before) {
    World *world = play_world(play);
    const Entity *link = play_player(play)->entity;
    const Vec way = vec_toward((Vec){0, 0}, (Vec){play->keys.heading.dx, play->keys.heading.dy});
    const bool advanced = vec_dot(vec_sub(entity_position(link), before), way) * world->tick_rate >
                          link->actor->motion.speed_limit / 4;
    play->stuck_ticks = advanced ? 0 : play->stuck_ticks + 1;
    bool blocked = play->stuck_ticks > STUCK_SECONDS * world->tick_rate;
    ARRAY_EACH (const Contact, contact, &link->body->contacts)
        blocked |= physics_body(&world->physics, contact->other)->type == BODY_STATIC &&
                   vec_dot(contact->overlap.axis, way) > 0.5;
    const bool slides =
        world->rules.slides_round_corners &&
        (advanced || vec_length(actor_way_round_corner(world, link, LINK_SLIDE_UNITS)) > 0);
    if (blocked && !slides && !play->time.frozen)
        held_keys_end_run(&play->keys);
}

static void advance(Play *play) {
    Session *session = &play->session;
    if (session->is_replay) {
        session_seek(session, play_world(play)->tick + 1);
        play->time.frozen |= !session_is_in_past(session) && !play_is_watching(play);
    } else {
        session_step(session, &play->command);
    }
    play->command = (Command){0};
}

static void advance_until_event(Play *play) {
    Watch watch = watch_begin(play_world(play), play->view.pane.body);
    advance(play);
    const char *event = watch_end(&watch, play_world(play));
    if (!event)
        return;
    play->time.until_event = false;
    play->time.frozen = true;
    app_notice(play->app, "Stopped at %s.", event);
}

static double seconds_before_outcome(const Play *play) {
    const bool shows_dawn =
        play_world(play)->outcome == OUTCOME_WON && play_player(play)->journal.show == SHOW_DAWN;
    return shows_dawn ? MOMENT_SECONDS : 0.5;
}

void play_run_command(Play *play) {
    App *app = play->app;
    const World *world = play_world(play);
    const Vec before = player_position(play_player(play));
    const int health = play_player(play)->entity->actor->health;
    const Outcome outcome = world->outcome;
    play->speaker = NULL;
    if (play->time.frozen || play->time.slowdown || play_speed(play) < 100)
        session_mark_practice(&play->session, PRACTICE_SLOWED);
    if (play->time.until_event && play->view.pane.body != NO_BODY)
        advance_until_event(play);
    else
        advance(play);
    app->rings |= app_setting(app, SETTING_BELL) == SWITCH_ON &&
                  (play_player(play)->entity->actor->health < health ||
                   (world->outcome == OUTCOME_WON && outcome != OUTCOME_WON));
    if (play->keys.running)
        end_run_if_blocked(play, before);

    const Canvas canvas = app_canvas(app);
    view_track(&play->view, &canvas, world);
    app->dirty = true;
    app->notice.seconds -= 1.0 / world->tick_rate;
    if (app->notice.seconds <= 0)
        app_clear_notice(app);
    if (++play->unsaved_ticks >= (int64_t)AUTOSAVE_SECONDS * world->tick_rate ||
        session_needs_first_save(&play->session))
        play_store(play);
    // Time alone can end a try: a day's board closes, and a game can be too long.
    if (session_is_ranked(&play->session) && world->tick % world->tick_rate == 0 &&
        session_judge(&play->session).practice)
        app_notice(app, "This game is practice now, since %s.", session_judge(&play->session).why);
    if (world->outcome == OUTCOME_PLAYING)
        play->ticks_since_outcome = 0;
    else if (!play->session.is_replay)
        play->outcome_is_due =
            ++play->ticks_since_outcome > seconds_before_outcome(play) * world->tick_rate;
}

void play_find_speaker(Play *play) {
    const World *world = play_world(play);
    const Player *player = play_player(play);
    const Command *command = &play->command;
    const Facing facing = facing_after(player->entity->actor->facing, command->dx, command->dy);
    const Entity *npc =
        command->interact ? link_listener(world, player, facing, &play->view.scene.scratch) : NULL;
    if (!npc)
        return;
    Dialog dialog;
    dialog_open(&dialog, npc_dialog(npc), world, player);
    play->speaker = dialog.page ? npc : NULL;
}

// Stopping time again and again is slow motion by other means.
static void count_pause(Play *play) {
    const World *world = play_world(play);
    const int64_t cost = (int64_t)SECONDS_A_PAUSE * world->tick_rate;
    int64_t *calm_at = &play->session.progress.head.calm_at;
    const int64_t before = *calm_at > world->tick ? *calm_at - world->tick : 0;
    *calm_at = world->tick + before + cost;
    if (before + cost > PAUSES_TO_MARK * cost) {
        session_mark_practice(&play->session, PRACTICE_SLOWED);
        app_notice(play->app, "This game is practice now, since it was paused so often.");
    } else if (before <= PAUSES_TO_WARN * cost && before + cost > PAUSES_TO_WARN * cost) {
        play->question = (Question){QUESTION_PAUSES, PRACTICE_SLOWED, ACTION_NONE};
    }
}

static bool is_a_move(const Command *command) {
    return command->dx || command->dy || command_has_any_button(command);
}

// Whether the next tick can run with the game still ranked. If not, it may have set a question.
static bool may_run_ranked(Play *play) {
    if (play->has_unspent_try) {
        Problems problems = {0};
        const bool begins = is_a_move(&play->command) && play_spend_try(play, &problems);
        app_notice_problems(play->app, &problems);
        if (!begins) {
            if (!play->app->notice.text.size)
                play_hold_try(play);
            held_keys_stop(&play->keys);
            play->command = (Command){.engine = play->command.engine};
            return false;
        }
    }
    if (!engine_change_is_empty(play->command.engine))
        play->question = (Question){QUESTION_SWITCH, PRACTICE_CHANGED, ACTION_NONE};
    else if (app_setting(play->app, SETTING_SPEED) < 100 && !play->keeps_full_speed)
        play->question = (Question){QUESTION_SPEED, PRACTICE_SLOWED, ACTION_NONE};
    else if (play->was_stopped)
        count_pause(play);
    play->was_stopped = false;
    return !play->question.kind;
}

void play_tick(Play *play, double time) {
    const Heading heading = held_keys_take(&play->keys, time);
    play->command.dx = heading.dx;
    play->command.dy = heading.dy;
    if (session_is_ranked(&play->session) && !may_run_ranked(play))
        return;
    if (!play->session.is_replay)
        play_find_speaker(play);
    if (!play->speaker)
        play_run_command(play);
}
