// What a finished game comes to, on a board.
#pragma once

#include "arpg/game/world.h"
#include "arpg/io/recording.h"

typedef enum Board { BOARD_QUEST, BOARD_DUNGEON, BOARD_DAILY, BOARD_COUNT } Board;
extern const char *const BOARD_NAMES[BOARD_COUNT + 1];

typedef struct Result {
    Board board;
    Day day;       // of the daily dungeon, or ""
    char seed[24]; // of another dungeon, or ""
    int friends;   // how many played besides the first
    int64_t score;
    double seconds;
    Difficulty difficulty;
    char fate[128]; // as in "Killed by a ram on floor 4"
} Result;

// With a day, the dungeon is that day's. Any level that is not of one life is timed, as the quest
// is.
Board board_of(const Level *level, Day day);
// Whether the game is won, or lost for good.
bool result_is_final(const World *world);
// Of such a game.
Result result_of(const World *world, Day day);
bool result_is_same(const Result *a, const Result *b);
// As in "Killed by a ram on floor 4, 7:05, hard, seed 7".
void result_describe_run(const Result *result, Buffer *text);
// As in "7:05.20".
void result_add_time(Buffer *text, double seconds);
// In whole seconds, as in "7:05".
void result_add_whole_time(Buffer *text, double seconds);

// run_summary.c: how a player is getting on, in a few words.

// Of a game that is over, as in "Killed by a ram on floor 4".
void run_summary_ending(const World *world, const Player *player, Buffer *text);
// Adds a few lines: what a player who has fallen carried, and the last hits.
void run_summary_fall(const World *world, const Player *player, Buffer *text);
// As in "on floor 4", "near Gran" or "at 12, 40".
void run_summary_place(const World *world, const Player *player, Buffer *text);
// Whose blow hit the player last, as in "a ram".
void run_summary_killer(const World *world, const Player *player, Buffer *text);
