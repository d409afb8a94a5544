#include "arpg/app/play/games.h"

#include "arpg/app/level_warnings.h"
#include "arpg/app/play/runs.h"
#include "arpg/app/playback.h"
#include "arpg/base/text.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include <string.h>

#define NO_HOME "there is no home folder, so this game will not be saved; give --save-dir"

static const char *save_folder(const App *app) {
    return app->config.save_folder.size ? app->config.save_folder.data : NULL;
}

// Even played as a LEVEL, the quest must not overwrite the built-in game's save.
static const char *slot_name(const char *level) {
    return text_same_name(level, BUILTIN_QUEST) ? "quest" : level;
}

static void claim(Play *play, SaveSlot *slot) {
    save_owner_release(&play->session.slot.owner); // or it might wait for itself
    if (slot->path.size && !play->dry_run)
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

static bool begin(Play *play, Run *run, bool from_save, SaveSlot slot, Problems *problems) {
    const char *record_path = play->app->options->record;
    if (!run) {
        save_slot_free(&slot);
        return false;
    }
    // The recording of a run that is resumed has no place for a change of switches.
    if (!from_save || !run->level.one_life)
        engine_apply(run->world, play->app->options->engine);
    session_start(&play->session, run, from_save);
    play->session.slot = slot;
    runs_check_rules(play);
    play_show_session(play);
    if (play->dry_run)
        return true;
    if (!run->level.lesson)
        warn_if_unsavable(&slot, run->text.size, problems);
    if (record_path && play->has_recorded) {
        app_notice(play->app, "The recording holds the first game, so this one is not recorded.");
        return true;
    }
    play->has_recorded = true;
    return !record_path || session_record_to(&play->session, record_path, problems);
}

bool games_start_run(Play *play, Run *run, const char *slot_level, Problems *problems) {
    SaveSlot slot = {0};
    if (save_folder(play->app))
        save_slot_open(&slot, save_folder(play->app), slot_level);
    claim(play, &slot);
    return begin(play, run, false, slot, problems);
}

bool games_start_daily(Play *play, Problems *problems) {
    const Login *login = &play->app->login;
    const Day day = daily_today();
    uint64_t seed = 0;
    bool is_ranked = false;
    if (!*login->name.text)
        return problems_fail(problems, BUILTIN_DAILY, "a ranked try needs a name; give --name");
    Run *run = daily_seed(login->folder, day, &seed, problems)
                   ? run_open(BUILTIN_DUNGEON, (Start){0}, 0, seed, problems)
                   : NULL;
    if (!run || !(play->dry_run ||
                  daily_begin_try(login->folder, &login->name, day, &is_ranked, problems))) {
        run_free(run);
        return false;
    }
    const bool begun = games_start_run(play, run, BUILTIN_DAILY, problems);
    play->session.recording.daily = day;
    if (!is_ranked)
        session_mark_practice(&play->session, PRACTICE_KNOWN);
    if (!play->dry_run)
        session_store(&play->session, problems); // so that no crash can cost him the try
    return begun;
}

bool games_start(Play *play, const char *level, bool is_the_builtin_game, Problems *problems) {
    App *app = play->app;
    const Options *options = app->options;
    const int tick_rate =
        options->tick_rate ? options->tick_rate : app_setting(app, SETTING_TICK_RATE);
    const uint64_t seed =
        text_same_name(level, BUILTIN_DUNGEON) ? runs_next_seed(play) : options_seed(options);
    Run *run =
        run_open_with_solid(level, options->solid, options->start, tick_rate, seed, problems);
    if (run)
        world_set_difficulty(run->world, options->has_difficulty
                                             ? options->difficulty
                                             : (Difficulty)app_setting(app, SETTING_DIFFICULTY));
    if (run && !level_name_is_builtin(level))
        level_warnings_add(&run->level, run->name, &run->text, problems);
    SaveSlot slot = {0};
    if (run && !run->level.lesson && save_folder(app))
        save_slot_open(&slot, save_folder(app), is_the_builtin_game ? level : slot_name(level));
    claim(play, &slot);
    if (slot.path.size && !is_the_builtin_game && save_slot_is_used(&slot))
        app_notice(app,
                   "This level has a saved game. It is kept: see Saved games in the title menu.");
    return begin(play, run, false, slot, problems);
}

bool games_load(Play *play, const char *path, Problems *problems) {
    SaveSlot slot = {0};
    Run *run = save_read_file(path, problems);
    if (run && save_folder(play->app))
        save_slot_open_for_file(&slot, save_folder(play->app), path, run->name);
    const bool is_the_slots_own = slot.path.size && file_is_same(path, slot.path.data);
    claim(play, &slot);
    if (is_the_slots_own) { // an older login may have saved to it just now
        run_free(run);
        run = save_slot_load(&slot, problems);
    }
    const bool begun = begin(play, run, true, slot, problems);
    // A backup or a copy is an earlier moment of a run.
    if (run && !is_the_slots_own && !strstr(file_base_name(path), SAVE_DISPLACED))
        session_mark_practice(&play->session, PRACTICE_REWOUND);
    return begun;
}

bool games_continue(Play *play, const char *level, Problems *problems) {
    const char *folder = save_folder(play->app);
    SaveSlot slot = {0};
    if (folder && level)
        save_slot_open(&slot, folder, slot_name(level));
    else if (folder && !save_slot_open_latest(&slot, folder))
        save_slot_open(&slot, folder, BUILTIN_QUEST);
    // Before looking: an older login may hold a game that it has not saved yet.
    claim(play, &slot);
    const bool found = folder && save_slot_is_used(&slot);
    if (!found)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = folder ? folder : "arpg"},
                     "there is no saved game here to continue");
    Run *run = found ? save_slot_load(&slot, problems) : NULL;
    if (!begin(play, run, true, slot, problems))
        return false;
    run->map.solid = play->app->options->solid;
    if (level && !text_same_name(level, BUILTIN_DUNGEON) && !text_same_name(level, BUILTIN_DAILY) &&
        !session_watch_level(&play->session, level))
        app_notice(play->app, "The level has changed since; this game goes on with its own copy.");
    return true;
}

bool games_open_replay(Play *play, const char *path, const Options *options, Problems *problems) {
    Playback playback;
    if (!playback_open(&playback, options, options->level, path, 0, problems)) {
        playback_free(&playback);
        return false;
    }
    session_start_replay(&play->session, playback.run, playback.recording);
    play_show_session(play);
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

void games_follow_level_file(Play *play) {
    // An open dialog points into the level.
    if (play->speaker || !session_level_is_stale(&play->session))
        return;
    Problems problems = {0};
    if (session_reload_level(&play->session, &problems)) {
        Pane *pane = &play->view.pane;
        path_debug_free(&pane->path_debug);
        pane->body = pane->soldier = NO_BODY;
        pane->events.count = 0;
        Run *run = play->session.run;
        level_warnings_add(&run->level, run->name, &run->text, &problems);
        app_notice(play->app, "Reloaded %s. This run will not be saved.",
                   file_base_name(play->session.run->name));
    } else if (!problems.errors) {
        app_clear_notice(play->app);
    }
    app_notice_problems(play->app, &problems);
}

void games_give_way(Play *play) {
    if (session_ownership(&play->session) != OWNERSHIP_KEPT)
        play->app->done = true;
}

bool games_save_before_leaving(Play *play, Problems *problems) {
    Session *session = &play->session;
    session_store(session, problems);
    if (!session->slot.path.size && !session->is_replay && !session->is_over &&
        !session->run->level.lesson)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, NO_HOME);
    const bool may_leave = !problems->errors || play->told_of_no_save;
    play->told_of_no_save = problems->errors;
    return may_leave;
}

void games_end(Play *play) {
    path_debug_free(&play->view.pane.path_debug);
    play_part_company(play);
    session_free(&play->session);
    play_set_pane(play, false);
}
