// Starting, continuing, saving and leaving games.
#include "arpg/app/app.h"
#include "arpg/app/playback.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <string.h>

static const char *save_folder(const App *app) {
    return app->config.save_folder.size ? app->config.save_folder.data : NULL;
}

// Even played as a LEVEL, the quest must not overwrite the built-in game's save.
static const char *slot_name(const char *level) {
    return text_same_name(level, BUILTIN_QUEST) ? "quest" : level;
}

void app_show_session(App *app) {
    const Options *options = app->options;
    const World *world = app_world(app);
    const char *layers = options->layers ? options->layers : world->level->lesson_layers;
    Pane *pane = &app->view.pane;
    pane_free(pane);
    pane_init(pane);
    pane->layout = (PaneLayout)options->layout;
    if (layers)
        layers_parse(layers, &pane->layers);
    for (int index = world->bodies.count - 1; options->has_body && index >= 0; index--)
        if (world_peek(world, index)->spec->id == options->body)
            pane->body = index;
    pane->pinned = pane->body != NO_BODY;
    app->view.camera = (Camera){0};
    app->time = (TimeControl){0};
    app->command = (Command){0};
    app->unsaved_ticks = 0;
    debug_set_pane(app, options->debug || world->level->lesson_layers);
    app_enter(app, MODE_PLAY);
}

static bool begin(App *app, Run *run, bool from_save, SaveSlot slot, Problems *problems) {
    if (!run) {
        save_slot_free(&slot);
        return false;
    }
    session_start(&app->session, run, from_save);
    app->session.slot = slot;
    if (app->options->record && app->has_recorded)
        app_notice(app, "The recording holds the first game, so this one is not recorded.");
    else
        app->session.record_path = app->options->record;
    app->has_recorded = true;
    app_show_session(app);
    if (from_save)
        app_enter(app, MODE_PAUSE);
    return session_write_recording(&app->session,
                                   problems); // now, to learn in time if it cannot be
}

bool app_new_game(App *app, const char *level, bool is_the_builtin_game, Problems *problems) {
    const Options *options = app->options;
    const int tick_rate =
        options->tick_rate ? options->tick_rate : app_setting(app, SETTING_TICK_RATE);
    Run *run = run_open(level, options->start, tick_rate,
                        options->has_seed ? options->seed : DEFAULT_SEED, problems);
    SaveSlot slot = {0};
    if (run && !run->level.lesson && save_folder(app))
        save_slot_open(&slot, save_folder(app), is_the_builtin_game ? level : slot_name(level));
    else if (run && !run->level.lesson)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "there is no home folder, so this game will not be saved; give --save-dir");
    if (slot.path.size && !is_the_builtin_game && save_slot_is_used(&slot))
        app_notice(app, "This level has a saved game, for --continue. Playing on replaces it.");
    return begin(app, run, false, slot, problems);
}

bool app_load_game(App *app, const char *path, Problems *problems) {
    SaveSlot slot = {0};
    Run *run = save_read_file(path, problems);
    if (run && save_folder(app))
        save_slot_open(&slot, save_folder(app), run->name);
    return begin(app, run, true, slot, problems);
}

bool app_continue_game(App *app, const char *level, Problems *problems) {
    const char *folder = save_folder(app);
    SaveSlot slot = {0};
    if (folder && level)
        save_slot_open(&slot, folder, slot_name(level));
    const bool found =
        folder && (level ? save_slot_is_used(&slot) : save_slot_open_latest(&slot, folder));
    if (!found)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = folder ? folder : "arpg"},
                     "there is no saved game here to continue");
    Run *run = found ? save_slot_load(&slot, problems) : NULL;
    if (!begin(app, run, true, slot, problems))
        return false;
    if (level && !session_watch_level(&app->session, level))
        app_notice(app, "The level has changed since; this game goes on with its own copy.");
    return true;
}

bool app_open_replay(App *app, Problems *problems) {
    Playback playback;
    if (!playback_open(&playback, app->options, app->options->level, app->options->files[0], 0,
                       problems)) {
        playback_free(&playback);
        return false;
    }
    session_start_replay(&app->session, playback.run, playback.recording);
    app_show_session(app);
    return true;
}

void app_store(App *app) {
    Problems problems = {0};
    session_store(&app->session, &problems);
    app_notice_problems(app, &problems);
    app->unsaved_ticks = 0;
}

void app_go_to_title(App *app) {
    Problems problems = {0};
    session_store(&app->session, &problems);
    const bool would_lose_the_game = problems.errors && app->mode == MODE_PAUSE;
    app_clear_notice(app);
    app_notice_problems(app, &problems);
    if (would_lose_the_game)
        return;
    path_debug_free(&app->view.pane.path_debug);
    session_free(&app->session);
    debug_set_pane(app, false);
    SaveSlot slot = {0};
    app->can_continue = save_folder(app) && save_slot_open_latest(&slot, save_folder(app));
    save_slot_free(&slot);
    app_enter(app, MODE_TITLE);
    app->row = app->can_continue; // Continue comes second
}

static void reload_config(App *app) {
    Problems problems = {0};
    const int color = app_setting(app, SETTING_COLOR);
    if (config_reload(&app->config, &problems)) {
        const int wanted = app_setting(app, SETTING_COLOR);
        if (wanted != color)
            terminal_set_depth(app->terminal, depth_of_choice(wanted), wanted != SETTING_AUTO);
        app_apply_settings(app);
        const int rate = app_setting(app, SETTING_TICK_RATE);
        const bool rate_waits = app->session.run && rate && !app->options->tick_rate &&
                                rate != app_world(app)->tick_rate;
        app_notice(app, "Reloaded %s.%s", file_base_name(buffer_text(&app->config.path)),
                   rate_waits ? " Its tick rate is for the next new game." : "");
    }
    app_notice_problems(app, &problems);
}

static void reload_level(App *app) {
    Problems problems = {0};
    if (session_reload_level(&app->session, &problems)) {
        Pane *pane = &app->view.pane;
        path_debug_free(&pane->path_debug);
        pane->body = pane->soldier = NO_BODY;
        app_notice(app, "Reloaded %s. This run will not be saved.",
                   file_base_name(app->session.run->name));
    } else if (!problems.errors) {
        app_clear_notice(app);
    }
    app_notice_problems(app, &problems);
}

void app_reload_changed_files(App *app) {
    if (config_is_stale(&app->config))
        reload_config(app);
    // An open dialog points into the level.
    if (app->session.run && app->mode != MODE_DIALOG && session_level_is_stale(&app->session))
        reload_level(app);
}
