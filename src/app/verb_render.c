// arpg render: the frame that play would show, as text.
#include "arpg/app/app.h"
#include "arpg/app/report.h"
#include "arpg/app/scripted.h"
#include "arpg/app/verbs.h"

#include <stdio.h>

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, MOST_TICKS_UNASKED = 1000000 };

static void add_colors(Buffer *line, const Cell *cell) {
    buffer_format(line, "\033[0;%s%s38;2;%d;%d;%d;48;2;%d;%d;%dm",
                  cell->style & STYLE_BOLD ? "1;" : "", cell->style & STYLE_REVERSE ? "7;" : "",
                  color_red(cell->fg), color_green(cell->fg), color_blue(cell->fg),
                  color_red(cell->bg), color_green(cell->bg), color_blue(cell->bg));
}

static void print_frame(const Frame *frame, bool color) {
    Buffer line = {0};
    for (int y = 0; y < frame->height; y++) {
        buffer_truncate(&line, 0);
        for (int x = 0; x < frame->width; x++) {
            const Cell *cell = frame_at(frame, x, y);
            if (color && (!x || cell->fg != cell[-1].fg || cell->bg != cell[-1].bg ||
                          cell->style != cell[-1].style))
                add_colors(&line, cell);
            cell_add_text(cell, &line);
        }
        printf("%s%s\n", buffer_text(&line), color ? "\033[0m" : "");
    }
    buffer_free(&line);
}

// The camera follows tick by tick, as it does in play.
static void play_script(App *app, Scripted *scripted, Problems *problems) {
    const World *world = app_world(app);
    const Canvas screen = app_canvas(app);
    const int64_t last =
        app->options->has_ticks ? app->options->ticks : scripted->recording.script.end;
    view_track(&app->view, &screen, world);

    while (world->tick < last) {
        scripted_step(scripted, problems);
        view_track(&app->view, &screen, world);
    }
    app->command = script_command_at(&scripted->recording.script, world->tick);
    if (world->outcome != OUTCOME_PLAYING)
        app_enter(app, world->outcome == OUTCOME_WON ? MODE_WON : MODE_LOST);
    else
        play_open_dialog(app);
}

// One short line in an inputs file could ask for years of play.
static bool ends_in_time(const Options *options, const Scripted *scripted, Problems *problems) {
    return options->has_ticks ||
           scripted->recording.script.end - scripted->run->world->tick <= MOST_TICKS_UNASKED ||
           problems_fail(problems, scripted->path,
                         "it runs for over %d ticks; give --ticks N to say where to stop",
                         MOST_TICKS_UNASKED);
}

ExitStatus verb_render(const Options *options) {
    App *app = memory_new(1, sizeof *app);
    Problems problems = {0};
    Scripted scripted = {0};
    const bool opened = app_init(app, options, &problems) &&
                        scripted_open(&scripted, options, options->files[0], options->inputs,
                                      app_setting(app, SETTING_TICK_RATE), &problems) &&
                        ends_in_time(options, &scripted, &problems);
    if (opened) {
        session_start(&app->session, scripted.run, false);
        frame_resize(&app->frame, options->width ? options->width : USUAL_COLUMNS,
                     options->height ? options->height : USUAL_ROWS);
        app_apply_settings(app);
        app_show_session(app);
        if (options->has_body && !app->view.pane.pinned)
            report("warning: there is no body %d, so the pane chooses one", options->body);
        app->view.pane.page = (PanePage)int_max(0, options->page - 1);
        app->view.pane.wave = options->wave;
        play_script(app, &scripted, &problems);
        app_draw(app);
        print_frame(&app->frame, options->color);
        scripted.run = NULL; // the session's now
    }
    report_problems(&problems);
    scripted_free(&scripted);
    app_free(app);
    free(app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
