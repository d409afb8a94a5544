#include "arpg/app/appearance.h"

#include <stdio.h>

ColorDepth depth_of_choice(int choice) {
    static const ColorDepth DEPTHS[] = {
        [SETTING_AUTO] = DEPTH_256,     [COLOR_CHOICE_TRUE] = DEPTH_TRUE,
        [COLOR_CHOICE_256] = DEPTH_256, [COLOR_CHOICE_16] = DEPTH_16,
        [COLOR_CHOICE_8] = DEPTH_8,     [COLOR_CHOICE_NONE] = DEPTH_NONE};
    return DEPTHS[choice];
}

static void make_theme(App *app, const TerminalFacts *facts, ConnectionSpeed speed) {
    const int glyphs = app_setting(app, SETTING_GLYPHS);
    const int detail = app_setting(app, SETTING_DETAIL);
    theme_init(&app->theme,
               (ThemeOptions){
                   .ascii = glyphs ? glyphs == GLYPHS_ASCII : facts->encoding != ENCODING_UTF8,
                   .plain = detail ? detail == DETAIL_PLAIN : speed == CONNECTION_SLOW,
                   .colorless = facts->depth <= DEPTH_16,
                   .colorblind = app_setting(app, SETTING_THEME) == THEME_COLORBLIND,
               });
    for (Look look = 0; look < LOOK_COUNT; look++) {
        const LookSetting *setting = &app->config.settings.looks[look];
        Ink *ink = &app->theme.inks[look];
        theme_set_glyphs(&app->theme, look, setting->glyphs);
        ink->fg = setting->has_fg ? setting->fg : ink->fg;
        ink->bg = setting->has_bg && !app->theme.options.plain ? setting->bg : ink->bg;
    }
}

static void add_first_key(Buffer *text, const Keymap *keymap, Action action) {
    if (keymap->bindings[action].count)
        key_add_label(text, keymap->bindings[action].keys[0]);
    else
        buffer_add_text(text, "(no key)");
}

static void add_walk_keys(Buffer *text, const Keymap *keymap) {
    static const Action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const Key ARROWS[] = {KEY_NAMED_UP, KEY_NAMED_LEFT, KEY_NAMED_DOWN, KEY_NAMED_RIGHT};
    bool arrows = true;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        arrows &= binding_has(&keymap->bindings[WAYS[i]], ARROWS[i]);
    for (int i = 0; i < COUNT_OF(WAYS) && !arrows; i++) {
        buffer_add_text(text, i ? "/" : "");
        add_first_key(text, keymap, WAYS[i]);
    }
    buffer_add_text(text, arrows ? "Arrows" : "");
}

static void make_labels(App *app) {
    for (Action action = 0; action <= ACTION_COUNT; action++) {
        Buffer text = {0};
        if (action < ACTION_COUNT)
            add_first_key(&text, &app->config.settings.keymap, action);
        else
            add_walk_keys(&text, &app->config.settings.keymap);
        app->labels[action].action = action < ACTION_COUNT ? ACTIONS[action].name : "walk";
        snprintf(app->labels[action].key, sizeof app->labels[action].key, "%s", text.data);
        buffer_free(&text);
    }
}

static InputMode input_mode_for(int setting, const TerminalFacts *facts) {
    if (setting != SETTING_AUTO)
        return (InputMode)setting;
    return facts->releases ? INPUT_RELEASE : INPUT_REPEAT;
}

const char *input_mode_text(InputMode mode) {
    switch (mode) {
    case INPUT_RELEASE:
        return "Input mode: release. This terminal says when a key is let go, so hold keys as in "
               "any game.";
    case INPUT_STICKY:
        return "Input mode: sticky. He keeps going until another direction or the stop key.";
    default:
        return "Input mode: repeat. This terminal does not say when a key is let go, so tap to "
               "step, and add Shift to run until a wall or the next key.";
    }
}

void appearance_update(App *app) {
    const TerminalFacts printed = {.depth = DEPTH_TRUE,
                                   .encoding = detect_encoding() == ENCODING_ASCII ? ENCODING_ASCII
                                                                                   : ENCODING_UTF8};
    if (app->terminal && app_setting(app, SETTING_MODE) == INPUT_RELEASE)
        terminal_assume_releases(app->terminal);
    const TerminalFacts *facts = app->terminal ? &app->terminal->facts : &printed;
    const ConnectionSpeed speed = app->terminal ? app->terminal->pacer.speed : CONNECTION_FAST;
    make_theme(app, facts, speed);
    make_labels(app);
    const int scroll = app_setting(app, SETTING_SCROLL);
    app->scrolls_in_jumps = scroll ? scroll == SCROLL_JUMP : speed != CONNECTION_FAST;
    app->input_mode = input_mode_for(app_setting(app, SETTING_MODE), facts);
    if (app->terminal)
        frame_resize(&app->frame, facts->width, facts->height);
    app->dirty = true;
    screens_notify(app, SCREEN_SETTINGS_APPLIED);
}
