// The screen of a seat: it shows the match, and its keys become the next command.
#include "app/games/games.h"
#include "app/screens.h"
#include "app/seat/pane_keys.h"
#include "app/seat/seat.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/party.h"
#include "arpg/io/builtin.h"
#include "arpg/match/ticking.h"

static const double KEY_REPEAT_SECONDS = 0.1;
static const double MAX_STILL_SECONDS = 0.08; // villagers and water move too

typedef struct PlayScreen {
    Screen screen;
    Seat *seat;
    double last_attack_key_at;
} PlayScreen;

static Seat *seat_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->seat;
}

static bool has_cursor(const Seat *seat) {
    return seat->view.pane_open && seat->view.pane.has_cursor;
}

// With nobody to talk to, the key for that makes the special move.
static Action in_context(Seat *seat, Action action) {
    if (action != ACTION_INTERACT || has_cursor(seat) || seat->match->is_replay)
        return action;
    const World *world = seat_world(seat);
    const Player *player = seat_player(seat);
    const Facing facing = link_facing_after(world, player, &seat->command);
    const bool has_listener = link_listener(world, player, facing, &seat->view.scene.scratch);
    return !has_listener && gear_recharge(world, player) > 0 ? ACTION_SPECIAL : action;
}

// A held attack key would restart the swing so often that the blade never came round.
static void attack(PlayScreen *screen, const KeyPress *press, double now) {
    Seat *seat = screen->seat;
    const bool repeated =
        press->raw.phase == KEY_REPEATED || now - screen->last_attack_key_at < KEY_REPEAT_SECONDS;
    seat->command.attack |= !repeated || !entity_is_present(seat_player(seat)->sword);
    screen->last_attack_key_at = now;
    held_keys_swing(&seat->keys, now);
}

static void next_zoom(Seat *seat) {
    const double rows = seat->view.camera.rows_per_unit;
    seat->zoom = rows >= 4 ? 1 : (int)rows + 1;
    seat_apply_settings(seat);
}

static void catch_up(Seat *seat) {
    seat->breakpoint.is_set = seat->search.is_playing = false;
    watching_catch_up(&seat->app->client);
    seat_note_jump(seat);
}

static void follow_next_player(Seat *seat) {
    for (int later = 1; later < MAX_PLAYERS; later++)
        if (party_has(seat_world(seat), (seat->view.player + later) % MAX_PLAYERS)) {
            seat_follow(seat, (seat->view.player + later) % MAX_PLAYERS);
            return;
        }
}

static void act(Seat *seat, Action action) {
    if (action == ACTION_INTERACT && match_is_watching(seat->match))
        catch_up(seat);
    else if (action_button(action) != BUTTON_COUNT)
        command_set(&seat->command, action_button(action), true);
    switch (action) {
    case ACTION_STOP: seat_stop(seat); break;
    case ACTION_GO: seat_go_to_pointer(seat); break;
    case ACTION_LOOK: look_screen_push(seat); break;
    case ACTION_INVENTORY: inventory_screen_push(seat); break;
    case ACTION_MAP: world_map_screen_push(seat); break;
    case ACTION_ZOOM: next_zoom(seat); break;
    case ACTION_PING:
        party_screen_ping(seat,
                          seat->order.kind ? seat->order.goal : player_position(seat_player(seat)));
        break;
    case ACTION_CHAT: party_screen_chat(seat); break;
    case ACTION_PAUSE: pause_screen_push(seat); break;
    case ACTION_DEBUG: seat_set_pane(seat, !seat->view.pane_open); break;
    case ACTION_OVERLAY: pane_keys_act(seat, action); break;
    case ACTION_HELP: help_screen_push(seat->app, help_section(seat)); break;
    case ACTION_QUIT: screens_quit(seat->app); break;
    default: break;
    }
}

static void steer(Seat *seat, const KeyPress *press, Heading heading, bool runs, double now) {
    if (has_cursor(seat)) {
        pane_keys_move_cursor(seat, heading, runs);
        return;
    }
    if (press->raw.phase == KEY_REPEATED && runs && seat->keys.held_count)
        return; // Shift went down while the player was already walking
    seat->order.kind = ORDER_NONE;
    seat->pointer.is_dragged = false;
    const bool releases = seat->keys.mode == INPUT_RELEASE;
    if (releases || !runs)
        held_keys_press(&seat->keys, heading, press->raw.physical, now);
    if (runs || (seat->match->clock.frozen && !releases))
        held_keys_run(&seat->keys, heading); // with time stopped, a direction waits for the steps
    seat->stuck_ticks = 0;
}

static void take_key(PlayScreen *screen, const KeyPress *press, double now) {
    Seat *seat = screen->seat;
    App *app = seat->app;
    app_note_letter(app, KEYS_GAME, press);
    const Action run = press->run;
    const Action debug = run == ACTION_NONE ? press->in[KEYS_DEBUG] : ACTION_NONE;
    if (debug != ACTION_NONE &&
        (seat->view.pane_open || (seat->match->is_replay && pane_keys_moves_time(debug)))) {
        if (press->raw.phase == KEY_PRESSED || pane_keys_repeats(debug))
            pane_keys_act(seat, debug);
        return;
    }
    const Action action = run != ACTION_NONE ? run : in_context(seat, press->in[KEYS_GAME]);
    if (action_is_direction(action)) {
        steer(seat, press, heading_of(action), run != ACTION_NONE, now);
    } else if (action == ACTION_ATTACK && seat->match->is_replay) {
        follow_next_player(seat);
    } else if (action == ACTION_ATTACK) {
        attack(screen, press, now);
    } else if (action == ACTION_INTERACT && has_cursor(seat)) {
        pane_choose_at(&seat->view.pane, seat_world(seat), seat->view.pane.cursor);
    } else if (press->raw.phase == KEY_PRESSED) {
        if (action == ACTION_DASH)
            seat->order.kind = ORDER_NONE; // or it would walk straight back into the blow
        if (action == ACTION_DASH || action == ACTION_BOW || action == ACTION_BOMB ||
            action == ACTION_SPECIAL)
            held_keys_use_gear(&seat->keys, now);
        else if (action != ACTION_PING)
            held_keys_end_run(&seat->keys);
        act(seat, action);
    }
}

// A click that is near an enemy is meant for it.
static void aim_at_pointer(Seat *seat) {
    Vec place;
    if (!seat_pointer_place(seat, &place))
        return;
    const Entity *target =
        order_target_at(seat_world(seat), seat_player(seat), place, &seat->order.scratch);
    const bool snaps = target && entity_is_in(target, GROUP_ENEMY) && !seat->command.dash;
    seat->command.aim = order_aim(seat_player(seat), snaps ? entity_position(target) : place);
}

static void release(Seat *seat, const KeyPress *press, double now) {
    if (seat_world(seat)->rules.has_eight_ways)
        held_keys_release_gently(&seat->keys, press->raw.physical, now);
    else
        held_keys_release(&seat->keys, press->raw.physical);
}

// A button of the mouse is a key that also says where.
static void take_mouse(PlayScreen *screen, const ScreenInput *input, double now) {
    Seat *seat = screen->seat;
    const Action action = input->key.in[KEYS_GAME];
    seat->pointer.is_known = true;
    seat->pointer.x = input->x;
    seat->pointer.y = input->y;
    if (action == ACTION_GO) {
        seat->pointer.is_dragged = input->kind == INPUT_DRAG && seat->pointer.is_down;
        seat->pointer.is_down =
            seat->pointer.is_dragged || input->kind == INPUT_CLICK || input->kind == INPUT_GRAB;
    }
    if (input->kind == INPUT_RELEASE_BUTTON)
        release(seat, &input->key, now);
    if (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE_BUTTON || action == ACTION_NONE)
        return;
    take_key(screen, &input->key, now);
    if (action_button(action) != BUTTON_COUNT)
        aim_at_pointer(seat);
}

static void input(Screen *screen, const ScreenInput *input, double now) {
    Seat *seat = seat_of(screen);
    if (input->kind == INPUT_FOCUS_LOST)
        seat_stop(seat);
    else if (input->kind == INPUT_KEY && input->key.raw.phase == KEY_RELEASED)
        release(seat, &input->key, now);
    else if (input->kind == INPUT_KEY)
        take_key((PlayScreen *)screen, &input->key, now);
    else if (seat->view.pane_open && (input->kind == INPUT_CLICK || input->kind == INPUT_WHEEL))
        pane_keys_mouse(seat, input);
    else if (input_is_of_a_button(input->kind))
        take_mouse((PlayScreen *)screen, input, now);
}

// A held direction comes thirty times a second, and a drag more often still.
static bool is_routine(const Screen *screen, const ScreenInput *input) {
    const Seat *seat = seat_of(screen);
    if (input->kind == INPUT_DRAG)
        return true;
    if (input->kind != INPUT_KEY || input->key.raw.phase == KEY_RELEASED ||
        !match_is_running(seat->match) || seat->view.pane.has_cursor)
        return false;
    const Heading heading = heading_of(input->key.in[KEYS_GAME]);
    const Motion *motion = &seat_player(seat)->entity->actor->motion;
    return (heading.dx || heading.dy) && (input->key.raw.phase == KEY_REPEATED ||
                                          (heading.dx == motion->dx && heading.dy == motion->dy));
}

static void note_new_tick_rate(const Seat *seat) {
    App *app = seat->app;
    const int rate = app_setting(app, SETTING_TICK_RATE);
    if (rate && !app->options->tick_rate && rate != seat_world(seat)->tick_rate)
        buffer_add_text(&app->notice.text, " Its tick rate is for the next new game.");
}

// A stall gives no advantage, since the game ran on unseen, so it is not held against the player.
static void pause_unasked(Seat *seat) {
    const Terminal *terminal = seat->app->terminal;
    pause_screen_push(seat);
    seat->match->was_stopped = !terminal || !terminal_is_stalled(terminal);
}

static void notify(Screen *screen, ScreenEvent event) {
    Seat *seat = seat_of(screen);
    switch (event) {
    case SCREEN_COVERED:
        seat_stop(seat);
        seat->match->was_stopped |= !seat->speaker && seat_world(seat)->outcome == OUTCOME_PLAYING;
        break;
    case SCREEN_SETTINGS_APPLIED: seat_apply_settings(seat); break;
    case SCREEN_CONFIG_RELOADED: note_new_tick_rate(seat); break;
    case SCREEN_CHECK_FILES:
        games_exit_if_taken_over(seat->app);
        games_follow_level_file(seat->app);
        break;
    case SCREEN_MUST_SAVE: seat_store(seat); break;
    case SCREEN_MUST_PAUSE:
        if (screen == screen->app->screens.top && match_is_running(seat->match))
            pause_unasked(seat);
        break;
    default: break;
    }
}

static bool may_quit(Screen *screen) {
    if (seat_of(screen)->match->is_test) {
        screens_restart(screen->app);
        return false;
    }
    return unsaved_screen_allows_leaving(seat_of(screen), LEAVING_THE_PROGRAM);
}

static double still_seconds(const Screen *screen) {
    const Seat *seat = seat_of(screen);
    const World *world = seat_world(seat);
    const double ticks = ceil(view_still_seconds(&seat->view, world) * world->tick_rate);
    return real_min(ticks * match_tick_seconds(seat->match), MAX_STILL_SECONDS);
}

static double update(Screen *screen, double now) {
    Seat *seat = seat_of(screen);
    play_screen_show_due(seat);
    return screen == screen->app->screens.top ? pane_keys_animate(seat, now) : HUGE_VAL;
}

static void draw(Screen *screen, const Canvas *canvas) {
    Seat *seat = seat_of(screen);
    status_prepare_view(seat, status_hints(seat));
    seat->view.under_popup = screen != screen->app->screens.top;
    view_draw(&seat->view, canvas, seat_world(seat));
    screen->app->scroll = seat->view.scroll;
    canvas->frame->focus_row =
        seat->view.picture.y +
        (int)camera_spot(&seat->view.camera, player_position(seat_player(seat))).y;
}

static void free_screen(Screen *screen) {
    if (seat_of(screen)->screen == screen)
        seat_of(screen)->screen = NULL;
}

static const ScreenType PLAY = {
    .input = input,
    .is_routine = is_routine,
    .notify = notify,
    .may_quit = may_quit,
    .still_seconds = still_seconds,
    .update = update,
    .draw_backdrop = draw,
    .free = free_screen,
};

void play_screen_push(App *app) {
    Seat *seat = &app->seat;
    assert(seat->match->run);
    PlayScreen *screen = screen_push(app, &PLAY, sizeof *screen);
    screen->seat = seat;
    seat->screen = &screen->screen;
    screen->last_attack_key_at = -HUGE_VAL;
    if (seat->question.kind)
        ranked_question_screen_push(seat);
    else if (seat->match->from_save)
        pause_screen_push(seat);
}

void play_screen_show(App *app, Problems *problems) {
    if (app->match.run)
        play_screen_push(app);
    app_notice_problems(app, problems);
}

void play_screen_start(App *app, const char *level, bool is_the_builtin_game) {
    Problems problems = {0};
    app_clear_notice(app);
    games_start(app, level, is_the_builtin_game, &problems);
    play_screen_show(app, &problems);
}

void play_screen_start_dungeon(App *app) {
    play_screen_start(app, BUILTIN_DUNGEON, true);
}

void play_screen_resume(App *app, const char *path, const char *level) {
    Problems problems = {0};
    app_clear_notice(app);
    if (path)
        games_load(app, path, &problems);
    else
        games_continue(app, level, &problems);
    play_screen_show(app, &problems);
}

void play_screen_replay(App *app, int64_t entry) {
    Problems problems = {0};
    app_clear_notice(app);
    if (entry_games_replay(app, entry, &problems))
        play_screen_push(app);
    app_notice_problems(app, &problems);
}

void play_screen_show_due(Seat *seat) {
    assert(seat->app->screens.top->type == &PLAY);
    if (seat->question.kind) {
        ranked_question_screen_push(seat);
        return;
    }
    if (seat->speaker)
        dialog_screen_push(seat);
    else if (seat->outcome_is_due)
        (seat_world(seat)->level->one_life && !seat->match->is_test ? run_end_screen_push
                                                                    : outcome_screen_push)(seat);
    seat->outcome_is_due = false;
}
