// The keys screen: choose an action, press its new key, and it is written to arpg.ini.
#include "arpg/app/app.h"

#include <stdio.h>

static const char *const SECTION_PREFIXES[KEY_SECTION_COUNT] = {"", "menu: ", "pane: "};

// Escape cancels, except for an action that people would give it to.
static bool takes_escape(Action action) {
    const Binding usual = binding_default(action);
    return binding_has(&usual, KEY_NAMED_ESCAPE);
}

void keys_screen_build(App *app) {
    if (app->mode == MODE_CAPTURE) {
        buffer_format(&app->popup.text, "Press the key for \"%s\".", ACTIONS[app->capturing].about);
        app->popup.footer = takes_escape(app->capturing) ? NULL : "Esc cancel";
        return;
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char about[64];
        Buffer keys = {0};
        snprintf(about, sizeof about, "%s%s", SECTION_PREFIXES[ACTIONS[action].section],
                 ACTIONS[action].about);
        binding_format(&app->config.settings.keymap.bindings[action], &keys);
        popup_add(&app->popup, LOOK_TEXT, about, keys.data);
        buffer_free(&keys);
    }
}

static void rebind(App *app, Action action, Binding binding, Action loser) {
    Problems problems = {0};
    const char *path = buffer_text(&app->config.own_path);
    if (config_rebind(&app->config, action, binding, &problems)) {
        if (loser != ACTION_NONE && loser != action)
            app_notice(app, "Took that key from \"%s\"%s, and wrote %s.", ACTIONS[loser].about,
                       app->config.settings.keymap.bindings[loser].count ? ""
                                                                         : ", which now has none",
                       app->options->kiosk ? "your keys" : path);
        else
            app_notice(app, "Wrote %s.", app->options->kiosk ? "your keys" : path);
    }
    if (problems.errors)
        app_notice_problems(app, &problems);
    problems_free(&problems);
    app_apply_settings(app);
}

void keys_screen_act(App *app, Action action) {
    const Action chosen = (Action)app->row;
    if (action == ACTION_MENU_RESET) {
        rebind(app, chosen, binding_default(chosen), ACTION_NONE);
    } else if (action == ACTION_MENU_SELECT || action == ACTION_MENU_ADD) {
        app->capturing = chosen;
        app->capture_adds = action == ACTION_MENU_ADD;
        app_enter(app, MODE_CAPTURE);
    }
}

void keys_screen_capture(App *app, const KeyEvent *event) {
    const Keymap *keymap = &app->config.settings.keymap;
    const Action action = app->capturing;
    const Key key = event->latin ? event->latin : event->key;
    const Action loser = keymap_find(keymap, ACTIONS[action].section, key);
    Binding binding = app->capture_adds ? keymap->bindings[action] : (Binding){0};
    app_enter(app, MODE_KEYS);
    app->row = (int)action;
    if (key == KEY_NAMED_ESCAPE && !takes_escape(action))
        return;
    if (loser != ACTION_NONE && loser != action && ACTIONS[loser].section == KEYS_MENU &&
        keymap->bindings[loser].count == 1)
        app_notice(app, "That is the only key for \"%s\", and the menus need it.",
                   ACTIONS[loser].about);
    else if (!binding_add(&binding, key))
        app_notice(app, "That action has all the keys that it can take.");
    else
        rebind(app, action, binding, loser);
}
