// Takes the measurements for crowd.py, and prints each as a JSON object.
//
//   crowd-probe run PROGRAM ARGUMENT...   its CPU time and peak memory
//   crowd-probe fast LEVEL INPUTS TICKS   the ticks of a run, one by one
//   crowd-probe plain LEVEL INPUTS TICKS  likewise, with the plain searches
//   crowd-probe draw LEVEL INPUTS TICKS   a frame after each tick
//   crowd-probe pane LEVEL INPUTS TICKS   likewise, with the debug pane open
#include "arpg/game/state.h"
#include "arpg/io/recording.h"
#include "arpg/view/view.h"
#include "support/allocations.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FRAME_COLUMNS = 200, FRAME_ROWS = 60 };

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

// A child's peak memory starts at its parent's, so the parent has to be as small as this one.
static bool measure_program(char **arguments) {
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(arguments[0], arguments);
        perror(arguments[0]);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return false;
    printf("{\"seconds\": %.6f, \"megabytes\": %.3f}\n",
           seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
           (double)usage.ru_maxrss * 1024 / 1e6);
    return true;
}

static void measure_ticks(World *world, const InputLog *inputs, int64_t ticks) {
    double total = 0;
    double worst = 0;
    int allocating = 0;
    while (world->tick < ticks) {
        const Command command = input_log_at(inputs, world->tick).of[0];
        const int64_t allocations = allocations_so_far();
        const double started = cpu_seconds();
        world_step(world, &(Commands){{command}});
        const double took = cpu_seconds() - started;
        total += took;
        worst = real_max(worst, took);
        allocating += allocations_so_far() > allocations;
    }
    printf("{\"seconds\": %.6f, \"worst\": %.6f, \"allocating\": %d, \"hash\": %" PRIu64 "}\n",
           total, worst, allocating, state_hash(world));
}

static void measure_frames(World *world, const InputLog *inputs, int64_t ticks, bool pane_open) {
    Frame frame = {0};
    Theme theme;
    View view;
    frame_resize(&frame, FRAME_COLUMNS, FRAME_ROWS);
    theme_init(&theme, (ThemeOptions){0});
    view_init(&view);
    view.pane_open = pane_open;
    pane_settle(&view.pane, world);
    const Canvas screen = {
        .frame = &frame, .area = {0, 0, frame.width, frame.height}, .theme = &theme};
    double total = 0;
    while (world->tick < ticks) {
        const Command command = input_log_at(inputs, world->tick).of[0];
        world_step(world, &(Commands){{command}});
        const double started = cpu_seconds();
        view_track(&view, &screen, world);
        view_draw(&view, &screen, world);
        canvas_finish(&screen);
        total += cpu_seconds() - started;
    }
    printf("{\"seconds\": %.9f}\n", total / (double)ticks);
    view_free(&view);
    frame_free(&frame);
}

static bool measure_level(const char *mode, const char *level, const char *inputs, int64_t ticks) {
    Problems problems = {0};
    Recording recording = recording_empty();
    Run *run = run_open(level, (Start){0}, 0, 1, &problems);
    const bool ready = run && recording_read_file(&recording, inputs, &problems);
    if (!ready) {
        fprintf(stderr, "%s\n", problems_headline(&problems));
    } else if (strcmp(mode, "draw") == 0 || strcmp(mode, "pane") == 0) {
        measure_frames(run->world, &recording.inputs, ticks, strcmp(mode, "pane") == 0);
    } else {
        engine_set(
            run->world, ENGINE_PATHFINDER,
            engine_find_value(ENGINE_PATHFINDER, strcmp(mode, "plain") == 0 ? "bfs-plain" : "bfs"));
        measure_ticks(run->world, &recording.inputs, ticks);
    }
    run_free(run);
    recording_free(&recording);
    problems_free(&problems);
    return ready;
}

int main(int count, char **arguments) {
    bool measured = false;
    if (count > 2 && strcmp(arguments[1], "run") == 0)
        measured = measure_program(arguments + 2);
    else if (count == 5)
        measured = measure_level(arguments[1], arguments[2], arguments[3],
                                 strtoll(arguments[4], NULL, 10));
    else
        fputs("crowd-probe is run by tests/bench/crowd.py; try make bench-crowd\n", stderr);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
