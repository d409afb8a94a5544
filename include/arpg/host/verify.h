// Proves a recording's result by replaying it, on this program's own copy of its level.
#pragma once

#include "arpg/host/result.h"

enum { MAX_ENTRY_HOURS = 6 };

typedef enum Verdict { VERDICT_PENDING, VERDICT_GOOD, VERDICT_REFUSED } Verdict;

// Starts as {0}. Free it whatever the verdict.
typedef struct Verifier {
    Recording recording;
    const char *source; // for errors; borrowed
    Run *run;
    int next_check;
    Result result; // once it is good
} Verifier;

// Takes over the recording. Each reports why it refuses.
Verdict verify_begin(Verifier *verifier, Recording recording, const char *source,
                     const char *host_folder, Problems *problems);
// Replays at most so many ticks more.
Verdict verify_continue(Verifier *verifier, int64_t ticks, Problems *problems);
void verify_free(Verifier *verifier);
