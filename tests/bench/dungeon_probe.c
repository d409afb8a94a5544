// Replays recordings of the dungeon, for dungeons.py and siege.py.
//
//   dungeon_probe ticks RECORDING     prints the longest tick, in milliseconds
//   dungeon_probe met RECORDING...    prints how much of each chapter of the almanac they show
#include "arpg/io/almanac.h"
#include "arpg/io/builtin.h"
#include "arpg/io/recording.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { REPEATS = 3 };

static double milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Run *open_run(const char *path, Recording *recording) {
    Problems problems = {0};
    Buffer text = {0};
    Run *run =
        recording_read_file(recording, path, &problems) && recording_level_text(recording, &text)
            ? run_from_text(BUILTIN_DUNGEON, &text, (Start){0}, 0, recording->seed, &problems)
            : NULL;
    if (!run) {
        fprintf(stderr, "%s: %s\n", path, problems_headline(&problems));
        exit(EXIT_FAILURE);
    }
    problems_free(&problems);
    return run;
}

// Each tick counts at the least of its times, so that the machine's other work is left out.
static void print_longest_tick(const char *path) {
    ARRAY(double) times = {0};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        Recording recording;
        Run *run = open_run(path, &recording);
        for (int tick = 0; tick < recording.inputs.end; tick++) {
            const Commands commands = input_log_at(&recording.inputs, tick);
            const double began = milliseconds();
            world_step(run->world, &commands);
            const double taken = milliseconds() - began;
            if (tick == times.count)
                array_push(&times, taken);
            times.items[tick] = real_min(times.items[tick], taken);
        }
        recording_free(&recording);
        run_free(run);
    }
    double longest = 0;
    ARRAY_EACH (const double, taken, &times)
        longest = real_max(longest, *taken);
    printf("%.3f\n", longest);
    array_free(&times);
}

static void print_met(char **paths, int count) {
    Almanac almanac = almanac_new();
    Buffer news = {0};
    for (int i = 0; i < count; i++) {
        Recording recording;
        Run *run = open_run(paths[i], &recording);
        recording_replay(&recording, run->world, recording.inputs.end, NULL);
        almanac_learn(&almanac, run->world, world_peek_player(run->world, 0), &news);
        recording_free(&recording);
        run_free(run);
    }
    for (Chapter chapter = CHAPTER_UPGRADES; chapter < CHAPTER_COUNT; chapter++)
        printf("%d %d\n", almanac_count(&almanac, chapter),
               almanac.catalog.chapters[chapter].count);
    buffer_free(&news);
    almanac_free(&almanac);
}

int main(int count, char **arguments) {
    if (count < 3)
        return EXIT_FAILURE;
    if (strcmp(arguments[1], "ticks") == 0)
        print_longest_tick(arguments[2]);
    else
        print_met(arguments + 2, count - 2);
    return EXIT_SUCCESS;
}
