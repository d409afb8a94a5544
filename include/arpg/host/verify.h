// Proves a recording's result by replaying it, on the level that it began on. A replay is slow, so
// the same one takes the stills for the host's web site.
#pragma once

#include "arpg/host/season.h"
#include "arpg/host/standing.h"
#include "arpg/host/stills.h"

typedef enum Verdict { VERDICT_PENDING, VERDICT_GOOD, VERDICT_REFUSED } Verdict;

// Starts as {0}, but for its first two. Free it whatever the verdict.
typedef struct Verifier {
    Recording recording;
    StillPainter *paint;
    Run *run;
    Buffer stills; // one after another, each with a NUL at its end
    int still_count;
    Result result;          // once it is good
    char why[REASON_BYTES]; // once it is refused
} Verifier;

// `level` is the host's own text, which it takes over, or is empty if the host never offered it.
Verdict verify_begin(Verifier *verifier, Buffer *level, Season season, time_t ended_at);
// Replays at most so many ticks more.
Verdict verify_continue(Verifier *verifier, int64_t ticks);
Verdict verify_refuse(Verifier *verifier, const char *why);
void verify_free(Verifier *verifier);
