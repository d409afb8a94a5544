// Playing: keys become the next command, and time passes.
#include "arpg/app/actions.h"
#include "arpg/app/play/debug.h"
#include "arpg/app/play/entry_games.h"
#include "arpg/app/play/games.h"
#include "arpg/app/play/sharing.h"
#include "arpg/app/play/status.h"
#include "arpg/app/play/watching.h"
#include "arpg/app/screens.h"

static const double KEY_REPEAT_SECONDS = 0.1;
static const double MAX_STILL_SECONDS = 0.08; // villagers and water move too

typedef struct PlayScreen {
    Screen screen;
    Play *play;
    double last_attack_key_at;
} PlayScreen;

static Play *play_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->play;
}

static bool has_cursor(const Play *play) {
    return play->view.pane_open && play->view.pane.has_cursor;
}

// A held attack key would restart the swing so often that the blade never came round.
static void attack(PlayScreen *screen, const KeyEvent *event, double now) {
    Play *play = screen->play;
    const bool repeated =
        event->phase == KEY_REPEATED || now - screen->last_attack_key_at < KEY_REPEAT_SECONDS;
    play->command.attack |= !repeated || !entity_is_present(play_player(play)->sword);
    screen->last_attack_key_at = now;
    held_keys_swing(&play->keys, now);
}

static void next_zoom(Play *play) {
    const double rows = play->view.camera.rows_per_unit;
    play->zoom = rows >= 4 ? 1 : (int)rows + 1;
    play_apply_settings(play);
}

static void act(Play *play, Action action) {
    if (action == ACTION_INTERACT && play_is_watching(play))
        watching_catch_up(play);
    else if (action_button(action) != BUTTON_COUNT)
        command_set(&play->command, action_button(action), true);
    switch (action) {
    case ACTION_STOP: held_keys_stop(&play->keys); break;
    case ACTION_INVENTORY: inventory_screen_push(play); break;
    case ACTION_MAP: world_map_screen_push(play); break;
    case ACTION_ZOOM: next_zoom(play); break;
    case ACTION_PAUSE: pause_screen_push(play); break;
    case ACTION_DEBUG: play_set_pane(play, !play->view.pane_open); break;
    case ACTION_OVERLAY: debug_act(play, action); break;
    case ACTION_HELP: help_screen_push(play->app, help_section(play)); break;
    case ACTION_QUIT: screens_quit(play->app); break;
    default: break;
    }
}

static void steer(Play *play, const KeyEvent *event, Heading heading, bool runs, double now) {
    if (has_cursor(play)) {
        debug_move_cursor(play, heading, runs);
        return;
    }
    if (event->phase == KEY_REPEATED && runs && play->keys.held_count)
        return; // Shift went down while the player was already walking
    const bool releases = play->keys.mode == INPUT_RELEASE;
    if (releases || !runs)
        held_keys_press(&play->keys, heading, event->physical, now);
    if (runs || (play->time.frozen && !releases))
        held_keys_run(&play->keys, heading); // with time stopped, a direction waits for the steps
    play->stuck_ticks = 0;
}

static void take_key(PlayScreen *screen, const KeyEvent *event, double now) {
    Play *play = screen->play;
    App *app = play->app;
    app_note_letter(app, KEYS_GAME, event);
    const Action run = app_running_action(app, event);
    const Action debug = run == ACTION_NONE ? app_action(app, KEYS_DEBUG, event) : ACTION_NONE;
    if (debug != ACTION_NONE &&
        (play->view.pane_open || (play->session.is_replay && debug_action_moves_time(debug)))) {
        if (event->phase == KEY_PRESSED || debug_action_repeats(debug))
            debug_act(play, debug);
        return;
    }
    const Action action = run != ACTION_NONE ? run : app_action(app, KEYS_GAME, event);
    if (action_is_direction(action)) {
        steer(play, event, heading_of(action), run != ACTION_NONE, now);
    } else if (action == ACTION_ATTACK) {
        attack(screen, event, now);
    } else if (action == ACTION_INTERACT && has_cursor(play)) {
        pane_choose_at(&play->view.pane, play_world(play), play->view.pane.cursor);
    } else if (event->phase == KEY_PRESSED) {
        if (action == ACTION_DASH)
            held_keys_swing(&play->keys, now);
        else
            held_keys_end_run(&play->keys);
        act(play, action);
    }
}

static void input(Screen *screen, const Input *input, double now) {
    Play *play = play_of(screen);
    if (input->kind == INPUT_FOCUS_LOST)
        held_keys_stop(&play->keys);
    else if (input->kind == INPUT_KEY && input->key.phase == KEY_RELEASED)
        held_keys_release(&play->keys, input->key.physical);
    else if (input->kind == INPUT_KEY)
        take_key((PlayScreen *)screen, &input->key, now);
    else if (play->view.pane_open && (input->kind == INPUT_CLICK || input->kind == INPUT_WHEEL))
        debug_mouse(play, input);
}

// A held direction comes thirty times a second.
static bool is_routine(const Screen *screen, const Input *input) {
    const Play *play = play_of(screen);
    if (input->kind != INPUT_KEY || input->key.phase == KEY_RELEASED || !play_is_running(play) ||
        play->view.pane.has_cursor)
        return false;
    const Heading heading = heading_of(app_action(play->app, KEYS_GAME, &input->key));
    const Motion *motion = &play_player(play)->entity->actor->motion;
    return (heading.dx || heading.dy) && (input->key.phase == KEY_REPEATED ||
                                          (heading.dx == motion->dx && heading.dy == motion->dy));
}

static void note_new_tick_rate(const Play *play) {
    App *app = play->app;
    const int rate = app_setting(app, SETTING_TICK_RATE);
    if (rate && !app->options->tick_rate && rate != play_world(play)->tick_rate)
        buffer_add_text(&app->notice.text, " Its tick rate is for the next new game.");
}

// A stall gives no advantage, since the game ran on unseen, so it is not held against the player.
static void pause_unasked(Play *play) {
    const Terminal *terminal = play->app->terminal;
    pause_screen_push(play);
    play->was_stopped = !terminal || !terminal_is_stalled(terminal);
}

static void notify(Screen *screen, ScreenEvent event) {
    Play *play = play_of(screen);
    switch (event) {
    case SCREEN_COVERED:
        held_keys_stop(&play->keys);
        play->was_stopped |= !play->speaker && play_world(play)->outcome == OUTCOME_PLAYING;
        break;
    case SCREEN_SETTINGS_APPLIED: play_apply_settings(play); break;
    case SCREEN_CONFIG_RELOADED: note_new_tick_rate(play); break;
    case SCREEN_CHECK_FILES:
        games_exit_if_taken_over(play);
        games_follow_level_file(play);
        break;
    case SCREEN_MUST_SAVE: play_store(play); break;
    case SCREEN_MUST_PAUSE:
        if (screen == screen->app->screens.top && play_is_running(play))
            pause_unasked(play);
        break;
    default: break;
    }
}

static bool may_quit(Screen *screen) {
    if (play_of(screen)->is_test) {
        screens_restart(screen->app);
        return false;
    }
    return unsaved_screen_allows_leaving(play_of(screen), LEAVING_THE_PROGRAM);
}

static double tick_seconds(const Screen *screen) {
    const Play *play = play_of(screen);
    return play_is_running(play) ? ldexp(100.0 / play_speed(play) / play_world(play)->tick_rate,
                                         2 * play->time.slowdown)
                                 : 0;
}

static double still_seconds(const Screen *screen) {
    const Play *play = play_of(screen);
    const World *world = play_world(play);
    const double ticks = ceil(view_still_seconds(&play->view, world) * world->tick_rate);
    return real_min(ticks * tick_seconds(screen), MAX_STILL_SECONDS);
}

static void tick(Screen *screen, double time) {
    play_tick(play_of(screen), time);
    play_screen_show_due(play_of(screen));
}

static double update(Screen *screen, double now) {
    Play *play = play_of(screen);
    play_screen_show_due(play);
    return screen == screen->app->screens.top ? debug_animate(play, now) : HUGE_VAL;
}

static double work(Screen *screen, double now) {
    Play *play = play_of(screen);
    if (play_is_watching(play))
        return watching_work(play, screen == screen->app->screens.top, now);
    if (play->session.run)
        sharing_work(play, now);
    return HUGE_VAL;
}

static void draw(Screen *screen, const Canvas *canvas) {
    Play *play = play_of(screen);
    status_prepare_view(play, status_hints(play));
    play->view.under_popup = screen != screen->app->screens.top;
    view_draw(&play->view, canvas, play_world(play));
    screen->app->scroll = play->view.scroll;
    canvas->frame->focus_row =
        play->view.picture.y +
        (int)camera_spot(&play->view.camera, player_position(play_player(play))).y;
}

static const ScreenType PLAY = {
    .input = input,
    .is_routine = is_routine,
    .notify = notify,
    .may_quit = may_quit,
    .tick_seconds = tick_seconds,
    .tick = tick,
    .still_seconds = still_seconds,
    .update = update,
    .work = work,
    .draw_backdrop = draw,
};

void play_screen_push(Play *play) {
    assert(play->session.run);
    PlayScreen *screen = screen_push(play->app, &PLAY, sizeof *screen);
    screen->play = play;
    screen->last_attack_key_at = -HUGE_VAL;
    if (play->question.kind)
        ranked_question_screen_push(play);
    else if (play->session.from_save)
        pause_screen_push(play);
}

void play_screen_show(Play *play, Problems *problems) {
    if (play->session.run)
        play_screen_push(play);
    app_notice_problems(play->app, problems);
}

void play_screen_start(Play *play, const char *level, bool is_the_builtin_game) {
    Problems problems = {0};
    app_clear_notice(play->app);
    games_start(play, level, is_the_builtin_game, &problems);
    play_screen_show(play, &problems);
}

void play_screen_resume(Play *play, const char *path, const char *level) {
    Problems problems = {0};
    app_clear_notice(play->app);
    if (path)
        games_load(play, path, &problems);
    else
        games_continue(play, level, &problems);
    play_screen_show(play, &problems);
}

void play_screen_replay(Play *play, int64_t entry) {
    Problems problems = {0};
    app_clear_notice(play->app);
    if (entry_games_replay(play, entry, &problems))
        play_screen_push(play);
    app_notice_problems(play->app, &problems);
}

void play_screen_show_due(Play *play) {
    assert(play->app->screens.top->type == &PLAY);
    if (play->question.kind) {
        ranked_question_screen_push(play);
        return;
    }
    if (play->speaker)
        dialog_screen_push(play);
    else if (play->outcome_is_due)
        (play_world(play)->level->one_life && !play->is_test ? run_end_screen_push
                                                             : outcome_screen_push)(play);
    play->outcome_is_due = false;
}
