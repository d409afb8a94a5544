// Verifies the entries that were written unverified. A game is entered the moment that it ends, so
// that nothing can lose it, and a kiosk takes seconds to replay it.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/host/verify.h"

// Starts as {0}, but for its first.
typedef struct Audit {
    StillPainter *paint;
    Entry entry; // with an id of 0 between two
    Verifier verifier;
} Audit;

// Replays at most so many ticks. `name` is as for scores_find_unverified. An entry that fails is
// set aside, with a warning. Returns whether there may be more to do.
bool audit_work(Audit *audit, Scores scores, const PlayerName *name, int64_t ticks,
                Problems *problems);
// It can be used again.
void audit_free(Audit *audit);
// Enters the results that wait, and verifies every entry.
bool audit_all(Scores scores, StillPainter *paint, Problems *problems);

// The stills of one of the leaders. If it has none yet, as when an entry above it has been removed,
// it is replayed for them. False if that cannot be done.
bool audit_find_stills(Scores scores, int64_t id, StillPainter *paint, Buffer *stills);
