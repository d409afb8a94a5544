// The help, made from the bindings in force.
#include "app/app.h"
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"

typedef struct HelpScreen {
    Menu menu;
    KeySection section;
} HelpScreen;

// The mouse has rows of its own, so that two columns fit in 80.
static void add_keys(Popup *popup, const Keymap *keymap, KeySection section, bool of_mouse) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding binding = keymap_usable(keymap, action);
        if (ACTIONS[action].section != section)
            continue;
        Buffer keys = {0};
        for (int i = 0; i < binding.count; i++) {
            if (key_is_mouse_button(binding.keys[i]) != of_mouse)
                continue;
            buffer_add_text(&keys, keys.size ? " " : "");
            key_add_label(&keys, binding.keys[i]);
        }
        if (keys.size || (!binding.count && !of_mouse))
            popup_add(popup, LOOK_ACCENT, keys.size ? keys.data : "(no key)",
                      ACTIONS[action].about);
        buffer_free(&keys);
    }
}

static void describe_game(Buffer *text, const App *app) {
    appearance_describe_input(app, text);
    buffer_add_text(text, " (Run \"arpg keys\" to see why.)\n\n");
    buffer_add_text(
        text, "You are the @, and the arrow beside it is the way you face. An enemy is a letter: "
              "underlined while it sleeps, red when it chases you, and on yellow as it strikes. "
              "{look} names and explains all that is in sight. ");
    const Look looks[] = {LOOK_OPEN, LOOK_THREAT, LOOK_IMMINENT};
    const char *const meanings[] = {
        " beside an enemy means that it is open: strike now. Ground marked ",
        " is struck when it has all turned to ", ": step off it."};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        utf8_add(text, app->theme.inks[looks[i]].glyphs[0]);
        buffer_add_text(text, meanings[i]);
    }
}

static void build(Menu *menu) {
    const App *app = menu->screen.app;
    const KeySection section = ((HelpScreen *)menu)->section;
    menu->popup.two_columns = true;
    if (section == KEYS_DEBUG)
        buffer_add_text(&menu->popup.text,
                        "The pane's keys. A click chooses a body, and the wheel zooms. The game's "
                        "keys work too: close the pane with {debug} to list them.");
    else
        describe_game(&menu->popup.text, app);
    add_keys(&menu->popup, &app->config.settings.keymap, section, false);
    add_keys(&menu->popup, &app->config.settings.keymap, section, true);
}

static const MenuType HELP = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Help",
    .footer = "{back} back",
    .build = build,
    .choose = menu_close,
    .back = menu_close,
    .only_text = true,
};

void help_screen_push(App *app, KeySection section) {
    HelpScreen *screen = menu_push(app, &HELP, sizeof *screen);
    screen->menu.toggle = ACTION_HELP;
    screen->section = section;
}
