#include "app/seat/seat.h"

#include "app/app.h"
#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/party.h"
#include "arpg/game/story/dialog.h"
#include "arpg/match/ranking.h"
#include "arpg/match/saving.h"
#include "arpg/match/ticking.h"

static const double STUCK_SECONDS = 0.2; // longer than it takes to slide into a doorway
static const double FOLLOW_SECONDS = 0.15;
static const double PARTY_LAG_SECONDS = 0.03; // from a command to its effect on the copy
enum { KIOSK_HISTORY_BYTES = 4 << 20 };

void seat_free(Seat *seat) {
    view_free(&seat->view);
    buffer_free(&seat->status);
    buffer_free(&seat->hints);
    array_free(&seat->answers);
    order_free(&seat->order);
    array_free(&seat->breakpoint.touching);
}

void seat_apply_settings(Seat *seat) {
    const App *app = seat->app;
    const int zoom = seat->zoom ? seat->zoom : app_setting(app, SETTING_ZOOM);
    seat->view.zoom = zoom ? 1 << (zoom - 1) : 0;
    seat->view.jumps = app->scrolls_in_jumps;
    if (seat->keys.mode != app->input_mode)
        seat->keys = (HeldKeys){.mode = app->input_mode};
    seat->match->clock.percent = app_setting(app, SETTING_SPEED);
    seat->view.hides_hints = app_setting(app, SETTING_HINTS) == SWITCH_OFF;
}

void seat_set_pane(Seat *seat, bool open) {
    Pane *pane = &seat->view.pane;
    seat->view.pane_open = open;
    if (open && !pane->pinned)
        pane->body = pane->soldier = NO_BODY;
    if (seat->match->run)
        seat_world(seat)->event_log = open ? &pane->events : NULL;
    if (open && !match_is_in_party(seat->match))
        match_keep_history(seat->match);
    if (open) {
        app_notice_lost_pane_keys(seat->app);
    } else if (!seat->match->is_replay) { // without the pane, no key could start time again
        seat->match->clock.frozen = seat->breakpoint.is_set = false;
        seat->match->clock.slowdown = 0;
        seat->search = (SearchShow){0};
    }
    seat_apply_settings(seat);
}

static void set_up_pane(Seat *seat) {
    const Options *options = seat->app->options;
    const World *world = seat_world(seat);
    const char *layers = options->layers ? options->layers : world->level->lesson_layers;
    Pane *pane = &seat->view.pane;
    pane_free(pane);
    pane_init(pane, seat->view.player);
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
}

void seat_follow(Seat *seat, int player) {
    const World *world = seat_world(seat);
    seat->followed = player;
    seat->view.player = seat->view.pane.player =
        party_has(world, player) ? player : party_first(world)->number;
}

void seat_note_jump(Seat *seat) {
    path_debug_free(&seat->view.pane.path_debug);
    seat_follow(seat, seat->followed);
}

bool seat_is_at_lesson(const Seat *seat) {
    const Match *match = seat->match;
    return seat_world(seat)->level->lesson && !match->is_replay && !match->mirror &&
           !match->is_test;
}

void seat_take(Seat *seat) {
    Match *match = seat->match;
    const Options *options = seat->app->options;
    const int own = match->mirror ? match->mirror->player : party_first(seat_world(seat))->number;
    seat->hooks.player = match->is_replay ? NO_PLAYER : own;
    seat_follow(seat, options->player ? options->player - 1 : int_max(0, own));
    match_add_seat(match, &seat->hooks);
    match->history.max_bytes = options->kiosk ? KIOSK_HISTORY_BYTES : 0;
    set_up_pane(seat);
    seat->view.camera = (Camera){0};
    seat->search = (SearchShow){0};
    seat->command = (Command){0};
    seat->question = (Question){0};
    seat->speaker = NULL;
    seat->breakpoint.is_set = seat->told_of_no_save = seat->keeps_full_speed = false;
    seat->asked_at = 0;
    seat->outcome_is_due = false;
    seat->stops_after_tick = seat_is_at_lesson(seat);
    seat_stop(seat);
    seat_set_pane(seat, options->debug || seat_world(seat)->level->lesson_layers);
}

void seat_store(Seat *seat) {
    Problems problems = {0};
    match_store(seat->match, &problems);
    app_notice_problems(seat->app, &problems);
}

const char *seat_note_on_kept_game(const Seat *seat) {
    return seat->match->slot.path.size ? " The game from before is kept: see Saved games." : "";
}

void seat_tell_of_unspent_try(Seat *seat) {
    app_notice(seat->app,
               "Your first move starts your one ranked try of %s. {quit} leaves it unused.",
               seat->match->recording.daily.text);
}

void seat_tell_of_practice(Seat *seat) {
    const Standing standing = match_judge(seat->match);
    if (standing.practice && match_has_board(seat->match))
        app_notice(seat->app, "This game is practice, since %s.", standing.why);
}

// A question stops time too, so a key may raise one no more often than a pause is free.
static bool may_ask(Seat *seat) {
    const World *world = seat_world(seat);
    const int64_t since = world->tick - seat->asked_at;
    if (seat->asked_at && since && !seat->match->clock.frozen &&
        since < (int64_t)SECONDS_A_PAUSE * world->tick_rate)
        return false;
    seat->asked_at = world->tick;
    return true;
}

bool seat_may_end_try(Seat *seat, Question question) {
    if (!match_is_ranked(seat->match))
        return true;
    // Practice now would show the dungeon, and leave the try for later.
    if (seat->match->hold == HOLD_UNSPENT_TRY)
        seat_tell_of_unspent_try(seat);
    else if (question.kind != QUESTION_ACTION || may_ask(seat))
        seat->question = question;
    else
        app_notice(seat->app, "That key would end your ranked try. In a moment it will ask again.");
    return false;
}

// A run ends at a wall that stands in its way, or wherever else the player gets no further.
static void end_run_if_blocked(Seat *seat, Vec before) {
    World *world = seat_world(seat);
    const Entity *link = seat_player(seat)->entity;
    const Vec way = vec_toward((Vec){0, 0}, (Vec){seat->keys.heading.dx, seat->keys.heading.dy});
    const bool advanced = vec_dot(vec_sub(entity_position(link), before), way) * world->tick_rate >
                          link->actor->motion.speed_limit / 4;
    seat->stuck_ticks = advanced ? 0 : seat->stuck_ticks + 1;
    const bool is_stuck = seat->stuck_ticks > STUCK_SECONDS * world->tick_rate;
    bool blocked = false;
    ARRAY_EACH (const Contact, contact, &link->body->contacts)
        blocked |= physics_body(&world->physics, contact->other)->type == BODY_STATIC &&
                   vec_dot(contact->overlap.axis, way) > 0.5;
    // Where the player slides round corners, touching a wall says nothing of whether the run is
    // over.
    const bool is_over = world->rules.slides_round_corners ? is_stuck : blocked || is_stuck;
    if (is_over && !seat->match->clock.frozen)
        held_keys_end_run(&seat->keys);
}

static void check_breakpoint(Seat *seat) {
    const char *event = breakpoint_check(&seat->breakpoint, seat_world(seat));
    if (!event)
        return;
    seat->breakpoint.is_set = false;
    seat->match->clock.frozen = true;
    app_notice(seat->app, "Stopped at %s.", event);
}

static double seconds_before_outcome(const Seat *seat) {
    const bool shows_dawn =
        seat_world(seat)->outcome == OUTCOME_WON && seat_player(seat)->journal.show == SHOW_DAWN;
    return shows_dawn ? MOMENT_SECONDS : 0.5;
}

static void forget_outcome(Seat *seat) {
    seat->ticks_since_outcome = 0;
    seat->outcome_is_due = false;
}

static void after_tick(SeatHooks *hooks, const TickReport *report) {
    Seat *seat = (Seat *)hooks;
    App *app = seat->app;
    const World *world = seat_world(seat);
    seat_follow(seat, seat->followed);
    if (seat->breakpoint.is_set && seat->view.pane.body != NO_BODY)
        check_breakpoint(seat);
    seat->match->clock.frozen |= seat->stops_after_tick && seat->view.pane_open;
    seat->stops_after_tick = false;
    app->rings |= app_setting(app, SETTING_BELL) == SWITCH_ON &&
                  (seat_player(seat)->entity->actor->health < seat->before_tick.health ||
                   (world->outcome == OUTCOME_WON && seat->before_tick.outcome != OUTCOME_WON));
    if (seat->keys.running)
        end_run_if_blocked(seat, seat->before_tick.position);

    const Canvas canvas = app_canvas(app);
    view_track(&seat->view, &canvas, world);
    app->dirty = true;
    app->notice.seconds -= 1.0 / world->tick_rate;
    if (app->notice.seconds <= 0)
        app_clear_notice(app);
    app_notice_first_problem(app, &report->problems);
    if (report->lapse.practice)
        app_notice(app, "This game is practice now, since %s.", report->lapse.why);
    if (world->outcome == OUTCOME_PLAYING)
        forget_outcome(seat);
    else if (hooks->player != NO_PLAYER)
        seat->outcome_is_due =
            ++seat->ticks_since_outcome > seconds_before_outcome(seat) * world->tick_rate;
}

void seat_find_speaker(Seat *seat) {
    const World *world = seat_world(seat);
    const Player *player = seat_player(seat);
    const Command *command = &seat->command;
    const Facing facing = link_facing_after(world, player, command);
    const Entity *npc =
        command->interact ? link_listener(world, player, facing, &seat->view.scene.scratch) : NULL;
    if (!npc)
        return;
    Dialog dialog;
    dialog_open(&dialog, npc_dialog(npc), world, player);
    seat->speaker = dialog.page ? npc : NULL;
}

static void count_pause(Seat *seat) {
    const PauseVerdict verdict = ranking_count_pause(seat->match);
    if (verdict == PAUSE_ENDED_THE_TRY)
        app_notice(seat->app, "This game is practice now, since it was paused so often.");
    else if (verdict == PAUSE_NEEDS_WARNING)
        seat->question = (Question){QUESTION_PAUSES, PRACTICE_SLOWED, ACTION_NONE};
}

static bool is_a_move(const Command *command) {
    return command->dx || command->dy || command_has_any_button(command);
}

// Whether the next tick can run with the game still ranked. If not, it may have set a question.
static bool may_run_ranked(Seat *seat) {
    if (seat->match->hold == HOLD_UNSPENT_TRY) {
        Problems problems = {0};
        const bool begins = is_a_move(&seat->command) && ranking_spend_try(seat->match, &problems);
        if (begins)
            app_clear_notice(seat->app);
        app_notice_problems(seat->app, &problems);
        if (!begins) {
            if (!seat->app->notice.text.size)
                seat_tell_of_unspent_try(seat);
            seat_stop(seat);
            seat->command = (Command){.engine = seat->command.engine};
            return false;
        }
    }
    if (!engine_change_is_empty(seat->command.engine))
        seat->question = (Question){QUESTION_SWITCH, PRACTICE_CHANGED, ACTION_NONE};
    else if (app_setting(seat->app, SETTING_SPEED) < 100 && !seat->keeps_full_speed)
        seat->question = (Question){QUESTION_SPEED, PRACTICE_SLOWED, ACTION_NONE};
    else if (seat->match->was_stopped)
        count_pause(seat);
    seat->match->was_stopped = false;
    return !seat->question.kind;
}

bool seat_pointer_place(const Seat *seat, Vec *place) {
    const Pointer *pointer = &seat->pointer;
    const Rect picture = seat->view.picture;
    *place =
        camera_unproject(&seat->view.drawn_with, pointer->x - picture.x, pointer->y - picture.y);
    return pointer->is_known && rect_holds(picture, pointer->x, pointer->y) &&
           seat->view.drawn_with.width;
}

void seat_go_to_pointer(Seat *seat) {
    Vec place;
    seat->pointer.followed_at = seat_world(seat)->tick;
    if (seat->hooks.player == NO_PLAYER || !seat_pointer_place(seat, &place))
        return;
    held_keys_stop(&seat->keys);
    order_give(&seat->order, seat_world(seat), seat_player(seat), place);
}

void seat_stop(Seat *seat) {
    held_keys_stop(&seat->keys);
    seat->order.kind = ORDER_NONE;
    seat->pointer.is_down = seat->pointer.is_dragged = false;
}

static void carry_out_order(Seat *seat) {
    const World *world = seat_world(seat);
    if (seat->pointer.is_dragged && seat->order.kind <= ORDER_WALK &&
        (double)(world->tick - seat->pointer.followed_at) >= FOLLOW_SECONDS * world->tick_rate)
        seat_go_to_pointer(seat);
    seat->order.lag_seconds = match_is_in_party(seat->match) ? PARTY_LAG_SECONDS : 0;
    order_carry_out(&seat->order, world, seat_player(seat), &seat->command);
}

// Adds the held keys and the order to `command`. Returns false if a question or a dialog must come
// first.
static bool finish_command(Seat *seat, double time) {
    const Heading heading = held_keys_take(&seat->keys, time);
    seat->command.dx = heading.dx;
    seat->command.dy = heading.dy;
    carry_out_order(seat);
    if (match_is_ranked(seat->match) && !may_run_ranked(seat))
        return false;
    if (seat->hooks.player != NO_PLAYER)
        seat_find_speaker(seat);
    return !seat->speaker;
}

static void before_tick(SeatHooks *hooks) {
    Seat *seat = (Seat *)hooks;
    const Player *player = seat_player(seat);
    seat->before_tick.position = player_position(player);
    seat->before_tick.health = player->entity->actor->health;
    seat->before_tick.outcome = seat_world(seat)->outcome;
    if (seat->breakpoint.is_set && seat->view.pane.body != NO_BODY)
        breakpoint_note(&seat->breakpoint, seat_world(seat), seat->view.pane.body);
}

static bool give_command(SeatHooks *hooks, double time, Command *command) {
    Seat *seat = (Seat *)hooks;
    if (!seat->command_is_final && (seat->speaker || !finish_command(seat, time)))
        return false;
    *command = seat->command;
    seat->command = (Command){0};
    seat->command_is_final = false;
    return true;
}

static bool is_ready(const SeatHooks *hooks) {
    const Seat *seat = (const Seat *)hooks;
    // Alone, the player can stop time to use the pane's cursor.
    const bool is_in_the_pane =
        match_is_in_party(seat->match) && seat->view.pane_open && seat->view.pane.has_cursor;
    return seat->screen && seat->screen == seat->app->screens.top && !is_in_the_pane &&
           !seat->speaker && !seat->outcome_is_due && !seat->question.kind;
}

void seat_ask_for_tick(Seat *seat) {
    match_tick_now(seat->match, clock_read(&seat->app->clock));
}

void seat_send_command(Seat *seat) {
    seat->speaker = NULL;
    forget_outcome(seat); // a party takes a moment to retry
    seat->command_is_final = true;
    seat_ask_for_tick(seat);
}

void seat_init(Seat *seat, App *app, Match *match) {
    *seat =
        (Seat){.hooks = {NO_PLAYER, is_ready, give_command, before_tick, .after_tick = after_tick},
               .app = app,
               .match = match};
    view_init(&seat->view);
}
