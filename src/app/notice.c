// The line for notices, on which the program itself speaks.
#include "app/app.h"
#include "app/report.h"
#include "arpg/base/text.h"

#include <stdarg.h>
#include <stdio.h>

static const double NOTICE_SECONDS = 5;
static const double PROBLEM_SECONDS = 15;

void app_clear_notice(App *app) {
    buffer_truncate(&app->notice.text, 0);
    app->notice.is_about_a_key = false;
    app->dirty = true;
}

void app_notice(App *app, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    app_clear_notice(app);
    buffer_add_text(&app->notice.text, text);
    app->notice.seconds = NOTICE_SECONDS;
}

void app_notice_first_problem(App *app, const Problems *problems) {
    const int others = problems->errors + problems->warnings - 1;
    if (others > 0)
        app_notice(app, "%s (and %d more)", problems_headline(problems), others);
    else if (!others)
        app_notice(app, "%s", problems_headline(problems));
    if (others >= 0)
        app->notice.seconds = PROBLEM_SECONDS;
}

void app_notice_problems(App *app, Problems *problems) {
    app_notice_first_problem(app, problems);
    problems_free(problems);
}

bool app_report_problems(const App *app, Problems *problems) {
    if (app->options->kiosk)
        problems_hide_folders(problems);
    return report_problems(problems);
}

// Returns how many.
static int add_lost_keys(const App *app, bool of_the_pane, Buffer *names) {
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if ((ACTIONS[action].section == KEYS_DEBUG) == of_the_pane &&
            keymap_has_lost_keys(&app->config.settings.keymap, action))
            buffer_format(names, "%s%s", count++ ? ", " : "", ACTIONS[action].name);
    return count;
}

void app_notice_lost_keys(App *app) {
    Buffer names = {0};
    if (add_lost_keys(app, false, &names) > 1) { // one is named by its own warning
        app_notice(app, "No key for %s. %s", names.data, buffer_text(&app->notice.text));
        app->notice.seconds = PROBLEM_SECONDS;
    }
    buffer_free(&names);
}

void app_notice_lost_pane_keys(App *app) {
    Buffer names = {0};
    if (add_lost_keys(app, true, &names))
        app_notice(app,
                   "Your own keys leave the pane none for %s. Keys, in the pause menu, sets them.",
                   names.data);
    buffer_free(&names);
}

void app_note_letter(App *app, KeySection section, const KeyPress *press) {
    const bool means_nothing = press->raw.key < KEY_NAMED_UP && text_is_letter(press->raw.key) &&
                               press->in[section] == ACTION_NONE &&
                               press->in[KEYS_GAME] == ACTION_NONE;
    const bool of_the_pane = press->in[KEYS_DEBUG] != ACTION_NONE;
    if (!means_nothing || (of_the_pane && seat_has_pane_keys(&app->seat))) {
        if (app->notice.is_about_a_key)
            app_clear_notice(app);
        return;
    }
    Buffer letter = {0};
    key_add_label(&letter, press->raw.key);
    if (press->raw.key >= 0x80)
        app_notice(app, "The key %s does nothing. Is the keyboard on another layout?", letter.data);
    else if (of_the_pane)
        app_notice(app, "The key %s does nothing until {debug} opens the debug pane.", letter.data);
    else
        app_notice(app, "The key %s does nothing. {help} lists the keys.", letter.data);
    app->notice.is_about_a_key = true;
    buffer_free(&letter);
}
