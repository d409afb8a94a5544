// Does this game count, and if not, why? Playing, entering, verifying and personal bests all ask
// here.
#pragma once

#include "arpg/io/recording.h"

#include <time.h>

enum { MAX_RANKED_HOURS = 6, REASON_BYTES = 160 };

typedef struct Standing {
    Practice practice;      // PRACTICE_NONE if it counts
    char why[REASON_BYTES]; // as in "it was slowed"
} Standing;

// `is_offered` says whether the host offered the level when the game began. `at` is when the game
// ended, or now for one that goes on.
Standing standing_of(const Recording *recording, const Level *level, bool is_offered, time_t at);

// A personal best is for any level and difficulty, and asks only that the world was not changed.
static inline bool standing_allows_personal_best(const Standing *standing) {
    return standing->practice != PRACTICE_CHANGED;
}
