// arpg render: the frame that play would show, as text.
#include "arpg/app/app.h"
#include "arpg/app/commands.h"
#include "arpg/app/playback.h"
#include "arpg/app/report.h"

#include <stdio.h>

enum { DEFAULT_COLUMNS = 80, DEFAULT_ROWS = 24, MAX_TICKS_UNASKED = 1000000 };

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
static void play_inputs(App *app, Playback *playback, Problems *problems) {
    const World *world = app_world(app);
    const Canvas screen = app_canvas(app);
    const int64_t last =
        app->options->has_ticks ? app->options->ticks : playback->recording.inputs.end;
    view_track(&app->view, &screen, world);

    while (world->tick < last) {
        playback_step(playback, problems);
        view_track(&app->view, &screen, world);
    }
    app->command = input_log_command_at(&playback->recording.inputs, world->tick);
    if (world->outcome != OUTCOME_PLAYING)
        app_enter(app, world->outcome == OUTCOME_WON ? MODE_WON : MODE_LOST);
    else
        play_open_dialog(app);
}

// One short line in an inputs file could ask for years of play.
static bool ends_in_time(const Options *options, const Playback *playback, Problems *problems) {
    return options->has_ticks ||
           playback->recording.inputs.end - playback->run->world->tick <= MAX_TICKS_UNASKED ||
           problems_fail(problems, playback->path,
                         "it runs for over %d ticks; give --ticks N to say where to stop",
                         MAX_TICKS_UNASKED);
}

ExitStatus command_render(const Options *options) {
    App *app = memory_new(1, sizeof *app);
    Problems problems = {0};
    Playback playback = {0};
    const bool opened = app_init(app, options, &problems) &&
                        playback_open(&playback, options, options->files[0], options->inputs,
                                      app_setting(app, SETTING_TICK_RATE), &problems) &&
                        ends_in_time(options, &playback, &problems);
    if (opened) {
        session_start(&app->session, playback.run, false);
        frame_resize(&app->frame, options->width ? options->width : DEFAULT_COLUMNS,
                     options->height ? options->height : DEFAULT_ROWS);
        app_apply_settings(app);
        app_show_session(app);
        if (options->has_body && !app->view.pane.pinned)
            report("warning: there is no body %d, so the pane chooses one", options->body);
        app->view.pane.page = (PanePage)int_max(0, options->page - 1);
        app->view.pane.wave = options->wave;
        play_inputs(app, &playback, &problems);
        app_draw(app);
        print_frame(&app->frame, options->color);
        playback.run = NULL; // the session's now
    }
    report_problems(&problems);
    playback_free(&playback);
    app_free(app);
    free(app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
