// arpg, arpg LEVEL and arpg replay.
#include "arpg/app/app.h"
#include "arpg/app/commands.h"
#include "arpg/app/report.h"

#include <string.h>

static bool open_game(App *app, Problems *problems) {
    const Options *options = app->options;
    const char *level = options->file_count ? options->files[0] : NULL;
    if (options->verb == VERB_REPLAY)
        return app_open_replay(app, problems);
    if (options->load)
        return app_load_game(app, options->load, problems);
    if (options->resume)
        return app_continue_game(app, level, problems);
    if (level)
        return app_new_game(app, level, false, problems);
    app_go_to_title(app);
    return true;
}

static void say_goodbye(const App *app, bool saved) {
    const Session *session = &app->session;
    if (session->drifted)
        report("the replay drifted from the recording: its level or the rules have changed");
    if (session->slot.path.size && session_is_tampered(session))
        report("the world was changed by hand, so the save is from before that");
    if (!saved || app->parting.warnings)
        return;
    if (app->options->kiosk)
        report("saved; come back and choose Continue");
    else if (strcmp(file_base_name(session->slot.path.data), "quest.save") == 0)
        report("saved; go on with arpg --continue");
    else
        report("saved; go on with arpg %s --continue", session->run->name);
}

ExitStatus command_play(const Options *options) {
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
        say_goodbye(app, saved);
        good = report_problems(&app->parting);
    }
    app_free(app);
    free(app);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}
