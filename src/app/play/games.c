#include "arpg/app/play/games.h"

#include "arpg/app/level_warnings.h"
#include "arpg/app/play/ranking.h"
#include "arpg/app/playback.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <time.h>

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

// How a game comes to be opened. Starts as {0}, which is a new one with no marks.
typedef struct Opening {
    bool from_save;
    Day day;
    Practice practice;
} Opening;

static void open_session(Play *play, Run *run, Opening opening, SaveSlot slot) {
    Session *session = &play->session;
    const EngineChange engine = play->app->options->engine;
    // A game that may be ranked already gets the switches in a command, which asks first.
    const bool asks =
        *opening.day.text || (opening.from_save && (run->level.one_life || run->recording.size));
    if (!asks)
        engine_apply(run->world, engine);
    session_start(session, run, opening.from_save);
    session->slot = slot;
    play->keeps_results = *play->app->login.folder && !run->level.lesson;
    play_show_session(play);
    if (opening.from_save) {
        ranking_resume(play);
    } else {
        session->recording.daily = opening.day;
        session->recording.practice = opening.practice;
        ranking_begin(play);
    }
    ranking_announce(play);
    if (asks)
        play->command.engine = engine;
}

static bool begin(Play *play, Run *run, Opening opening, SaveSlot slot, Problems *problems) {
    const char *record_path = play->app->options->record;
    if (!run) {
        save_slot_free(&slot);
        return false;
    }
    open_session(play, run, opening, slot);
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

bool games_start_run(Play *play, Run *run, const char *slot_level, Day day, Practice practice,
                     Problems *problems) {
    SaveSlot slot = {0};
    if (save_folder(play->app))
        save_slot_open(&slot, save_folder(play->app), slot_level);
    claim(play, &slot);
    return begin(play, run, (Opening){.day = day, .practice = practice}, slot, problems);
}

// That of --seed the first time, and after that one that nobody has chosen.
static uint64_t next_dungeon_seed(Play *play) {
    enum { SEEDS = 1000000000 }; // few enough digits to tell a friend
    const Options *options = play->app->options;
    const bool is_given = options->has_seed && !play->has_used_seed;
    play->has_used_seed = true;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return is_given ? options->seed
                    : random_next(&(Random){(uint64_t)now.tv_sec * SEEDS + (uint64_t)now.tv_nsec}) %
                          SEEDS;
}

bool games_start(Play *play, const char *level, bool is_the_builtin_game, Problems *problems) {
    App *app = play->app;
    const Options *options = app->options;
    const int tick_rate =
        options->tick_rate ? options->tick_rate : app_setting(app, SETTING_TICK_RATE);
    const uint64_t seed =
        text_same_name(level, BUILTIN_DUNGEON) ? next_dungeon_seed(play) : options_seed(options);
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
    return begin(play, run, (Opening){0}, slot, problems);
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
    return begin(play, run, (Opening){.from_save = true}, slot, problems);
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
    if (!begin(play, run, (Opening){.from_save = true}, slot, problems))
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

void games_reload_level(Play *play) {
    Problems problems = {0};
    Run *run = session_reread_level(&play->session, &problems);
    if (run && play_may_end_try(play, (Question){QUESTION_RELOAD, PRACTICE_CHANGED, ACTION_NONE})) {
        Pane *pane = &play->view.pane;
        session_replace_level(&play->session, run, &problems);
        path_debug_free(&pane->path_debug);
        pane->body = pane->soldier = NO_BODY;
        pane->events.count = 0;
        level_warnings_add(&run->level, run->name, &run->text, &problems);
        app_notice(play->app, "Reloaded %s.%s", file_base_name(run->name),
                   play_note_on_kept_game(play));
    } else {
        run_free(run);
        if (!problems.errors)
            app_clear_notice(play->app);
    }
    app_notice_problems(play->app, &problems);
}

void games_follow_level_file(Play *play) {
    // An open dialog points into the level.
    if (!play->speaker && !play->session.is_held && session_level_is_stale(&play->session))
        games_reload_level(play);
}

void games_exit_if_taken_over(Play *play) {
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
    play_stop_sharing(play);
    session_free(&play->session);
    play_set_pane(play, false);
}
