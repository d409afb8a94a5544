#include "app/editor/checker.h"

#include "app/report.h"
#include "arpg/io/file.h"
#include "arpg/level/compile.h"

#include <signal.h>

// A key in one part opens a door in another, so the world is checked as a whole.
static void check(Checker *checker) {
    DraftInWorld *draft = &checker->draft;
    LevelReading reading;
    Buffer joined = {0};
    Level level = {0};
    Problems problems = {0};
    Source source = {draft->world_path, &joined, &problems, .map = &reading.map};
    const bool is_joined = draft_in_world_join(draft, &reading, &joined, &problems);
    if (is_joined && level_compile_text(&level, &source, (Start){.optional = true}))
        level_warnings_add(&level, source);
    if (problems.kept.count) {
        Document own;
        Problems ignored = {0}; // it has been parsed before
        document_from_text(&own, draft->path, &draft->text, &ignored);
        findings_collect(&own, is_joined ? &level : NULL, &source, &checker->findings);
        document_free(&own);
        problems_free(&ignored);
    }
    problems_free(&problems);
    level_free(&level);
    buffer_free(&joined);
    level_reading_free(&reading);
}

static void *run(void *context) {
    Checker *checker = context;
    const char *path = checker->recovery_path.data;
    if (path && file_make_folder_of(path, &checker->problems)) {
        buffer_add(&checker->recovery, checker->draft.text.data, checker->draft.text.size);
        file_write(path, &checker->recovery, &checker->problems);
    }
    buffer_free(&checker->recovery);
    check(checker);
    draft_in_world_free(&checker->draft);
    checker->is_done = true;
    return NULL;
}

void checker_start(Checker *checker, DraftInWorld draft, Buffer *comment,
                   const char *recovery_path) {
    assert(!checker->is_busy);
    checker->is_busy = true;
    checker->is_done = false;
    checker->draft = draft;
    checker->recovery = *comment;
    *comment = (Buffer){0};
    if (recovery_path)
        buffer_add_text(&checker->recovery_path, recovery_path);
    // The thread inherits the mask, so signals go on waking the main loop.
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV); // whose handler gives the terminal back
    pthread_sigmask(SIG_SETMASK, &all, &old);
    checker->has_thread = pthread_create(&checker->thread, NULL, run, checker) == 0;
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    if (!checker->has_thread)
        run(checker);
}

void checker_finish(Checker *checker, FindingArray *findings, Problems *problems) {
    if (!checker->is_busy)
        return;
    if (checker->has_thread)
        pthread_join(checker->thread, NULL);
    findings_free(findings);
    *findings = checker->findings;
    checker->findings = (FindingArray){0};
    problems_move(problems, &checker->problems);
    buffer_free(&checker->recovery_path);
    checker->is_busy = false;
}
