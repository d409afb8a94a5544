// Every action with its keys, to choose one to change. Each row is the action of that number.
#include "arpg/app/menu.h"
#include "arpg/app/rebind.h"
#include "arpg/app/screens.h"

#include <stdio.h>

static const char *const SECTION_PREFIXES[KEY_SECTION_COUNT] = {
    [KEYS_GAME] = "", [KEYS_MENU] = "menu: ", [KEYS_DEBUG] = "pane: "};

static void build(Menu *menu) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char about[64];
        Buffer keys = {0};
        snprintf(about, sizeof about, "%s%s", SECTION_PREFIXES[ACTIONS[action].section],
                 ACTIONS[action].about);
        binding_format(&menu->screen.app->config.settings.keymap.bindings[action], &keys);
        popup_add(&menu->popup, LOOK_TEXT, about, keys.data);
        buffer_free(&keys);
    }
}

static void choose(Menu *menu) {
    key_capture_screen_push(menu->screen.app, (Action)menu->selected, false);
}

static bool take_key(Menu *menu, const KeyEvent *event) {
    App *app = menu->screen.app;
    const Action chosen = (Action)menu->selected;
    const Action action = app_action(app, KEYS_MENU, event);
    if (action == ACTION_MENU_RESET)
        rebind(app, chosen, binding_default(chosen), ACTION_NONE);
    else if (action == ACTION_MENU_ADD)
        key_capture_screen_push(app, chosen, true);
    return action == ACTION_MENU_RESET || action == ACTION_MENU_ADD;
}

static const MenuType KEYS = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Keys",
    .footer = "{select} change  {add_key} add  {reset_key} default  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .take_key = take_key,
    .keeps_selection = true,
};

void keys_screen_push(App *app) {
    menu_push(app, &KEYS, sizeof(Menu));
}
