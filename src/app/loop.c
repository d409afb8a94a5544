// The main loop: wait, take events, run the ticks that are due, and draw if the link has room.
#include "arpg/app/app.h"
#include "arpg/term/tty.h"

static const double MAX_CATCH_UP_SECONDS = 0.25;
static const double RESTING_PERIODS = 2;
static const double WATCH_SECONDS = 0.5;
static const double METER_SECONDS = 0.5;
static const double BUSY_RETRY_SECONDS = 0.25;

typedef struct Loop {
    App *app;
    bool was_running;
    bool hurry; // a key has come, so its tick and its frame do not wait their turn
    double next_tick_at;
    double next_frame_at;
    double next_watch_at;
    double last_key_at;
} Loop;

static double tick_seconds(const App *app) {
    return ldexp(1.0 / app_world(app)->tick_rate, 2 * app->time.slowdown);
}

static void run_ticks(Loop *loop, double until) {
    App *app = loop->app;
    const double now = clock_now();
    // After a pause or a long stall, the time that was missed is dropped rather than raced through.
    if (!loop->was_running || now - loop->next_tick_at > MAX_CATCH_UP_SECONDS)
        loop->next_tick_at = real_min(now, until);
    while (play_is_running(app) && loop->next_tick_at <= until &&
           clock_now() - now < MAX_CATCH_UP_SECONDS) {
        play_tick(app, loop->next_tick_at);
        loop->next_tick_at += tick_seconds(app);
        app->meter.ticks++;
    }
    app->meter.tick_seconds += clock_now() - now;
    loop->was_running = play_is_running(app);
}

static void pause_play(App *app) {
    if (app->mode == MODE_PLAY && !app->time.frozen)
        app_enter(app, MODE_PAUSE);
}

// A held key comes thirty times a second, and asks for nothing that is not already happening.
static bool only_keeps_him_walking(const App *app, const Input *input) {
    if (input->kind != INPUT_KEY || input->key.phase == KEY_RELEASED || !play_is_running(app) ||
        app->view.pane.has_cursor)
        return false;
    const Heading heading = heading_of(app_action(app, KEYS_GAME, &input->key));
    const Actor *link = world_peek(app_world(app), app_world(app)->link)->actor;
    return (heading.dx || heading.dy) &&
           (input->key.phase == KEY_REPEATED || (heading.dx == link->dx && heading.dy == link->dy));
}

static void take_input(Loop *loop, const Input *input, double now) {
    App *app = loop->app;
    loop->hurry |= !only_keeps_him_walking(app, input);
    app->dirty = true;
    if (input->kind == INPUT_FOCUS_LOST) {
        held_keys_stop(&app->held_keys);
        return;
    }
    loop->last_key_at = now;
    if (input->kind != INPUT_KEY) {
        if (app->mode == MODE_PLAY && app->view.pane_open)
            debug_mouse(app, input);
    } else if (input->key.phase == KEY_RELEASED) {
        held_keys_release(&app->held_keys, input->key.physical);
    } else if (app->mode == MODE_PLAY) {
        play_key(app, &input->key, now);
    } else {
        menu_key(app, &input->key);
    }
}

static void take_event(Loop *loop, const Event *event, double now) {
    App *app = loop->app;
    switch (event->kind) {
    case EVENT_INPUT: take_input(loop, &event->input, now); break;
    case EVENT_INTERRUPT:
    case EVENT_HANG_UP: app->done = true; break;
    case EVENT_RESUMED: pause_play(app); break;
    case EVENT_CHANGED: app_apply_settings(app); break;
    case EVENT_SUSPEND:
        if (app->options->kiosk)
            break;
        pause_play(app);
        app_store(app);
        terminal_suspend(app->terminal);
        app_apply_settings(app);
        break;
    }
}

// Nobody should die where they cannot see.
static void guard_the_player(App *app) {
    if (!play_is_running(app))
        return;
    terminal_ping(app->terminal);
    if (terminal_is_stalled(app->terminal)) {
        pause_play(app);
        app_notice(app, "The link stalled, so the game has paused.");
        app_store(app);
    } else if (app->frame.width < MIN_COLUMNS || app->frame.height < MIN_ROWS) {
        pause_play(app);
    }
}

static void read_meter(App *app, double now) {
    const Meter *meter = &app->meter;
    Timings *timings = &app->view.timings;
    if (play_is_running(app) && now - meter->since < METER_SECONDS)
        return;
    if (play_is_running(app) && meter->ticks && now - meter->since < 2 * METER_SECONDS)
        *timings = (Timings){true, meter->ticks / (now - meter->since),
                             1e6 * meter->tick_seconds / meter->ticks,
                             (double)meter->bytes / int_max(1, meter->frames)};
    app->meter = (Meter){.since = now};
}

static void draw_if_due(Loop *loop, double now) {
    App *app = loop->app;
    if (!app->dirty || (now < loop->next_frame_at && !loop->hurry) ||
        !terminal_is_ready(app->terminal))
        return;
    app_draw(app);
    terminal_show(app->terminal, &app->frame, app->view.scroll, app->theme.options.plain);
    app->dirty = false;
    app->meter.frames += app->terminal->last_frame_bytes > 0;
    app->meter.bytes += app->terminal->last_frame_bytes;
    // Things cross a cell only now and then, so most frames are like the last, and waking up for
    // them is most of the cost of a game.
    const bool resting = !app->terminal->last_frame_bytes && !loop->hurry;
    const double period = (resting ? RESTING_PERIODS : 1) / app_setting(app, SETTING_FPS);
    loop->next_frame_at = now >= loop->next_frame_at && now - loop->next_frame_at < period
                              ? loop->next_frame_at + period
                              : now + period;
}

// Ticks wait for the next frame and run together, which halves the wake-ups. Paused, there are
// none.
static double next_deadline(const Loop *loop, double now) {
    const App *app = loop->app;
    double deadline =
        app->options->idle_seconds ? loop->last_key_at + app->options->idle_seconds : HUGE_VAL;
    if (play_is_running(app)) {
        const double soon = real_min(loop->next_frame_at, now + MAX_CATCH_UP_SECONDS / 4);
        deadline = real_min(deadline, real_max(loop->next_tick_at, soon));
    }
    if (app->dirty)
        deadline = real_min(deadline, terminal_is_ready(app->terminal) ? loop->next_frame_at
                                                                       : now + BUSY_RETRY_SECONDS);
    if (app->mode == MODE_PLAY)
        deadline = real_min(deadline, loop->next_watch_at);
    return deadline;
}

static void turn(Loop *loop) {
    App *app = loop->app;
    const double now = clock_now();
    run_ticks(loop, now); // first, so that the keys do not reach back in time
    loop->hurry = false;
    Event event;
    while (!app->done && terminal_next_event(app->terminal, &event))
        take_event(loop, &event, now);
    if (app->options->idle_seconds && now >= loop->last_key_at + app->options->idle_seconds) {
        problems_add(&app->parting, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "no key for %d seconds, so the game has ended", app->options->idle_seconds);
        app->done = true;
    }
    if (app->done)
        return;
    if (loop->hurry && play_is_running(app))
        run_ticks(loop, loop->was_running ? now + tick_seconds(app) : now);
    if (now >= loop->next_watch_at) {
        app_reload_changed_files(app);
        loop->next_watch_at = now + WATCH_SECONDS;
    }
    guard_the_player(app);
    const double next_wave_at = debug_animate(app, now);
    loop->was_running &= play_is_running(app);
    read_meter(app, now);
    draw_if_due(loop, now);
    terminal_wait(app->terminal, real_min(next_deadline(loop, now), next_wave_at));
}

void app_run(App *app) {
    Loop loop = {.app = app, .last_key_at = clock_now()};
    while (!app->done)
        turn(&loop);
    if (app->mode == MODE_DIALOG)
        play_answer(app, 0); // so that what has been said counts
}
