#include "app/games/games.h"

#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"
#include "arpg/match/ranking.h"

#include <string.h>

static Run *open_dungeon(const Login *login, Day day, Problems *problems) {
    uint64_t seed = 0;
    if (!*login->name.text) {
        problems_refuse(problems, BUILTIN_DAILY, "a ranked try needs a name; give --name");
        return NULL;
    }
    return daily_seed(login->folder, day, &seed, problems)
               ? run_open_with(BUILTIN_DUNGEON, (TiledOptions){0}, (Start){0}, 0,
                               dungeon_daily_setup(seed), problems)
               : NULL;
}

static bool start(App *app, Run *run, Day day, Practice practice, Problems *problems) {
    return run && games_start_run(app, run, BUILTIN_DAILY, day, practice, problems);
}

bool daily_games_offer_try(App *app, Day day, Problems *problems) {
    if (!start(app, open_dungeon(&app->login, day, problems), day, PRACTICE_NONE, problems))
        return false;
    if (match_is_ranked(&app->match)) {
        app->match.hold = HOLD_UNSPENT_TRY;
        seat_tell_of_unspent_try(&app->seat);
    }
    return true;
}

bool daily_games_practise(App *app, Day day, Problems *problems) {
    const Login *login = &app->login;
    if (!limits_have_room(login, problems) ||
        !start(app, open_dungeon(login, day, problems), day, PRACTICE_KNOWN, problems))
        return false;
    if (!app->launch.dry_run)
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

bool daily_games_continue(App *app, Day day, Problems *problems) {
    Run *run = is_saved(app, day) ? NULL : open_to_catch_up(&app->login, day, problems);
    if (!run && !games_is_saved(app, BUILTIN_DAILY))
        return problems_refuse(problems, "arpg",
                               "your try at the daily has no save to go on from; "
                               "Daily in the title menu can start it again, as practice");
    if (!run)
        return games_continue(app, BUILTIN_DAILY, problems);
    const bool begun = start(app, run, day, PRACTICE_NONE, problems);
    if (match_is_ranked(&app->match) && !app->launch.dry_run)
        ranking_catch_up(&app->match);
    app->match.from_save = true; // so that it opens paused
    return begun;
}

bool daily_games_open(App *app, Problems *problems) {
    const Login *login = &app->login;
    const Day day = daily_today();
    const Day under_way = daily_open_try(login->folder, &login->name);
    if (*under_way.text)
        return daily_games_continue(app, under_way, problems);
    return daily_try_of(login->folder, &login->name, day) == PROGRESS_UNKNOWN
               ? daily_games_offer_try(app, day, problems)
               : daily_games_practise(app, day, problems);
}
