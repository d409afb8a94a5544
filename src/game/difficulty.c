#include "arpg/game/difficulty.h"

#include <stddef.h>

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"normal", "easy", "hard", NULL};

const DifficultyRules DIFFICULTY_RULES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = {.windup = 1, .recover = 1, .safety = 1, .damage = 1},
    [DIFFICULTY_EASY] = {.windup = 1.4, .recover = 1.5, .safety = 2, .damage = 1},
    [DIFFICULTY_HARD] = {.windup = 0.85, .recover = 0.85, .safety = 1, .damage = 2},
};
