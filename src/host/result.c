#include "arpg/host/result.h"

#include "arpg/game/story/fate.h"
#include "arpg/game/story/story.h"

#include <stdio.h>
#include <string.h>

const char *const BOARD_NAMES[BOARD_COUNT + 1] = {"quest", "dungeon", "daily", NULL};

Result result_of(const World *world, Day day) {
    const Player *player = world_peek_player(world, FIRST_PLAYER);
    Result result = {.board = world->level->one_life ? BOARD_DUNGEON : BOARD_QUEST,
                     .day = day,
                     .score = story_score(world, player),
                     .seconds = world_seconds(world, player->tally.ended_step),
                     .difficulty = world->difficulty};
    if (*day.text)
        result.board = BOARD_DAILY; // its seed is left out, for those who have yet to try it
    else if (world->level->seed)
        snprintf(result.seed, sizeof result.seed, "%s", world->level->seed);
    Buffer fate = {0};
    fate_describe(world, player, &fate);
    snprintf(result.fate, sizeof result.fate, "%s", fate.data);
    buffer_free(&fate);
    return result;
}

bool result_is_same(const Result *a, const Result *b) {
    return a->board == b->board && strcmp(a->day.text, b->day.text) == 0 && a->score == b->score &&
           a->seconds == b->seconds && a->difficulty == b->difficulty;
}

void result_add_time(Buffer *text, double seconds) {
    const long long hundredths = llround(100 * seconds);
    buffer_format(text, "%lld:%02lld.%02lld", hundredths / 6000, hundredths / 100 % 60,
                  hundredths % 100);
}
