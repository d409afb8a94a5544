#include "app/editor/checker.h"

#include "app/report.h"
#include "arpg/io/file.h"
#include "arpg/level/compile.h"

#include <signal.h>

static void *run(void *context) {
    Checker *checker = context;
    const char *path = checker->recovery_path.data;
    if (path && file_make_folder_of(path, &checker->problems))
        file_write(path, &checker->text, &checker->problems);

    Document document;
    Level level = {0};
    Problems problems = {0};
    if (document_from_text(&document, "", &checker->text, &problems) &&
        level_compile(&level, &document, (Start){.optional = true}, &problems))
        level_warnings_add(&level, document_source(&document, &problems));
    findings_collect(&document, &level, &problems, &checker->findings);
    problems_free(&problems);
    level_free(&level);
    document_free(&document);
    checker->is_done = true;
    return NULL;
}

void checker_start(Checker *checker, Buffer *text, const char *recovery_path) {
    assert(!checker->is_busy);
    checker->is_busy = true;
    checker->is_done = false;
    checker->text = *text;
    *text = (Buffer){0};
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
