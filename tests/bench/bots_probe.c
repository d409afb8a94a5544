// Times the library on a dungeon, for bots.py. Usage: bots-probe RECORDING STEPS
#include "arpg.h"
#include "arpg/io/recording.h"

#include <stdio.h>
#include <time.h>

enum { EVERY = 10, TICKS_BETWEEN_CLONES = 2000, CLONES = 20 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void step(arpg_world *world, const Recording *recording) {
    const Command own = input_log_at(&recording->inputs, arpg_get_tick(world)).of[0];
    arpg_command command = {own.dx, own.dy, 0, own.choices, own.choice_count};
    for (Button button = 0; button < BUTTON_COUNT; button++)
        command.presses |= command_has(&own, button) ? button_mask(button) : 0;
    arpg_step(world, command);
}

static arpg_world *load(const Recording *recording) {
    return arpg_load_file("builtin:dungeon", &(arpg_options){.seed = recording->seed}, NULL);
}

// Seconds a tick, over the whole game.
static double time_game(const Recording *recording, bool observes) {
    arpg_world *world = load(recording);
    const double began = now();
    while (arpg_get_tick(world) < recording->inputs.end) {
        step(world, recording);
        if (observes && arpg_get_tick(world) % EVERY == 0)
            arpg_observe(world, false);
    }
    const double seconds = now() - began;
    assert(arpg_get_outcome(world) != ARPG_PLAYING);
    arpg_free(world);
    return seconds / (double)recording->inputs.end;
}

// Seconds to clone, run that many ticks and free, averaged along the game.
static double time_clones(const Recording *recording, int ticks) {
    arpg_world *world = load(recording);
    double seconds = 0;
    int count = 0;
    for (; arpg_get_tick(world) < recording->inputs.end; step(world, recording))
        for (int i = 0; i < CLONES && arpg_get_tick(world) % TICKS_BETWEEN_CLONES == 0;
             i++, count++) {
            const double began = now();
            arpg_world *clone = arpg_clone(world);
            arpg_act(clone, (arpg_command){0}, ticks);
            arpg_free(clone);
            seconds += now() - began;
        }
    arpg_free(world);
    return seconds / int_max(1, count);
}

// Seconds a step, with the actions that bots.py gives the Gymnasium environment.
static double time_steps(const Recording *recording, int steps) {
    static const int WAYS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    arpg_world *world = load(recording);
    const double began = now();
    for (int i = 0; i < steps; i++) {
        const int *way = WAYS[i / 7 % 4];
        arpg_act(world, (arpg_command){way[0], way[1], .presses = i % 3 ? 0 : ARPG_ATTACK}, EVERY);
        arpg_observe(world, false);
    }
    const double seconds = now() - began;
    arpg_free(world);
    return seconds / int_max(1, steps);
}

int main(int count, char **arguments) {
    Recording recording;
    Problems problems = {0};
    if (count != 3 || !recording_read_file(&recording, arguments[1], &problems))
        return EXIT_FAILURE;
    printf("%g ", time_game(&recording, false));
    printf("%g ", time_game(&recording, true));
    printf("%g ", time_clones(&recording, 0));
    printf("%g ", time_clones(&recording, EVERY));
    printf("%g\n", time_steps(&recording, (int)strtol(arguments[2], NULL, 10)));
    recording_free(&recording);
    return EXIT_SUCCESS;
}
