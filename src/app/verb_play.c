// arpg, arpg LEVEL and arpg replay.
#include "arpg/app/app.h"
#include "arpg/app/report.h"
#include "arpg/app/verbs.h"

static bool open_game(App *app, Problems *problems) {
    const Options *options = app->options;
    const char *level = options->file_count ? options->files[0] : NULL;
    if (options->verb == VERB_REPLAY)
        return app_open_replay(app, problems);
    if (options->resume || options->load)
        return app_continue_game(app, level, problems);
    if (level)
        return app_new_game(app, level, false, problems);
    app_go_to_title(app);
    return true;
}

ExitStatus verb_play(const Options *options) {
    App *app = memory_new(1, sizeof *app);
    Problems problems = {0};
    bool good = app_init(app, options, &problems) && open_game(app, &problems) &&
                app_take_terminal(app, &problems);
    report_problems(&problems);
    if (good) {
        app_run(app);
        const bool saved =
            session_store(&app->session, &app->parting); // before the terminal, which may be slow
        terminal_close(app->terminal);
        if (app->session.drifted)
            report("the replay drifted from the recording: its level or the rules have changed");
        if (saved && !app->parting.warnings)
            report(options->kiosk ? "saved; come back and choose Continue"
                                  : "saved; go on with --continue");
        good = report_problems(&app->parting);
    }
    app_free(app);
    free(app);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}
