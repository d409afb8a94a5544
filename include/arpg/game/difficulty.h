// How hard the fights of a level of format 2 are.
#pragma once

// Saves hold these by number.
typedef enum Difficulty {
    DIFFICULTY_NORMAL,
    DIFFICULTY_EASY,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

// Factors on what the level says.
typedef struct DifficultyRules {
    double windup;
    double recover;
    double safety; // the player's, after a hit
    int damage;    // to the player
} DifficultyRules;
extern const DifficultyRules DIFFICULTY_RULES[DIFFICULTY_COUNT];
