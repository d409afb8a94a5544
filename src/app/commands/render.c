// arpg render: the frame that play would show, as text.
#include "arpg/app/appearance.h"
#include "arpg/app/commands.h"
#include "arpg/app/playback.h"
#include "arpg/app/report.h"
#include "arpg/app/screens.h"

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
static void play_inputs(Play *play, Playback *playback, Problems *problems) {
    const Options *options = play->app->options;
    const InputLog *inputs = &playback->recording.inputs;
    const World *world = play_world(play);
    const Canvas canvas = app_canvas(play->app);
    view_track(&play->view, &canvas, world);
    while (world->tick < (options->has_ticks ? options->ticks : inputs->end)) {
        playback_step(playback, problems);
        view_track(&play->view, &canvas, world);
    }
    play->command = input_log_command_at(inputs, world->tick);
    play->outcome_is_due = world->outcome != OUTCOME_PLAYING;
    play_find_speaker(play);
    play_screen_show_due(play);
}

static void render(App *app, Playback *playback, Problems *problems) {
    const Options *options = app->options;
    Play play;
    play_init(&play, app);
    session_start(&play.session, playback->run, false);
    frame_resize(&app->frame, options->width ? options->width : DEFAULT_COLUMNS,
                 options->height ? options->height : DEFAULT_ROWS);
    appearance_update(app);
    play_show_session(&play);
    play_screen_push(&play);
    if (options->has_body && !play.view.pane.pinned)
        report("warning: there is no body %d, so the pane chooses one", options->body);
    play.view.pane.page = (PanePage)int_max(0, options->page - 1);
    play.view.pane.wave = options->wave;
    play_inputs(&play, playback, problems);
    screens_draw(app);
    print_frame(&app->frame, options->color);
    screens_free(app);
    play_free(&play);
    playback->run = NULL; // the session took it over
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
    App app;
    Problems problems = {0};
    Playback playback = {0};
    const bool opened = app_init(&app, options, (Clock){0}, &problems) &&
                        playback_open(&playback, options, options->files[0], options->inputs,
                                      app_setting(&app, SETTING_TICK_RATE), &problems) &&
                        ends_in_time(options, &playback, &problems);
    if (opened)
        render(&app, &playback, &problems);
    report_problems(&problems);
    playback_free(&playback);
    app_free(&app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
