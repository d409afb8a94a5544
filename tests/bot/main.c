// Prints a recording of the bot playing a level. scripts/bot runs it.
#include "arpg/base/text.h"
#include "arpg/game/state.h"
#include "arpg/io/builtin.h"
#include "arpg/io/recording.h"
#include "quest_routes.h"

#include <stdio.h>
#include <string.h>

enum { SEED = 1, EXIT_USAGE = 2 };

static bool is_the_quest(const Run *run) {
    Buffer text = {0};
    Problems problems = {0};
    const bool same = level_read_text(BUILTIN_QUEST, SEED, NULL, &text, &problems) &&
                      strcmp(buffer_text(&text), buffer_text(&run->text)) == 0;
    buffer_free(&text);
    problems_free(&problems);
    return same;
}

// The masher comes to the quest's boss with the same gear as the walkthrough.
static void play(const Run *run, BotStyle style, InputLog *inputs) {
    if (!is_the_quest(run)) {
        bot_explore(run->world, style, inputs);
        return;
    }
    const Stop *stop = bot_follow(run->world, BOT_DODGER, THOROUGH_ROUTE,
                                  style == BOT_MASHER ? QUEST_BOSS : NULL, inputs);
    if (style == BOT_MASHER)
        stop = bot_follow(run->world, style, stop, NULL, inputs);
    if (stop->name && run->world->outcome != OUTCOME_WON)
        fprintf(stderr, "bot: did not get past \"%s\"\n", stop->name);
}

static void report(const World *world) {
    const Player *player = world_peek_player(world, 0);
    fprintf(stderr, "bot: %s after %.0f s, at %.1f, %.1f, with %d of %d hearts\n",
            world->outcome == OUTCOME_PLAYING ? "gave up" : OUTCOME_NAMES[world->outcome],
            (double)world->tick / world->tick_rate, player_position(player).x,
            player_position(player).y, player->entity->actor->health, player->hearts);
}

static bool record(const Run *run, BotStyle style) {
    Recording recording = recording_begin(run, false);
    Buffer text = {0};
    if (!is_the_quest(run))
        recording_keep_level(&recording, &run->text);
    play(run, style, &recording.inputs);
    report(run->world);
    array_push(&recording.checks, (HashCheck){run->world->tick, state_hash(run->world)});
    recording_format(&recording, &text);
    const bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    recording_free(&recording);
    return printed;
}

int main(int count, char **arguments) {
    const char *level = NULL;
    BotStyle style = BOT_DODGER;
    uint64_t seed = SEED;
    int others = 0;
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "--masher") == 0)
            style = BOT_MASHER;
        else if (strcmp(arguments[i], "--seed") == 0 && i + 1 < count)
            others += !text_to_bits(arguments[++i], 10, &seed);
        else if (!level && arguments[i][0] != '-')
            level = arguments[i];
        else
            others++;
    }
    if (!level || others) {
        fputs("Usage: scripts/bot LEVEL [--masher] [--seed N]\n", stderr);
        return EXIT_USAGE;
    }
    Problems problems = {0};
    Run *run = run_open(level, (Start){0}, DEFAULT_TICK_RATE, seed, &problems);
    if (!run)
        fprintf(stderr, "%s\n", problems_headline(&problems));
    const bool printed = run && record(run, style);
    if (run)
        run_free(run);
    problems_free(&problems);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
