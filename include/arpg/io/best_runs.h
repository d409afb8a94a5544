// A player's best runs of the dungeon: a recording each, in the folder `runs` among his saves.
#pragma once

#include "arpg/io/recording.h"

enum { MAX_BEST_RUNS = 10, MAX_PRACTICE_RUNS = 3 };

typedef struct BestRun {
    char *path;
    char *result;
    int64_t score;
    Practice practice;
} BestRun;
typedef ARRAY(BestRun) BestRunArray;

// The best first, and practice last. A file that cannot be read is left out, and left alone.
BestRunArray best_runs_list(const char *save_folder);
// Keeps it until the next is added, even if it is not among the best. `path` gets where.
bool best_runs_add(const char *save_folder, const Recording *recording, Buffer *path,
                   Problems *problems);
void best_runs_free(BestRunArray *runs);
