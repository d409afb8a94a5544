// arpg, arpg LEVEL, arpg replay, arpg watch and arpg join.
#include "app/commands.h"
#include "app/games/games.h"
#include "app/games/upkeep.h"
#include "app/loop.h"
#include "app/report.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/match/saving.h"

static bool open_watched_game(App *app, const char *typed, Problems *problems) {
    PlayerName name;
    const char *trouble = name_parse(typed, &name);
    if (trouble)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, "%s", trouble);
    return !trouble && joining_screen_watch(app, &name, ARRIVING_BY_COMMAND, problems);
}

static bool found_party(App *app, const char *level, Problems *problems) {
    if (!party_games_found(app, level, app->options->party, problems))
        return false;
    joining_screen_push(app, ARRIVING_BY_COMMAND);
    return true;
}

static bool go_on(App *app, const char *level, Problems *problems) {
    const PartyCode party = level ? (PartyCode){0} : party_games_latest(app);
    return *party.text ? joining_screen_join(app, party.text, ARRIVING_BY_COMMAND, problems)
                       : games_continue(app, level, problems);
}

static bool open_game(App *app, Problems *problems) {
    const Options *options = app->options;
    const char *level = options->file_count ? options->files[0] : NULL;
    if (app->match.supply) {
        seat_take(&app->seat);
        return true;
    }
    if (options->verb == VERB_REPLAY)
        return games_open_replay(app, options->files[0], options, problems);
    if (options->verb == VERB_WATCH)
        return open_watched_game(app, options->files[0], problems);
    if (options->verb == VERB_JOIN)
        return joining_screen_join(app, options->files[0], ARRIVING_BY_COMMAND, problems);
    if (options->record && !recording_may_write(options->record, problems))
        return false;
    if (options->load)
        return games_load(app, options->load, problems);
    if (options->resume)
        return go_on(app, level, problems);
    if (level && *options->party.text)
        return found_party(app, level, problems);
    if (level && text_same_name(level, BUILTIN_DAILY))
        return daily_games_open(app, problems);
    if (!level && !app->launch.dry_run)
        games_check_saving(app, problems);
    return !level || games_start(app, level, false, problems);
}

static bool open_screens(App *app, Problems *problems) {
    if (!app->launch.dry_run && !login_begin(&app->login, app->options->kiosk, problems))
        return false;
    if (!app->launch.dry_run &&
        (app->options->verb == VERB_PLAY || app->options->verb == VERB_JOIN))
        upkeep_prepare(app);
    title_screen_push(app);
    if (!open_game(app, problems))
        return false;
    if (app->match.run)
        report_notes(&app->match.run->reading.notes);
    if (app->match.run)
        play_screen_push(app);
    else if (!app->screens.top->below)
        screens_restart(app);
    return true;
}

// Before the terminal is closed, which may be slow: a newer login may be waiting for the save.
static void store_and_release(App *app, Match *match) {
    match_store(match, &app->parting);
    if (match_ownership(match) != OWNERSHIP_KEPT || login_is_superseded(&app->login)) {
        Buffer why = {0};
        login_add_why_evicted(&app->login, &why);
        problems_add(&app->parting, SEVERITY_WARNING, (Place){.file = "arpg"}, "%s",
                     why.size ? why.data
                              : "a newer login has taken this game over, so it ends here");
        buffer_free(&why);
    }
    save_owner_release(&match->slot.owner);
    login_end(&app->login);
}

static void say_how_to_rejoin(const App *app) {
    Buffer command = {0};
    party_games_add_command(app, &command);
    if (app->options->kiosk)
        report("party %s keeps your place; come back and choose Continue", app->client.code.text);
    else
        report("the party keeps your place; come back with %s", command.data);
    buffer_free(&command);
}

static void say_goodbye(const App *app, const Match *match) {
    if (match->drifted)
        report("the replay drifted from the recording: its level or the rules have changed");
    const bool host_has_stopped = app->was_terminated && app->options->kiosk;
    if (host_has_stopped)
        report("the host has stopped");
    if (match_is_in_party(match) && !login_is_banned(app->login.save_folder) &&
        !result_is_final(match_world(match)))
        say_how_to_rejoin(app);
    if (!(match->has_saved || (host_has_stopped && match->from_save)) || match->is_over ||
        app->parting.kept.count)
        return;
    if (app->options->kiosk)
        report("saved; come back%s and choose Continue", host_has_stopped ? " later" : "");
    else if (save_slot_is_the_quests(&match->slot))
        report("saved; go on with arpg --continue");
    else
        report("saved; go on with arpg %s --continue",
               *match->recording.daily.text ? BUILTIN_DAILY : match->run->name);
}

ExitStatus command_show(const Options *options, Clock clock, Run *run, Supply *supply) {
    App app;
    Problems problems = {0};
    bool good = app_init(&app, options, clock, &problems);
    if (run) {
        match_start_replay(&app.match, run, recording_begin(run, false));
        app.match.supply = supply;
    }
    app.launch.dry_run = !terminal_is_present();
    good = good && open_screens(&app, &problems) && loop_take_terminal(&app, &problems);
    app_report_problems(&app, &problems);
    if (good) {
        loop_run(&app);
        games_stop_sharing(&app);
        store_and_release(&app, &app.match);
        terminal_close(app.terminal);
        say_goodbye(&app, &app.match);
        good = app_report_problems(&app, &app.parting);
    }
    screens_free(&app);
    app_free(&app);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}

ExitStatus command_play(const Options *options, Clock clock) {
    return command_show(options, clock, NULL, NULL);
}
