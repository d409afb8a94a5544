// Names each key as it is pressed, under what this terminal can do.
#include "app/app.h"
#include "app/screens.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>
#include <string.h>

enum { KEYS_LISTED = 64, LINE_BYTES = 160 };

typedef struct KeyTestScreen {
    Screen screen;
    char lines[KEYS_LISTED][LINE_BYTES]; // newest first
    double last_at;
} KeyTestScreen;

static void log_key(KeyTestScreen *log, const KeyPress *press, double now) {
    static const char *const PHASES[] = {"pressed", "repeated", "released"};
    Buffer name = {0};
    Buffer uses = {0};
    key_add_name(&name, press->raw.key ? press->raw.key : press->raw.physical);
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++) {
        const Action run = section == KEYS_GAME ? press->run : ACTION_NONE;
        const Action action = run != ACTION_NONE ? run : press->in[section];
        if (action != ACTION_NONE)
            buffer_format(&uses, "[%s] %s%s  ", KEY_SECTION_NAMES[section], ACTIONS[action].name,
                          run != ACTION_NONE ? " (runs)" : "");
    }
    memmove(log->lines[1], log->lines[0], (size_t)(KEYS_LISTED - 1) * LINE_BYTES);
    snprintf(log->lines[0], LINE_BYTES, "%-14s %-8s %+6.0f ms  %s", buffer_text(&name),
             PHASES[press->raw.phase],
             log->last_at > 0 ? real_min(1000 * (now - log->last_at), 99999) : 0,
             buffer_text(&uses));
    log->last_at = now;
    buffer_free(&name);
    buffer_free(&uses);
}

void key_test_describe_terminal(const App *app, Buffer *text) {
    static const char *const DEPTHS[] = {"none", "8", "16", "256", "true colour"};
    static const char *const ENCODINGS[] = {"ASCII (no locale, and no answer from the terminal)",
                                            "ASCII", "Unicode"};
    const TerminalFacts *facts = &app->terminal->facts;
    const Pacer *pacer = &app->terminal->pacer;
    buffer_format(text, "Terminal: %s, %dx%d. Colours: %s. Glyphs: %s.\n", facts->name,
                  facts->width, facts->height, DEPTHS[facts->depth], ENCODINGS[facts->encoding]);
    buffer_format(text, "Key releases (%s): %s. Synchronized output: %s.\n",
                  facts->releases == PROTOCOL_WIN32 ? "win32-input-mode" : "kitty protocol",
                  facts->releases != PROTOCOL_PLAIN ? "yes" : "no",
                  facts->synchronized ? "yes" : "no");
    if (facts->wide_ambiguous)
        buffer_add_text(text, "It draws ambiguous characters wide, so the game uses ASCII.\n");
    if (pacer->answers)
        buffer_format(text, "Round trip: %.0f ms.\n", 1000 * pacer->round_trip);
    else
        buffer_add_text(text, "It has not answered any query, so the link cannot be measured.\n");
    appearance_describe_input(app, text);
    buffer_format(text, "%s\n", app_setting(app, SETTING_MODE) ? " (Set in arpg.ini.)" : "");
    if (facts->releases == PROTOCOL_PLAIN && getenv("TMUX"))
        buffer_add_text(text, "tmux passes on no releases, whatever the terminal outside it.\n");
    if (app->notice.text.size)
        buffer_format(text, "%s\n", app->notice.text.data);
}

static void draw(Screen *screen, const Canvas *canvas) {
    const KeyTestScreen *log = (KeyTestScreen *)screen;
    Buffer text = {0};
    key_test_describe_terminal(screen->app, &text);
    canvas_clear(canvas, BLACK);
    const int top = prose_wrap(canvas, 0, LOOK_TEXT, text.data);
    prose_line(canvas, 0, top, LOOK_ACCENT, "Press any keys. Ctrl+C or {quit} leaves.");
    for (int i = 0; i < KEYS_LISTED; i++)
        prose_line(canvas, 0, top + 1 + i, i ? LOOK_FAINT : LOOK_TEXT, log->lines[i]);
    buffer_free(&text);
}

static void input(Screen *screen, const ScreenInput *input, double now) {
    if (input->kind != INPUT_KEY &&
        (!input_is_of_a_button(input->kind) || input->kind == INPUT_DRAG))
        return;
    log_key((KeyTestScreen *)screen, &input->key, now);
    screen->app->done |= input->key.in[KEYS_GAME] == ACTION_QUIT;
}

static const ScreenType KEY_TEST = {.input = input,
                                    .draw_backdrop = draw,
                                    .fits_any_size = true,
                                    .takes_mouse = true,
                                    .takes_any_key = true};

void key_test_screen_push(App *app) {
    screen_push(app, &KEY_TEST, sizeof(KeyTestScreen));
}
