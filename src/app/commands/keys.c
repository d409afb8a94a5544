// arpg keys: names each key as it is pressed, and says what this terminal can do.
#include "arpg/app/app.h"
#include "arpg/app/commands.h"
#include "arpg/app/report.h"
#include "arpg/term/tty.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>
#include <string.h>

enum { KEYS_LISTED = 64, LINE_BYTES = 160 };
static const double RETRY_SECONDS = 0.25;

typedef struct KeyLog {
    char lines[KEYS_LISTED][LINE_BYTES]; // newest first
    double last_at;
} KeyLog;

static void log_key(KeyLog *log, const App *app, const KeyEvent *event) {
    static const char *const PHASES[] = {"pressed", "repeated", "released"};
    const double now = clock_now();
    Buffer name = {0};
    Buffer uses = {0};
    key_add_name(&name, event->key ? event->key : event->physical);
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++) {
        const Action action = app_action(app, section, event);
        if (action != ACTION_NONE)
            buffer_format(&uses, "[%s] %s  ", KEY_SECTION_NAMES[section], ACTIONS[action].name);
    }
    memmove(log->lines[1], log->lines[0], (size_t)(KEYS_LISTED - 1) * LINE_BYTES);
    snprintf(log->lines[0], LINE_BYTES, "%-14s %-8s %+6.0f ms  %s", buffer_text(&name),
             PHASES[event->phase],
             log->last_at > 0 ? real_min(1000 * (now - log->last_at), 99999) : 0,
             buffer_text(&uses));
    log->last_at = now;
    buffer_free(&name);
    buffer_free(&uses);
}

static void describe_terminal(const App *app, Buffer *text) {
    static const char *const DEPTHS[] = {"none", "8", "16", "256", "true colour"};
    static const char *const ENCODINGS[] = {"ASCII (no locale, and no answer from the terminal)",
                                            "ASCII", "Unicode"};
    const TerminalFacts *facts = &app->terminal->facts;
    const Pacer *pacer = &app->terminal->pacer;
    buffer_format(text, "Terminal: %s, %dx%d. Colours: %s. Glyphs: %s.\n", facts->name,
                  facts->width, facts->height, DEPTHS[facts->depth], ENCODINGS[facts->encoding]);
    buffer_format(text, "Key releases (kitty protocol): %s. Synchronized output: %s.\n",
                  facts->releases ? "yes" : "no", facts->synchronized ? "yes" : "no");
    if (pacer->answers)
        buffer_format(text, "Round trip: %.0f ms.\n", 1000 * pacer->round_trip);
    else
        buffer_add_text(text, "It has not answered any query, so the link cannot be measured.\n");
    buffer_format(text, "%s%s\n", input_mode_text(app->held_keys.mode),
                  app_setting(app, SETTING_MODE) ? " (Set in arpg.ini.)" : "");
    if (!facts->releases && getenv("TMUX"))
        buffer_add_text(text, "tmux passes on no releases, whatever the terminal outside it.\n");
    if (app->notice.size)
        buffer_format(text, "%s\n", app->notice.data);
}

static void draw(App *app, const KeyLog *log) {
    const Canvas screen = app_canvas(app);
    Buffer text = {0};
    describe_terminal(app, &text);
    canvas_clear(&screen, BLACK);
    const int top = prose_wrap(&screen, 0, LOOK_TEXT, text.data);
    prose_line(&screen, 0, top, LOOK_ACCENT, "Press any keys. Ctrl+C or {quit} leaves.");
    for (int i = 0; i < KEYS_LISTED; i++)
        prose_line(&screen, 0, top + 1 + i, i ? LOOK_FAINT : LOOK_TEXT, log->lines[i]);
    canvas_finish(&screen);
    terminal_show(app->terminal, &app->frame, (Scroll){0}, false);
    buffer_free(&text);
    app->dirty = false;
}

static void take_event(App *app, KeyLog *log, const Event *event) {
    const bool is_key = event->kind == EVENT_INPUT && event->input.kind == INPUT_KEY;
    if (is_key)
        log_key(log, app, &event->input.key);
    if (event->kind == EVENT_SUSPEND)
        terminal_suspend(app->terminal);
    app->done |= event->kind == EVENT_INTERRUPT || event->kind == EVENT_HANG_UP ||
                 (is_key && app_action(app, KEYS_GAME, &event->input.key) == ACTION_QUIT);
    app_apply_settings(app);
}

ExitStatus command_keys(const Options *options) {
    App *app = memory_new(1, sizeof *app);
    Problems problems = {0};
    const bool opened = app_init(app, options, &problems) && app_take_terminal(app, &problems);
    report_problems(&problems);
    KeyLog log = {0};
    while (opened && !app->done) {
        if (app->dirty && terminal_is_ready(app->terminal))
            draw(app, &log);
        terminal_wait(app->terminal, app->dirty ? clock_now() + RETRY_SECONDS : HUGE_VAL);
        Event event;
        while (terminal_next_event(app->terminal, &event))
            take_event(app, &log, &event);
    }
    if (opened) {
        Buffer text = {0};
        describe_terminal(app, &text);
        terminal_close(app->terminal);
        fputs(text.data, stdout);
        buffer_free(&text);
    }
    app_free(app);
    free(app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
