#include "app/loop.h"

#include "app/app.h"
#include "app/remote.h"
#include "arpg/match/ticking.h"

static const double RESTING_PERIODS = 2;
static const double CELLS_A_RESTING_PERIOD = 40000;
static const double JUMP_BYTES_A_SECOND = 2600;
static const double MAX_JUMP_PERIOD_SECONDS = 0.1;
static const double BUSIEST_BYTES_A_SECOND = 6000; // the busiest scenes may go slower still
static const double MAX_BUSIEST_PERIOD_SECONDS = 0.15;
static const double HOSTED_CALM_SECONDS = 0.05; // there, processor time is shared
static const double CHECK_FILES_SECONDS = 0.5;
static const double ANNOUNCEMENT_SECONDS = 20;
static const double METER_SECONDS = 0.5;
static const double WAIT_FOR_PICTURE_SECONDS = 0.01;
static const double BUSY_RETRY_SECONDS = 0.25;
enum { KIOSK_COLUMNS = 400, KIOSK_ROWS = 120 }; // a cell takes about 140 bytes

static bool is_running(const App *app) {
    return match_is_running(&app->match);
}

void loop_run_ticks(Loop *loop, double until) {
    App *app = loop->app;
    const double now = clock_read(&app->clock);
    const bool was_running = is_running(app);
    match_drop_missed_time(&app->match, now, until);
    while (clock_read(&app->clock) - now < MAX_CATCH_UP_SECONDS &&
           match_run_due_tick(&app->match, until))
        loop->meter.ticks++;
    loop->meter.tick_seconds += clock_read(&app->clock) - now;
    if (was_running && !is_running(app))
        screens_update(app, now); // a dialog may be due, which must open before the next key
}

static void take_input(Loop *loop, const Input *input, double now) {
    if (input->kind != INPUT_FOCUS_LOST)
        loop->app->active_at = now;
    loop->hurry |= !screens_input(loop->app, input, now);
}

static void take_event(Loop *loop, const Event *event, double now) {
    App *app = loop->app;
    switch (event->kind) {
    case EVENT_INPUT: take_input(loop, &event->input, now); break;
    case EVENT_INTERRUPT:
        if (screens_backdrop(app)->type->edits)
            screens_quit(app);
        else
            app->done = true;
        break;
    case EVENT_TERMINATE: app->done = app->was_terminated = true; break;
    case EVENT_HANG_UP: app->done = true; break;
    case EVENT_RESUMED: screens_notify(app, SCREEN_MUST_PAUSE); break;
    case EVENT_CHANGED: appearance_update(app); break;
    case EVENT_SUSPEND:
        if (app->options->kiosk)
            break;
        screens_notify(app, SCREEN_MUST_PAUSE);
        screens_notify(app, SCREEN_MUST_SAVE);
        remote_send(app, now);
        terminal_suspend(app->terminal);
        appearance_update(app);
        break;
    }
}

static void reload_config(App *app) {
    Problems problems = {0};
    const int color = app_setting(app, SETTING_COLOR);
    if (config_reload(&app->config, &problems)) {
        const int wanted = app_setting(app, SETTING_COLOR);
        if (wanted != color)
            terminal_set_depth(app->terminal, depth_of_choice(wanted), wanted != SETTING_AUTO);
        appearance_update(app);
        app_notice(app, "Reloaded %s.", file_base_name(buffer_text(&app->config.path)));
        screens_notify(app, SCREEN_CONFIG_RELOADED);
    }
    app_notice_problems(app, &problems);
    app_notice_lost_keys(app);
}

static void hear_the_operator(App *app) {
    Buffer text = {0};
    if (login_hear_announcement(&app->login, &text)) {
        app_notice(app, "The host says: %s", text.data);
        app->notice.seconds = ANNOUNCEMENT_SECONDS;
        app->dirty = true;
    }
    buffer_free(&text);
}

static void check_files(Loop *loop, double now) {
    if (now < loop->next_check_at)
        return;
    if (config_is_stale(&loop->app->config))
        reload_config(loop->app);
    screens_notify(loop->app, SCREEN_CHECK_FILES);
    hear_the_operator(loop->app);
    loop->app->done |= login_is_superseded(&loop->app->login);
    loop->next_check_at = now + CHECK_FILES_SECONDS;
}

// Nobody should die where they cannot see.
static void guard_the_player(App *app) {
    if (!is_running(app))
        return;
    terminal_ping(app->terminal);
    if (terminal_is_stalled(app->terminal)) {
        screens_notify(app, SCREEN_MUST_PAUSE);
        app_notice(app, "The link stalled, so the game has paused.");
        screens_notify(app, SCREEN_MUST_SAVE);
    } else if (app_is_too_small(app)) {
        screens_notify(app, SCREEN_MUST_PAUSE);
    }
}

static void read_meter(Loop *loop, double now) {
    App *app = loop->app;
    const Meter *meter = &loop->meter;
    if (is_running(app) && now - meter->since < METER_SECONDS)
        return;
    if (is_running(app) && meter->ticks && now - meter->since < 2 * METER_SECONDS)
        app->timings = (Timings){true, meter->ticks / (now - meter->since),
                                 1e6 * meter->tick_seconds / meter->ticks,
                                 (double)meter->bytes / int_max(1, meter->frames)};
    loop->meter = (Meter){.since = now};
}

static double frame_period(const Loop *loop) {
    const App *app = loop->app;
    const double bytes = (double)app->terminal->last_frame_bytes;
    const double least = 1.0 / app_setting(app, SETTING_FPS);
    if (loop->hurry || app->terminal->frame_is_partial)
        return least;
    // Things cross a cell only now and then, so most frames are like the last, and waking up for
    // them is most of the cost of a game. A big window has more to look over.
    const double cells = (double)app->frame.width * app->frame.height;
    const Screen *top = app->screens.top;
    const double still =
        top->type->still_seconds && is_running(app) ? top->type->still_seconds(top) : 0;
    if (bytes == 0 || (loop->busy_frames < 2 && !app->scrolls_in_jumps))
        return still > 0
                   ? real_max(still, least)
                   : (RESTING_PERIODS + real_min(floor(cells / CELLS_A_RESTING_PERIOD), 2)) * least;
    // Where bytes count, a busy scene gets fewer frames.
    const double busy = real_min(bytes / JUMP_BYTES_A_SECOND, MAX_JUMP_PERIOD_SECONDS);
    const double busiest = real_min(bytes / BUSIEST_BYTES_A_SECOND, MAX_BUSIEST_PERIOD_SECONDS);
    return app->scrolls_in_jumps ? real_max(least, real_max(busy, busiest)) : least;
}

static void draw_if_due(Loop *loop, double now) {
    App *app = loop->app;
    if (!app->dirty || (now < loop->next_frame_at && !loop->hurry) ||
        !terminal_is_ready(app->terminal))
        return;
    const bool plays_by_mouse = app->screens.top == app->seat.screen && !app->match.is_replay &&
                                keymap_uses_mouse(&app->config.settings.keymap);
    terminal_set_mouse(
        app->terminal,
        plays_by_mouse || app->seat.view.pane_open || app->screens.top->type->takes_mouse,
        screens_backdrop(app)->type->edits || app->screens.top->type->takes_pasted_text);
    if (app->rings)
        terminal_ring(app->terminal);
    app->rings = false;
    screens_draw(app);
    terminal_show(app->terminal, &app->frame, app->scroll, app->theme.options.plain);
    app->dirty = app->terminal->frame_is_partial;
    loop->meter.frames += app->terminal->last_frame_bytes > 0;
    loop->busy_frames = app->terminal->last_frame_bytes ? loop->busy_frames + 1 : 0;
    loop->meter.bytes += app->terminal->last_frame_bytes;
    const double period = frame_period(loop);
    loop->next_frame_at = now >= loop->next_frame_at && now - loop->next_frame_at < period
                              ? loop->next_frame_at + period
                              : now + period;
}

static bool follows_party(const App *app) {
    return is_running(app) && match_is_in_party(&app->match) && app->client.state == CLIENT_ON;
}

// A party's ticks come about as often as frames are due, so a frame waits for them and needs no
// wake-up of its own.
static void keep_pace_with_party(Loop *loop, Urgency urgency, double now) {
    App *app = loop->app;
    app->client.calm_seconds = real_max(1.0 / app_setting(app, SETTING_FPS),
                                        app->options->kiosk ? HOSTED_CALM_SECONDS : 0);
    loop->hurry |= urgency == URGENCY_OWN_COMMAND ||
                   (urgency != URGENCY_CALM && app->terminal->pacer.speed == CONNECTION_FAST);
    if (follows_party(app) && loop->next_frame_at < now + app->client.calm_seconds / 2)
        loop->next_frame_at = real_min(loop->next_frame_at, now);
}

// Ticks wait for the next frame and run together, which halves the wake-ups. In a menu there are
// none.
static double next_deadline(const Loop *loop, double now) {
    const App *app = loop->app;
    double deadline =
        app->options->idle_seconds ? app->active_at + app->options->idle_seconds : HUGE_VAL;
    if (follows_party(app)) {
        deadline = real_min(deadline, now + MAX_CATCH_UP_SECONDS / 2); // the party's ticks wake it
    } else if (is_running(app)) {
        const double soon = real_min(loop->next_frame_at, now + MAX_CATCH_UP_SECONDS / 2);
        deadline = real_min(deadline, real_max(app->match.clock.next_tick_at, soon));
    }
    if (app->dirty && !follows_party(app))
        deadline = real_min(deadline, terminal_is_ready(app->terminal) ? loop->next_frame_at
                                                                       : now + BUSY_RETRY_SECONDS);
    if (!is_running(app) && (app->match.run || app->options->kiosk))
        deadline = real_min(deadline, loop->next_check_at);
    return deadline;
}

// Time starts only when the player can see the scene, unless it is a party's, which waits for
// nobody.
static void run_ticks_once_seen(Loop *loop, double until) {
    App *app = loop->app;
    const Terminal *terminal = app->terminal;
    const bool is_slow = terminal->pacer.speed != CONNECTION_FAST;
    if (!is_running(app)) {
        loop->seen = false;
    } else if (!loop->seen && !match_is_in_party(&app->match) &&
               (terminal_picture_lags(terminal) ||
                (app->dirty && (is_slow || !terminal->pacer.sent)))) {
        app->match.clock.was_running = false;
        app->match.clock.next_tick_at = until + WAIT_FOR_PICTURE_SECONDS;
        return;
    } else {
        loop->seen |= terminal->pacer.answers;
    }
    loop_run_ticks(loop, until);
}

static void turn(Loop *loop) {
    App *app = loop->app;
    const double now = clock_read(&app->clock);
    const Urgency urgency = remote_receive(app, now);
    // First, so that the keys do not reach back in time. A mere reply is not worth loading the
    // world into the cache for.
    if (now >= loop->wake_at || app->client.state || !terminal_has_only_replies(app->terminal))
        run_ticks_once_seen(loop, now);
    loop->hurry = false;
    Event event;
    while (!app->done && terminal_next_event(app->terminal, &event))
        take_event(loop, &event, now);
    if (app->options->idle_seconds && now >= app->active_at + app->options->idle_seconds) {
        problems_add(&app->parting, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "no key for %d seconds, so the game has ended", app->options->idle_seconds);
        app->done = true;
    }
    if (app->done)
        return;
    if (loop->hurry && is_running(app))
        run_ticks_once_seen(
            loop, app->match.clock.was_running ? now + match_tick_seconds(&app->match) : now);
    check_files(loop, now);
    if (app->done)
        return;
    guard_the_player(app);
    const double next_update_at = screens_update(app, now);
    const double next_remote_at = remote_send(app, now);
    keep_pace_with_party(loop, urgency, now);
    app->match.clock.was_running &= is_running(app);
    read_meter(loop, now);
    draw_if_due(loop, now);
    loop->wake_at = real_min(next_deadline(loop, now), real_min(next_update_at, next_remote_at));

    loop->files.count = 0;
    remote_add_files(app, &loop->files);
    app->sharing.is_woken =
        terminal_wait(app->terminal, clock_to_system(&app->clock, loop->wake_at), loop->files.items,
                      loop->files.count);
}

bool loop_take_terminal(App *app, Problems *problems) {
    const int color = app_setting(app, SETTING_COLOR);
    app->terminal = terminal_open(depth_of_choice(color), color != SETTING_AUTO, problems);
    app_notice_first_problem(app, problems);
    app_notice_lost_keys(app);
    app_report_problems(app, problems);
    if (!app->terminal)
        return false;
    if (app->options->kiosk)
        terminal_limit_size(app->terminal, KIOSK_COLUMNS, KIOSK_ROWS);
    terminal_start(app->terminal);
    appearance_update(app);
    return true;
}

void loop_run(App *app) {
    assert(app->terminal && app->screens.top);
    Loop loop = {.app = app};
    if (app->options->kiosk)
        governor_start();
    app->active_at = clock_read(&app->clock);
    while (!app->done)
        turn(&loop);
    array_free(&loop.files);
    screens_notify(app, SCREEN_QUITTING);
}
