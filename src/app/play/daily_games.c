#include "arpg/app/play/daily_games.h"

#include "arpg/app/play/games.h"
#include "arpg/app/play/ranking.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"

#include <string.h>

static Run *open_dungeon(const Login *login, Day day, Problems *problems) {
    uint64_t seed = 0;
    if (!*login->name.text) {
        problems_refuse(problems, BUILTIN_DAILY, "a ranked try needs a name; give --name");
        return NULL;
    }
    return daily_seed(login->folder, day, &seed, problems)
               ? run_open(BUILTIN_DUNGEON, (Start){0}, 0, seed, problems)
               : NULL;
}

static bool start(Play *play, Run *run, Day day, Practice practice, Problems *problems) {
    return run && games_start_run(play, run, BUILTIN_DAILY, day, practice, problems);
}

bool daily_games_offer_try(Play *play, Day day, Problems *problems) {
    if (!start(play, open_dungeon(&play->app->login, day, problems), day, PRACTICE_NONE, problems))
        return false;
    if (session_is_ranked(&play->session))
        play_hold_try(play);
    return true;
}

bool daily_games_practise(Play *play, Day day, Problems *problems) {
    const Login *login = &play->app->login;
    if (!start(play, open_dungeon(login, day, problems), day, PRACTICE_KNOWN, problems))
        return false;
    if (!play->dry_run)
        daily_give_up(login->folder, &login->name, day);
    return true;
}

static bool is_saved(const App *app, Day day) {
    SaveSlot slot = {0};
    Buffer text = {0};
    Recording recording;
    save_slot_open(&slot, buffer_text(&app->config.save_folder), BUILTIN_DAILY);
    save_read_recording(slot.path.data, &text);
    const bool is_that_days = recording_parse_quietly(&recording, &text) && !recording.practice &&
                              strcmp(recording.daily.text, day.text) == 0;
    recording_free(&recording);
    buffer_free(&text);
    save_slot_free(&slot);
    return is_that_days;
}

// The day's dungeon, if the host has the commands of a ranked try at it as it is generated now.
static Run *open_to_catch_up(const Login *login, Day day, Problems *problems) {
    Progress progress = progress_of(login->folder, daily_game(&login->name, day));
    InputLog commands;
    Run *run = progress_read(&progress, &commands) == PROGRESS_UNDER_WAY
                   ? open_dungeon(login, day, problems)
                   : NULL;
    if (run && run_level_hash(run) != progress.head.level) {
        run_free(run);
        run = NULL;
    }
    input_log_free(&commands);
    progress_free(&progress);
    return run;
}

bool daily_games_continue(Play *play, Day day, Problems *problems) {
    Run *run = is_saved(play->app, day) ? NULL : open_to_catch_up(&play->app->login, day, problems);
    if (!run && !games_is_saved(play->app, BUILTIN_DAILY))
        return problems_refuse(problems, "arpg",
                               "your try at the daily has no save to go on from; "
                               "Daily in the title menu can start it again, as practice");
    if (!run)
        return games_continue(play, BUILTIN_DAILY, problems);
    const bool begun = start(play, run, day, PRACTICE_NONE, problems);
    if (session_is_ranked(&play->session) && !play->dry_run)
        ranking_catch_up(play);
    play->session.from_save = true; // so that it opens paused
    return begun;
}

bool daily_games_open(Play *play, Problems *problems) {
    const Login *login = &play->app->login;
    const Day day = daily_today();
    const Day under_way = daily_open_try(login->folder, &login->name);
    if (*under_way.text)
        return daily_games_continue(play, under_way, problems);
    return daily_try_of(login->folder, &login->name, day) == PROGRESS_UNKNOWN
               ? daily_games_offer_try(play, day, problems)
               : daily_games_practise(play, day, problems);
}
