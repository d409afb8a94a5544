// Choosing a whole layout of keys.
#include "app/app.h"
#include "app/menu.h"
#include "app/screens.h"

static const char *const ABOUT[PRESET_COUNT] = {
    [PRESET_QWERTY] = "walk with w a s d",     [PRESET_AZERTY] = "walk with z q s d",
    [PRESET_DVORAK] = "walk with , a o e",     [PRESET_COLEMAK] = "walk with w a r s",
    [PRESET_LEFT_HAND] = "play with one hand",
};

enum { ROW_ONLY_THE_PRESET, ROW_KEEP_OWN_KEYS };

typedef struct PresetsScreen {
    Menu menu;
    bool asks_about_own_keys; // the second step
    Preset preset;
} PresetsScreen;

static bool has_own_keys(const Keymap *keymap) {
    bool any = false;
    for (Action action = 0; action < ACTION_COUNT; action++)
        any |= keymap->chosen[action];
    return any;
}

static void build(Menu *menu) {
    if (!((PresetsScreen *)menu)->asks_about_own_keys) {
        for (Preset preset = 0; preset < PRESET_COUNT; preset++)
            popup_add(&menu->popup, LOOK_TEXT, PRESET_NAMES[preset], ABOUT[preset]);
        return;
    }
    buffer_add_text(&menu->popup.text, "You have bound keys of your own, which would come first.");
    popup_add(&menu->popup, LOOK_TEXT, "Use only the preset (mine become comments)", "");
    popup_add(&menu->popup, LOOK_TEXT, "Keep mine too", "");
}

static void choose(Menu *menu) {
    PresetsScreen *screen = (PresetsScreen *)menu;
    App *app = menu->screen.app;
    if (!screen->asks_about_own_keys) {
        screen->preset = (Preset)menu->selected;
        screen->asks_about_own_keys = has_own_keys(&app->config.settings.keymap);
        menu->selected = ROW_ONLY_THE_PRESET;
        if (screen->asks_about_own_keys)
            return;
    }
    menu_close(menu);
    rebind_to_preset(app, screen->preset, menu->selected == ROW_KEEP_OWN_KEYS);
}

static const MenuType PRESETS = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Preset",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
};

void presets_screen_push(App *app) {
    PresetsScreen *screen = menu_push(app, &PRESETS, sizeof *screen);
    screen->menu.selected = (int)app->config.settings.keymap.preset;
}
