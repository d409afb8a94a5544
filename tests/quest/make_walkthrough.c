// Prints a recording of the bot winning the built-in quest. `make walkthrough` runs it.
#include "arpg/game/state.h"
#include "arpg/io/builtin.h"
#include "arpg/io/recording.h"
#include "bot.h"

#include <stdio.h>

enum { SEED = 1 };

static bool print_recording(const Recording *recording) {
    Buffer text = {0};
    recording_format(recording, &text);
    const bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    return printed;
}

int main(void) {
    Problems problems = {0};
    Run *run = run_open(BUILTIN_QUEST, (Start){0}, DEFAULT_TICK_RATE, SEED, &problems);
    if (!run) {
        fprintf(stderr, "%s\n", problems_headline(&problems));
        problems_free(&problems);
        return EXIT_FAILURE;
    }
    World *world = run->world;
    Recording recording = recording_begin(run, false);
    const BotResult result = bot_play(world, THOROUGH_ROUTE, &recording.inputs);
    array_push(&recording.checks, (HashCheck){world->tick, state_hash(world)});

    const bool won = world->outcome == OUTCOME_WON && !result.retries;
    fprintf(stderr, "%s after %.0f s, %d hits taken and %d retries\n",
            OUTCOME_NAMES[world->outcome], (double)world->tick / world->tick_rate,
            result.hits_taken, result.retries);
    if (result.stopped_at->name)
        fprintf(stderr, "stopped at %.1f, %.1f on the way to \"%s\"\n",
                player_position(world_player(world, FIRST_PLAYER)).x,
                player_position(world_player(world, FIRST_PLAYER)).y, result.stopped_at->name);
    const bool printed = print_recording(&recording);
    recording_free(&recording);
    run_free(run);
    problems_free(&problems);
    return won && printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
