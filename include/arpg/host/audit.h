// Verifies the entries that were written unverified. A game is entered the moment that it ends, so
// that nothing can lose it, and a kiosk takes seconds to replay it.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/host/verify.h"

// Starts as {0}.
typedef struct Audit {
    Entry entry; // with an id of 0 between two
    Verifier verifier;
} Audit;

// Replays at most so many ticks. `name` is as for scores_find_unverified. An entry that fails is
// set aside, with a warning. Returns whether there may be more to do.
bool audit_work(Audit *audit, Scores scores, const PlayerName *name, int64_t ticks,
                Problems *problems);
void audit_free(Audit *audit);
