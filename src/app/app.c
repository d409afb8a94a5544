#include "arpg/app/app.h"

#include "arpg/app/report.h"

#include <stdarg.h>
#include <stdio.h>

static const double NOTICE_SECONDS = 5;
static const double PROBLEM_SECONDS = 15;

bool app_init(App *app, const Options *options, Problems *problems) {
    *app = (App){.options = options, .dirty = true};
    view_init(&app->view);
    return config_load(&app->config, options, problems);
}

void app_free(App *app) {
    session_free(&app->session);
    config_free(&app->config);
    view_free(&app->view);
    popup_free(&app->popup);
    frame_free(&app->frame);
    problems_free(&app->parting);
    buffer_free(&app->notice);
    buffer_free(&app->status);
    ARRAY_EACH (char *, title, &app->lesson_titles)
        free(*title);
    array_free(&app->lesson_titles);
}

void app_enter(App *app, Mode mode) {
    if (app->mode == MODE_PLAY || app->mode == MODE_TITLE || app->mode == MODE_PAUSE)
        app->came_from = app->mode;
    app->mode = mode;
    app->row = 0;
    app->dirty = true;
    held_keys_stop(&app->held_keys);
}

void app_notice(App *app, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_truncate(&app->notice, 0);
    buffer_add_text(&app->notice, text);
    app->notice_seconds = NOTICE_SECONDS;
    app->dirty = true;
}

void app_clear_notice(App *app) {
    buffer_truncate(&app->notice, 0);
    app->dirty = true;
}

static void notice_first(App *app, const Problems *problems) {
    const int others = problems->errors + problems->warnings - 1;
    if (others > 0)
        app_notice(app, "%s (and %d more)", problems_headline(problems), others);
    else if (!others)
        app_notice(app, "%s", problems_headline(problems));
    if (others >= 0)
        app->notice_seconds = PROBLEM_SECONDS;
}

void app_notice_problems(App *app, Problems *problems) {
    notice_first(app, problems);
    problems_free(problems);
}

bool app_take_terminal(App *app, Problems *problems) {
    const int color = app_setting(app, SETTING_COLOR);
    app->terminal = terminal_open(depth_of_choice(color), color != SETTING_AUTO, problems);
    notice_first(app, problems);
    report_problems(problems);
    if (!app->terminal)
        return false;
    terminal_start(app->terminal);
    terminal_set_mouse(app->terminal, app->view.pane_open);
    app_apply_settings(app);
    return true;
}
