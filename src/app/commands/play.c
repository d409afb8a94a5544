// arpg, arpg LEVEL, arpg replay and arpg watch.
#include "arpg/app/commands.h"
#include "arpg/app/loop.h"
#include "arpg/app/play/daily_games.h"
#include "arpg/app/play/games.h"
#include "arpg/app/play/results.h"
#include "arpg/app/play/watching.h"
#include "arpg/app/report.h"
#include "arpg/app/screens.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

static bool open_watched_game(Play *play, const char *typed, Problems *problems) {
    PlayerName name;
    const char *trouble = name_parse(typed, &name);
    if (trouble)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, "%s", trouble);
    return !trouble && watching_start(play, &name, problems);
}

static bool open_game(Play *play, Problems *problems) {
    const Options *options = play->app->options;
    const char *level = options->file_count ? options->files[0] : NULL;
    if (options->verb == VERB_REPLAY)
        return games_open_replay(play, options->files[0], options, problems);
    if (options->verb == VERB_WATCH)
        return open_watched_game(play, options->files[0], problems);
    if (options->record && !recording_may_write(options->record, problems))
        return false;
    if (options->load)
        return games_load(play, options->load, problems);
    if (options->resume)
        return games_continue(play, level, problems);
    if (level && text_same_name(level, BUILTIN_DAILY))
        return daily_games_open(play, problems);
    if (!level && !play->dry_run)
        games_check_saving(play->app, problems);
    return !level || games_start(play, level, false, problems);
}

static bool open_screens(Play *play, Problems *problems) {
    App *app = play->app;
    if (!play->dry_run &&
        !login_begin(&app->login, app->options, buffer_text(&app->config.save_folder), problems))
        return false;
    if (!play->dry_run && app->options->verb == VERB_PLAY)
        results_prepare(play);
    if (!open_game(play, problems))
        return false;
    if (play->session.run)
        report_notes(play->session.run->name, &play->session.run->map.notes);
    title_screen_push(play);
    if (play->session.run)
        play_screen_push(play);
    else
        screens_restart(play->app);
    return true;
}

// Before the terminal is closed, which may be slow: a newer login may be waiting for the save.
static void store_and_release(App *app, Session *session) {
    session_store(session, &app->parting);
    if (session_ownership(session) != OWNERSHIP_KEPT || login_is_superseded(&app->login))
        problems_add(&app->parting, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "a newer login has taken this game over, so it ends here");
    save_owner_release(&session->slot.owner);
    login_end(&app->login);
}

static void say_goodbye(const App *app, const Session *session) {
    if (session->drifted)
        report("the replay drifted from the recording: its level or the rules have changed");
    const bool host_has_stopped = app->was_terminated && app->options->kiosk;
    if (host_has_stopped)
        report("the host has stopped");
    if (!(session->has_saved || (host_has_stopped && session->from_save)) || session->is_over ||
        app->parting.kept.count)
        return;
    if (app->options->kiosk)
        report("saved; come back%s and choose Continue", host_has_stopped ? " later" : "");
    else if (save_slot_is_the_quests(&session->slot))
        report("saved; go on with arpg --continue");
    else
        report("saved; go on with arpg %s --continue",
               *session->recording.daily.text ? BUILTIN_DAILY : session->run->name);
}

ExitStatus command_play(const Options *options, Clock clock) {
    App app;
    Play play;
    Problems problems = {0};
    play_init(&play, &app);
    play.dry_run = !terminal_is_present();
    bool good = app_init(&app, options, clock, &problems) && open_screens(&play, &problems) &&
                loop_take_terminal(&app, &problems);
    app_report_problems(&app, &problems);
    if (good) {
        loop_run(&app);
        play_stop_sharing(&play);
        store_and_release(&app, &play.session);
        terminal_close(app.terminal);
        say_goodbye(&app, &play.session);
        good = app_report_problems(&app, &app.parting);
    }
    screens_free(&app);
    play_free(&play);
    app_free(&app);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}
