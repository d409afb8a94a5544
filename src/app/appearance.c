#include "app/app.h"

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
    const bool ascii =
        glyphs ? glyphs == GLYPHS_ASCII : facts->encoding != ENCODING_UTF8 || facts->wide_ambiguous;
    const bool plain = detail ? detail == DETAIL_PLAIN : speed == CONNECTION_SLOW;
    theme_init(&app->theme, (ThemeOptions){
                                .ascii = ascii,
                                .keeps_wide_text = !glyphs && facts->wide_ambiguous,
                                .plain = plain,
                                .lean = app->scrolls_in_jumps,
                                .blocks = !ascii && !plain,
                                .palette = facts->depth <= DEPTH_16    ? PALETTE_BASIC
                                           : facts->depth == DEPTH_256 ? PALETTE_256
                                                                       : PALETTE_FULL,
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

// These would be read as part of the sentence that names them.
static bool is_punctuation(Key key) {
    return key == ',' || key == ';' || key == '\'' || key == '`';
}

static void add_first_key(Buffer *text, const Keymap *keymap, Action action) {
    const Binding usable = keymap_usable(keymap, action);
    if (!usable.count)
        buffer_add_text(text, "(no key)");
    else if (is_punctuation(usable.keys[0]))
        buffer_format(text, "[%c]", (char)usable.keys[0]);
    else
        key_add_label(text, usable.keys[0]);
}

static const Action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};

static void add_walk_keys(Buffer *text, const Keymap *keymap) {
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

// The first that types a character other than a space or a digit, or KEY_NONE.
static Key typed_key(const Binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        const Key key = binding->keys[i];
        if (key > ' ' && key < KEY_NAMED_UP && (key < '0' || key > '9'))
            return key;
    }
    return KEY_NONE;
}

// Letters, since some terminals send the same for an arrow with Shift as without.
static void add_run_keys(Buffer *text, const Keymap *keymap) {
    bool typed = true;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        typed &= typed_key(&keymap->bindings[WAYS[i]]) != KEY_NONE;
    for (int i = 0; i < COUNT_OF(WAYS) && typed; i++) {
        buffer_add_text(text, i ? "/" : "Shift+");
        key_add_label(text, typed_key(&keymap->bindings[WAYS[i]]));
    }
    buffer_add_text(text, typed ? "" : "Alt+direction");
}

static void set_label(KeyLabel *label, const char *name, Buffer *text) {
    label->action = name;
    snprintf(label->key, sizeof label->key, "%s", text->data);
    buffer_free(text);
}

static void make_labels(App *app) {
    const Keymap *keymap = &app->config.settings.keymap;
    Buffer text = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        add_first_key(&text, keymap, action);
        set_label(&app->labels[action], ACTIONS[action].label, &text);
    }
    add_walk_keys(&text, keymap);
    set_label(&app->labels[LABEL_WALK], "walk", &text);
    add_run_keys(&text, keymap);
    set_label(&app->labels[LABEL_RUN], "run", &text);
}

static InputMode input_mode_for(int setting, const TerminalFacts *facts) {
    if (setting != SETTING_AUTO)
        return (InputMode)setting;
    return facts->releases != PROTOCOL_PLAIN ? INPUT_RELEASE : INPUT_REPEAT;
}

void appearance_describe_input(const App *app, Buffer *text) {
    if (app->input_mode == INPUT_RELEASE)
        buffer_add_text(text, "Input mode: release. This terminal says when a key is let go, so "
                              "hold keys as in any game.");
    else if (app->input_mode == INPUT_STICKY)
        buffer_add_text(
            text, "Input mode: sticky. You keep going until another direction or the stop key.");
    else
        buffer_format(text,
                      "Input mode: repeat. This terminal does not say when a key is let go, so tap "
                      "to step. %s runs until a wall, a turn or a swing.",
                      app->labels[LABEL_RUN].key);
}

void appearance_update(App *app) {
    const TerminalFacts printed = {.depth = DEPTH_TRUE,
                                   .encoding = detect_encoding() == ENCODING_ASCII &&
                                                       app->options->format == FORMAT_TEXT
                                                   ? ENCODING_ASCII
                                                   : ENCODING_UTF8};
    const TerminalFacts *facts = app->terminal ? &app->terminal->facts : &printed;
    const ConnectionSpeed speed = app->terminal ? app->terminal->pacer.speed : CONNECTION_FAST;
    const int scroll = app_setting(app, SETTING_SCROLL);
    app->scrolls_in_jumps = scroll ? scroll == SCROLL_JUMP : speed != CONNECTION_FAST;
    make_theme(app, facts, speed);
    make_labels(app);
    app->input_mode = input_mode_for(app_setting(app, SETTING_MODE), facts);
    if (app->terminal)
        frame_resize(&app->frame, facts->width, facts->height);
    app->dirty = true;
    screens_notify(app, SCREEN_SETTINGS_APPLIED);
}
