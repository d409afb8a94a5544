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
    const bool same =
        level_read_text(BUILTIN_QUEST, (DungeonSetup){.seed = SEED}, NULL, &text, &problems) &&
        strcmp(buffer_text(&text), buffer_text(&run->text)) == 0;
    buffer_free(&text);
    problems_free(&problems);
    return same;
}

// The masher comes to the quest's boss with the same gear as the walkthrough.
static void play(const Run *run, BotOptions options, InputLog *inputs) {
    const BotStyle style = options.style;
    if (!is_the_quest(run)) {
        bot_play(run->world, options, inputs);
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

typedef struct Request {
    const char *level;
    DungeonSetup setup;
    BotOptions options;
    int64_t players;
} Request;

static bool record(const Run *run, const Request *request) {
    Recording recording = recording_begin(run, false);
    Buffer text = {0};
    if (!is_the_quest(run))
        recording_keep_level(&recording, &run->text);
    if (request->players > 1)
        bot_play_together(run->world, request->options, (int)request->players, request->setup.hero,
                          &recording.inputs);
    else
        play(run, request->options, &recording.inputs);
    report(run->world);
    array_push(&recording.checks, (HashCheck){run->world->tick, state_hash(run->world)});
    recording_format(&recording, &text);
    const bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    recording_free(&recording);
    return printed;
}

// Returns false for an option that has no such value.
static bool take_value(Request *request, const char *option, const char *value) {
    int64_t step = 0;
    if (strcmp(option, "--seed") == 0)
        return text_to_bits(value, 10, &request->setup.seed);
    if (strcmp(option, "--hero") == 0) {
        request->setup.hero = builtin_find_hero(value);
        return request->setup.hero >= 0;
    }
    if (strcmp(option, "--players") == 0)
        return text_to_long(value, 1, MAX_PLAYERS, &request->players);
    if (strcmp(option, "--style") == 0) {
        request->options.style = (BotStyle)int_max(0, text_find_name(value, BOT_STYLE_NAMES));
        return text_find_name(value, BOT_STYLE_NAMES) >= 0;
    }
    const bool is_step = strcmp(option, "--step") == 0 && text_to_long(value, 0, TOP_STEP, &step);
    request->setup.step = (int)step;
    return is_step;
}

static bool parse(Request *request, int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        const char *word = arguments[i];
        if (strcmp(word, "--masher") == 0)
            request->options.style = BOT_MASHER;
        else if (strcmp(word, "--no-upgrades") == 0)
            request->options.refuses_upgrades = true;
        else if (!request->level && word[0] != '-')
            request->level = word;
        else if (++i == count || !take_value(request, word, arguments[i]))
            return false;
    }
    return request->level;
}

int main(int count, char **arguments) {
    Request request = {.setup.seed = SEED};
    if (!parse(&request, count, arguments)) {
        fputs("Usage: scripts/bot LEVEL [--seed N] [--style careful|masher|blind|bomber] "
              "[--no-upgrades]\n"
              "                         [--hero sword|spear|mallet|sling] [--step 0..10] "
              "[--players 1..4]\n",
              stderr);
        return EXIT_USAGE;
    }
    Problems problems = {0};
    request.setup.is_for_party = request.players > 1;
    Run *run = run_open_with(request.level, (TiledOptions){0}, (Start){0}, DEFAULT_TICK_RATE,
                             request.setup, &problems);
    if (!run)
        fprintf(stderr, "%s\n", problems_headline(&problems));
    const bool printed = run && record(run, &request);
    run_free(run);
    problems_free(&problems);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
