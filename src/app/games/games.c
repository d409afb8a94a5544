#include "app/games/games.h"

#include "app/playback.h"
#include "app/report.h"
#include "arpg/base/text.h"
#include "arpg/host/levels.h"
#include "arpg/io/builtin.h"
#include "arpg/match/ranking.h"
#include "arpg/match/saving.h"

#include <time.h>

#define NO_HOME "there is no home folder, so this game will not be saved; give --save-dir"

static const char *save_folder(const App *app) {
    return app->config.save_folder.size ? app->config.save_folder.data : NULL;
}

// Even played as a LEVEL, the quest must not overwrite the built-in game's save.
static const char *slot_name(const char *level) {
    return text_same_name(level, BUILTIN_QUEST) ? "quest" : level;
}

static void claim(App *app, SaveSlot *slot) {
    save_owner_release(&app->match.slot.owner); // or it might wait for itself
    if (slot->path.size && !app->launch.dry_run)
        save_slot_claim(slot);
}

static void warn_if_unsavable(const SaveSlot *slot, size_t size, Problems *problems) {
    if (slot->path.size)
        save_slot_probe(slot, size, problems);
    else
        problems_add(problems, SEVERITY_WARNING, (Place){.file = "arpg"}, NO_HOME);
}

void games_check_saving(const App *app, Problems *problems) {
    SaveSlot slot = {0};
    if (save_folder(app))
        save_slot_open(&slot, save_folder(app), BUILTIN_QUEST);
    warn_if_unsavable(&slot, BUILTIN_LEVELS[0].size, problems);
    save_slot_free(&slot);
}

// How a game comes to be opened. Starts as {0}, which is a new one with no marks.
typedef struct Opening {
    bool from_save;
    Day day;
    Practice practice;
} Opening;

static void open_match(App *app, Run *run, Opening opening, SaveSlot slot) {
    Match *match = &app->match;
    const EngineChange engine = app->options->engine;
    // A game that may be ranked already gets the switches in a command, which asks first.
    const bool asks =
        *opening.day.text || (opening.from_save && (run->level.one_life || run->recording.size));
    if (!asks)
        engine_apply(run->world, engine);
    sharing_stop(&app->sharing);
    client_free(&app->client);
    match_start(match, run, opening.from_save);
    match->slot = slot;
    match->keeps_results = *app->login.folder && !run->level.lesson;
    seat_take(&app->seat);
    if (opening.from_save) {
        match->keeps_results &= !app->launch.dry_run;
        ranking_resume(match, &app->login);
    } else {
        match->recording.daily = opening.day;
        match->recording.practice = opening.practice;
        ranking_begin(match, &app->login);
    }
    seat_tell_of_practice(&app->seat);
    app->seat.question.kind = match->hold ? QUESTION_HOLD : QUESTION_NONE;
    if (asks)
        app->seat.command.engine = engine;
}

static bool begin(App *app, Run *run, Opening opening, SaveSlot slot, Problems *problems) {
    const char *record_path = app->options->record;
    if (!run) {
        save_slot_free(&slot);
        return false;
    }
    open_match(app, run, opening, slot);
    if (app->launch.dry_run)
        return true;
    if (!run->level.lesson)
        warn_if_unsavable(&slot, run->text.size, problems);
    if (record_path && app->launch.has_recorded) {
        app_notice(app, "The recording holds the first game, so this one is not recorded.");
        return true;
    }
    app->launch.has_recorded = true;
    return !record_path || match_record_to(&app->match, record_path, problems);
}

bool games_start_run(App *app, Run *run, const char *slot_level, Day day, Practice practice,
                     Problems *problems) {
    SaveSlot slot = {0};
    if (save_folder(app))
        save_slot_open(&slot, save_folder(app), slot_level);
    claim(app, &slot);
    return begin(app, run, (Opening){.day = day, .practice = practice}, slot, problems);
}

Almanac games_almanac(App *app) {
    Almanac almanac = almanac_new();
    Problems problems = {0};
    almanac_read(&almanac, buffer_text(&app->config.save_folder), &problems);
    app_notice_problems(app, &problems);
    return almanac;
}

void games_fill_almanac(App *app, Buffer *news) {
    const Match *match = &app->match;
    if (!match->run || !(match->keeps_results || match_is_in_party(match)) || match->is_replay ||
        !save_folder(app) || app->launch.dry_run || match->recording.tampered != NOT_TAMPERED ||
        !text_same_name(match->run->name, BUILTIN_DUNGEON))
        return;
    Almanac almanac = almanac_new();
    Problems problems = {0};
    if (almanac_read(&almanac, save_folder(app),
                     &problems)) // or writing it would lose what is there
        almanac_learn(&almanac, match_world(match), seat_player(&app->seat), news);
    if (almanac.has_changed)
        almanac_write(&almanac, save_folder(app), &problems);
    app_notice_problems(app, &problems);
    almanac_free(&almanac);
}

// That of --seed the first time, with every upgrade, so that it is the same for everybody. After
// that, one that nobody has chosen, with the upgrades that the player has opened.
static DungeonSetup next_dungeon(App *app) {
    enum { SEEDS = 1000000000 }; // few enough digits to tell a friend
    const Options *options = app->options;
    const bool is_given = options->has_seed && !app->launch.has_used_seed;
    DungeonSetup setup = options->has_setup ? options_setup(options)
                                            : (DungeonSetup){options->seed, app->launch.hero,
                                                             .step = app->launch.step};
    app->launch.has_used_seed = true;
    if (is_given)
        return setup;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    setup.seed =
        random_next(&(Random){(uint64_t)now.tv_sec * SEEDS + (uint64_t)now.tv_nsec}) % SEEDS;
    Almanac almanac = games_almanac(app);
    setup.locked = almanac_locked(&almanac);
    almanac_free(&almanac);
    return setup;
}

// Its season opens now, so that its board is listed, and a recording of it can be added.
static Run *open_hosts_level(const App *app, const LevelName *name, int tick_rate,
                             Problems *problems) {
    Run *run = host_levels_open(app->login.folder, name, tick_rate, problems);
    Problems ignored = {0}; // its first entry opens the season too
    if (run && !app->launch.dry_run)
        scores_offer(
            login_scores(&app->login),
            (Season){board_of(&run->level, (Day){""}), run_level_hash(run), RULES_VERSION, *name},
            &run->text, &ignored);
    problems_free(&ignored);
    return run;
}

Run *games_open_run(App *app, const char *level, bool is_for_party, Problems *problems) {
    const Options *options = app->options;
    const LevelName hosts = host_levels_name_in(level);
    if (!limits_have_room(&app->login, problems))
        return NULL;
    const int tick_rate =
        options->tick_rate ? options->tick_rate : app_setting(app, SETTING_TICK_RATE);
    DungeonSetup setup =
        text_same_name(level, BUILTIN_DUNGEON) ? next_dungeon(app) : options_setup(options);
    setup.is_for_party = is_for_party;
    Run *run = *hosts.text ? open_hosts_level(app, &hosts, tick_rate, problems)
                           : run_open_with(level, options->tiled, options->start, tick_rate, setup,
                                           problems);
    if (run)
        world_set_difficulty(run->world, options->has_difficulty
                                             ? options->difficulty
                                             : (Difficulty)app_setting(app, SETTING_DIFFICULTY));
    char *world =
        run || level_name_is_builtin(level) || *hosts.text ? NULL : level_find_world(level);
    if (world)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = level},
                     "it is a part of %s, which plays the whole world", world);
    free(world);
    if (run && !level_name_is_builtin(level) && !*hosts.text)
        level_warnings_add(&run->level, run_source(run, problems));
    return run;
}

bool games_start(App *app, const char *level, bool is_the_builtin_game, Problems *problems) {
    Run *run = games_open_run(app, level, false, problems);
    SaveSlot slot = {0};
    if (run && !run->level.lesson && save_folder(app))
        save_slot_open(&slot, save_folder(app), is_the_builtin_game ? level : slot_name(level));
    claim(app, &slot);
    if (slot.path.size && !is_the_builtin_game && save_slot_is_used(&slot))
        app_notice(app,
                   "This level has a saved game. It is kept: see Saved games in the title menu.");
    return begin(app, run, (Opening){0}, slot, problems);
}

bool games_load(App *app, const char *path, Problems *problems) {
    SaveSlot slot = {0};
    Run *run = save_read_file(path, problems);
    if (run && save_folder(app))
        save_slot_open_for_file(&slot, save_folder(app), path, run->name);
    const bool is_the_slots_own = slot.path.size && file_is_same(path, slot.path.data);
    claim(app, &slot);
    if (is_the_slots_own) { // an older login may have saved to it just now
        run_free(run);
        run = save_slot_load(&slot, problems);
    }
    return begin(app, run, (Opening){.from_save = true}, slot, problems);
}

// False if the resumed game's level is no longer what the game began on.
static bool follow_level(App *app, const char *level) {
    const Run *run = app->match.run;
    const LevelName hosts = host_levels_name_in(run->name);
    if (*hosts.text)
        return host_levels_version(app->login.folder, &hosts) == run_level_hash(run);
    return !level || text_same_name(level, BUILTIN_DUNGEON) ||
           text_same_name(level, BUILTIN_DAILY) || match_follow_level(&app->match, level);
}

bool games_continue(App *app, const char *level, Problems *problems) {
    const char *folder = save_folder(app);
    SaveSlot slot = {0};
    if (folder && level)
        save_slot_open(&slot, folder, slot_name(level));
    else if (folder && !save_slot_open_latest(&slot, folder))
        save_slot_open(&slot, folder, BUILTIN_QUEST);
    // Before looking: an older login may hold a game that it has not saved yet.
    claim(app, &slot);
    const bool found = folder && save_slot_is_used(&slot);
    if (!found)
        problems_add(problems, SEVERITY_ERROR,
                     (Place){.file = folder && !app->options->kiosk ? folder : "arpg"},
                     "there is no saved game here to continue");
    Run *run = found ? save_slot_load(&slot, problems) : NULL;
    if (!begin(app, run, (Opening){.from_save = true}, slot, problems))
        return false;
    run->reading.tiled = app->options->tiled;
    if (!follow_level(app, level))
        app_notice(app, "The level has changed since; this game goes on with its own copy.");
    return true;
}

bool games_open_replay(App *app, const char *path, const Options *options, Problems *problems) {
    Playback playback;
    if (!playback_open(&playback, options, options->level, path, 0, problems)) {
        playback_free(&playback);
        return false;
    }
    match_start_replay(&app->match, playback.run, playback.recording);
    seat_take(&app->seat);
    return true;
}

bool games_can_continue(const App *app) {
    SaveSlot slot = {0};
    const bool found = save_folder(app) && (save_slot_open_latest(&slot, save_folder(app)) ||
                                            save_slot_is_in_play(&slot));
    save_slot_free(&slot);
    return found;
}

bool games_is_saved(const App *app, const char *level) {
    SaveSlot slot = {0};
    save_slot_open(&slot, buffer_text(&app->config.save_folder), level);
    const bool used = save_slot_is_used(&slot) || save_slot_is_in_play(&slot);
    save_slot_free(&slot);
    return used;
}

bool games_is_won(const App *app, const char *level) {
    SaveSlot slot = {0};
    Problems ignored = {0};
    save_slot_open(&slot, buffer_text(&app->config.save_folder), level);
    Run *run = save_slot_is_in_play(&slot) ? NULL : save_read_file(slot.path.data, &ignored);
    const bool is_won = run && run->world->outcome == OUTCOME_WON;
    run_free(run);
    problems_free(&ignored);
    save_slot_free(&slot);
    return is_won;
}

void games_reload_level(App *app) {
    Problems problems = {0};
    Run *run = match_reread_level(&app->match, &problems);
    if (run &&
        seat_may_end_try(&app->seat, (Question){QUESTION_RELOAD, PRACTICE_CHANGED, ACTION_NONE})) {
        Pane *pane = &app->seat.view.pane;
        match_replace_level(&app->match, run, &problems);
        path_debug_free(&pane->path_debug);
        pane->body = pane->soldier = NO_BODY;
        pane->events.count = 0;
        level_warnings_add(&run->level, run_source(run, &problems));
        app_notice(app, "Reloaded %s.%s", file_base_name(run->name),
                   seat_note_on_kept_game(&app->seat));
    } else {
        run_free(run);
        if (!problems.errors)
            app_clear_notice(app);
    }
    app_notice_problems(app, &problems);
}

void games_follow_level_file(App *app) {
    // An open dialog points into the level.
    if (!app->seat.speaker && !app->match.hold && match_level_is_stale(&app->match))
        games_reload_level(app);
}

void games_exit_if_taken_over(App *app) {
    if (match_ownership(&app->match) != OWNERSHIP_KEPT)
        app->done = true;
}

bool games_save_before_leaving(App *app, Problems *problems) {
    Buffer news = {0};
    games_fill_almanac(app, &news);
    buffer_free(&news);
    Match *match = &app->match;
    match_store(match, problems);
    if (!match->slot.path.size && !match->is_replay && !match->mirror && !match->is_over &&
        !match->run->level.lesson)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, NO_HOME);
    const bool may_leave = !problems->errors || app->seat.told_of_no_save;
    app->seat.told_of_no_save = problems->errors;
    return may_leave;
}

void games_stop_sharing(App *app) {
    sharing_stop(&app->sharing);
    channel_close(&app->client.channel);
    if (match_is_in_party(&app->match) && app->client.has_result)
        memberships_forget(&app->login, &app->client.code);
    else if (match_is_in_party(&app->match))
        memberships_note(&app->login, &app->client.code);
}

void games_end(App *app) {
    path_debug_free(&app->seat.view.pane.path_debug);
    games_stop_sharing(app);
    match_free(&app->match);
    client_free(&app->client);
    seat_set_pane(&app->seat, false);
}
