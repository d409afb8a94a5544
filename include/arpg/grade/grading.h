// Has bots play a range of seeds, and reports how they did.
#pragma once

#include "arpg/grade/game.h"
#include "arpg/io/recording.h"

enum { MAX_GRADED_GAMES = 100000 };

typedef struct Entrant {
    const char *name;
    char **command; // NULL for our own bot
    BotStyle style; // of that
} Entrant;

typedef struct Grading {
    const char *level;
    Difficulty difficulty;
    int hero, step; // of the dungeon
    uint64_t first_seed;
    int seed_count;
    int64_t ticks; // 0 for half an hour's
    int every;
    int delay_ms;
    double timeout;
    bool sees_all;
    const char *recordings; // a folder, or NULL
    ARRAY(Entrant) entrants;
} Grading;

typedef enum Verdict { VERDICT_UNFINISHED, VERDICT_WON, VERDICT_LOST, VERDICT_FAILED } Verdict;

// Plain data, which a worker sends through a pipe.
typedef struct Mark {
    Verdict verdict;
    int64_t score, ticks;
    double seconds;
    int floor; // -1 in a level with none
    int kills, indirect_kills;
    char reason[384];     // why it failed, or what killed the player
    bool lacks_recording; // though one was asked for
} Mark;

// Games are numbered by entrant, and then by seed.
static inline int grading_game_count(const Grading *grading) {
    return grading->entrants.count * grading->seed_count;
}
static inline uint64_t grading_seed(const Grading *grading, int game) {
    return grading->first_seed + (uint64_t)(game % grading->seed_count);
}
static inline const Entrant *grading_entrant(const Grading *grading, int game) {
    return &grading->entrants.items[game / grading->seed_count];
}

// trial.c: one of those games.
typedef struct Trial {
    const Grading *grading;
    int number;
    Run *run;
    Recording recording;
    Game game;
} Trial;

// NULL after saying why.
Run *grading_open_level(const Grading *grading, int number, Problems *problems);
// Takes over the run. The trial must stay where it is. `errors` is a file for a program's.
void trial_begin(Trial *trial, const Grading *grading, int number, Run *run, int errors);
// Stops the bot, writes the recording, and frees the trial.
Mark trial_end(Trial *trial);

// workers.c: plays them all, each in a process of its own, as many at once as there are cores.
typedef void GradingProgress(int done, int count);
void grading_play_all(const Grading *grading, Mark *marks, GradingProgress *progress);

// marks.c
void marks_add_table(const Grading *grading, const Mark *marks, Buffer *text);
void marks_add_json(const Grading *grading, const Mark *marks, Buffer *text);
