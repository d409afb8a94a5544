// arpg render: the frame that play would show, as text or SVG, or the frames as an asciicast.
#include "app/app.h"
#include "app/commands.h"
#include "app/playback.h"
#include "app/report.h"
#include "app/screens.h"
#include "arpg/match/ranking.h"
#include "arpg/view/export.h"

#include <stdio.h>

enum {
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
    MAX_TICKS_UNASKED = 1000000,
    CAST_FRAMES_A_SECOND = 25
};

typedef struct Renderer {
    Seat *seat;
    Playback *playback;
    Frame last; // of a cast
    Buffer out;
} Renderer;

static void print(Buffer *out) {
    fputs(buffer_text(out), stdout);
    buffer_truncate(out, 0);
}

static double cast_seconds(const Renderer *renderer, int64_t from) {
    const World *world = seat_world(renderer->seat);
    return (double)(world->tick - from) / world->tick_rate;
}

static void print_cast_frame(Renderer *renderer, int64_t from) {
    App *app = renderer->seat->app;
    screens_draw(app);
    export_cast_frame(&app->frame, &renderer->last, cast_seconds(renderer, from), &renderer->out);
    print(&renderer->out);
}

// The camera follows tick by tick, as it does in play.
static void play_inputs(Renderer *renderer, int64_t from, Problems *problems) {
    Seat *seat = renderer->seat;
    const Options *options = seat->app->options;
    const InputLog *inputs = &renderer->playback->recording.inputs;
    const World *world = seat_world(seat);
    const Canvas canvas = app_canvas(seat->app);
    const int ticks_a_frame = int_max(1, world->tick_rate / CAST_FRAMES_A_SECOND);
    view_track(&seat->view, &canvas, world);
    while (world->tick < (options->has_ticks ? options->ticks : inputs->end) && !ferror(stdout)) {
        if (options->format == FORMAT_CAST && world->tick >= from &&
            (world->tick - from) % ticks_a_frame == 0)
            print_cast_frame(renderer, from);
        playback_step(renderer->playback, problems);
        seat_follow(seat, seat->followed);
        view_track(&seat->view, &canvas, world);
    }
    seat->command = input_log_at(inputs, world->tick).of[seat->view.player];
    seat->outcome_is_due = world->outcome != OUTCOME_PLAYING;
    seat_find_speaker(seat);
    play_screen_show_due(seat);
}

static void set_view(Seat *seat) {
    const Options *options = seat->app->options;
    Pane *pane = &seat->view.pane;
    if (options->has_body && !pane->pinned)
        report("warning: there is no body %d, so the pane chooses one", options->body);
    pane->page = (PanePage)int_max(0, options->page - 1);
    pane->wave = options->wave;
    if (options->cursor.given) {
        pane->has_cursor = true;
        pane->follows = false;
        pane->cursor = aabb_clamp(seat_world(seat)->level->bounds, options->cursor.at);
    }
    if (options->zoom && pane->zoom_chosen && !pane->shows_whole_world)
        seat->view.zoom = 1 << int_clamp(pane->zoom, 0, 2); // the picture has only three
}

static void print_last_frame(Renderer *renderer, int64_t from) {
    App *app = renderer->seat->app;
    if (app->options->format == FORMAT_CAST) {
        print_cast_frame(renderer, from);
        export_cast_end(cast_seconds(renderer, from), &renderer->out);
    } else {
        screens_draw(app);
        if (app->options->format == FORMAT_SVG)
            export_svg(&app->frame, &renderer->out);
        else
            export_text(&app->frame, app->options->color, &renderer->out);
    }
    print(&renderer->out);
}

static void render(App *app, Playback *playback, Problems *problems) {
    const Options *options = app->options;
    Renderer renderer = {.seat = &app->seat, .playback = playback};
    Seat *seat = &app->seat;
    match_start(seat->match, playback->run, false);
    frame_resize(&app->frame, options->width ? options->width : DEFAULT_COLUMNS,
                 options->height ? options->height : DEFAULT_ROWS);
    appearance_update(app);
    seat_take(seat);
    memcpy(seat->match->recording.names, playback->recording.names,
           sizeof playback->recording.names);
    ranking_begin(seat->match, &app->login); // for the top line
    play_screen_push(app);
    set_view(seat);
    const int64_t first = seat_world(seat)->tick; // a save may start later
    const int64_t from = options->from > first ? options->from : first;
    if (options->format == FORMAT_CAST)
        export_cast_header(&app->frame, &renderer.out);
    play_inputs(&renderer, from, problems);
    print_last_frame(&renderer, from);
    screens_free(app);
    frame_free(&renderer.last);
    buffer_free(&renderer.out);
    playback->run = NULL; // the match took it over
}

static bool starts_in_time(const Options *options, const Playback *playback, Problems *problems) {
    return options->has_ticks || options->from <= playback->recording.inputs.end ||
           problems_fail(problems, playback->path ? playback->path : "arpg",
                         "the inputs end before --from; give --ticks N to say where to stop");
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
                        ends_in_time(options, &playback, &problems) &&
                        starts_in_time(options, &playback, &problems);
    if (opened)
        render(&app, &playback, &problems);
    report_problems(&problems);
    playback_free(&playback);
    app_free(&app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
