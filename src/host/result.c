#include "arpg/host/result.h"

#include "arpg/game/party.h"
#include "arpg/game/story/story.h"

#include <stdio.h>
#include <string.h>

const char *const BOARD_NAMES[BOARD_COUNT + 1] = {"quest", "dungeon", "daily", NULL};

Board board_of(const Level *level, Day day) {
    if (*day.text)
        return BOARD_DAILY;
    return level->one_life ? BOARD_DUNGEON : BOARD_QUEST;
}

bool result_is_final(const World *world) {
    return world->outcome == OUTCOME_WON ||
           (world->outcome == OUTCOME_LOST && world->level->one_life);
}

Result result_of(const World *world, Day day) {
    const Player *player = party_last(world);
    const int64_t steps = world->rules.keeps_tally ? player->tally.ended_step : world->step;
    Result result = {.board = board_of(world->level, day),
                     .day = day,
                     .friends = party_size(world) - 1,
                     .score = story_score(world),
                     .seconds = world_seconds(world, steps),
                     .difficulty = world->difficulty};
    if (world->level->seed && !*day.text) // a daily's seed would let a friend practise
        snprintf(result.seed, sizeof result.seed, "%s", world->level->seed);
    Buffer fate = {0};
    run_summary_ending(world, player, &fate);
    const Variant *variant = &world->level->variant;
    if (variant->hero && !result.friends)
        buffer_format(&fate, ", %s", variant->hero);
    if (variant->step)
        buffer_format(&fate, ", step %d", variant->step);
    snprintf(result.fate, sizeof result.fate, "%s", fate.data);
    buffer_free(&fate);
    return result;
}

bool result_is_same(const Result *a, const Result *b) {
    return a->board == b->board && strcmp(a->day.text, b->day.text) == 0 && a->score == b->score &&
           a->friends == b->friends && a->seconds == b->seconds && a->difficulty == b->difficulty;
}

void result_describe_run(const Result *result, Buffer *text) {
    buffer_format(text, "%s, ", result->fate);
    result_add_whole_time(text, result->seconds);
    buffer_add_text(text, result->difficulty == DIFFICULTY_HARD ? ", hard, " : ", ");
    if (*result->day.text)
        buffer_format(text, "daily %s", result->day.text);
    else
        buffer_format(text, "seed %s", *result->seed ? result->seed : "none");
}

void result_add_time(Buffer *text, double seconds) {
    const long long hundredths = llround(100 * seconds);
    buffer_format(text, "%lld:%02lld.%02lld", hundredths / 6000, hundredths / 100 % 60,
                  hundredths % 100);
}

void result_add_whole_time(Buffer *text, double seconds) {
    buffer_format(text, "%lld:%02lld", (long long)seconds / 60, (long long)seconds % 60);
}
