// Checks a level, and writes its recovery file, in a thread: for a big one that takes a second,
// which the keys must not wait for. The thread shares nothing but its own copy of the text.
#pragma once

#include "arpg/edit/findings.h"
#include "arpg/io/draft_in_world.h"

#include <pthread.h>
#include <stdatomic.h>

// Starts as {0}.
typedef struct Checker {
    bool is_busy; // from its start until its results are taken
    bool has_thread;
    pthread_t thread;
    atomic_bool is_done;
    // These are the thread's while it runs.
    DraftInWorld draft;
    Buffer recovery, recovery_path;
    FindingArray findings;
    Problems problems; // of writing
} Checker;

// Takes over the draft, and the comment that starts its recovery file. It writes none if the path
// is NULL.
void checker_start(Checker *checker, DraftInWorld draft, Buffer *comment,
                   const char *recovery_path);
// Waits for it if need be, and replaces the findings.
void checker_finish(Checker *checker, FindingArray *findings, Problems *problems);
