// The preset, and then every action with its keys, to choose one key to change.
#include "app/app.h"
#include "app/menu.h"
#include "app/screens.h"

#include <stdio.h>

enum { ROW_PRESET, ROW_FIRST_ACTION };
enum { NARROW_COLUMNS = 76 };

static const char *const SECTION_PREFIXES[KEY_SECTION_COUNT] = {
    [KEYS_GAME] = "", [KEYS_MENU] = "menu: ", [KEYS_DEBUG] = "pane: ", [KEYS_EDITOR] = "editor: "};

typedef struct KeysScreen {
    Menu menu;
    int marked_row; // in which left and right have chosen `marked_key`
    int marked_key;
} KeysScreen;

static const Keymap *keymap_of(const Menu *menu) {
    return &menu->screen.app->config.settings.keymap;
}

static bool is_narrow(const Menu *menu) {
    return menu->screen.app->frame.width < NARROW_COLUMNS;
}

static Action chosen_action(const Menu *menu) {
    return (Action)(menu->selected - ROW_FIRST_ACTION);
}

// Its place among the action's keys. At first it is a letter, since people keep the arrows.
static int chosen_key(const Menu *menu) {
    const KeysScreen *screen = (const KeysScreen *)menu;
    const Binding binding = keymap_usable(keymap_of(menu), chosen_action(menu));
    if (screen->marked_row == menu->selected && screen->marked_key < binding.count)
        return screen->marked_key;
    for (int i = 0; i < binding.count; i++)
        if (binding.keys[i] > ' ' && binding.keys[i] < KEY_NAMED_UP)
            return i;
    return 0;
}

static void mark(Menu *menu, int key) {
    KeysScreen *screen = (KeysScreen *)menu;
    screen->marked_key = key;
    screen->marked_row = menu->selected;
}

static void add_action(Menu *menu, Action action) {
    const Binding binding = keymap_usable(keymap_of(menu), action);
    const int marked = (int)action + ROW_FIRST_ACTION == menu->selected ? chosen_key(menu) : -1;
    char about[64];
    snprintf(about, sizeof about, "%s%s", SECTION_PREFIXES[ACTIONS[action].section],
             ACTIONS[action].about);
    Buffer keys = {0};
    // A narrow window cuts the row short, so there it starts at the key that is picked.
    for (int i = is_narrow(menu) ? int_max(marked, 0) : 0; i < binding.count; i++) {
        buffer_format(&keys, "%s%s", keys.size ? ", " : "", i == marked ? "[" : "");
        key_add_name(&keys, binding.keys[i]);
        buffer_add_text(&keys, i == marked ? "]" : "");
    }
    popup_add(&menu->popup, binding.count ? LOOK_TEXT : LOOK_BAD, about,
              binding.count ? keys.data : "none");
    buffer_free(&keys);
}

static void build(Menu *menu) {
    if (is_narrow(menu))
        menu->popup.footer = "{select} change  ←→ pick  {back} back";
    popup_add(&menu->popup, LOOK_TEXT, "preset", PRESET_NAMES[keymap_of(menu)->preset]);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (ACTIONS[action].section != KEYS_EDITOR || !menu->screen.app->options->kiosk)
            add_action(menu, action);
}

static void choose(Menu *menu) {
    if (menu->selected == ROW_PRESET) {
        presets_screen_push(menu->screen.app);
        return;
    }
    mark(menu, chosen_key(menu)); // so that a second try changes the same one
    key_capture_screen_push(menu->screen.app, chosen_action(menu), chosen_key(menu));
}

static void remove_key(Menu *menu, const Binding *binding) {
    const Action action = chosen_action(menu);
    Binding kept = {0};
    for (int i = 0; i < binding->count; i++)
        if (i != chosen_key(menu))
            binding_add(&kept, binding->keys[i]);
    if (!kept.count && ACTIONS[action].section == KEYS_MENU)
        app_notice(menu->screen.app, "That is its only key, and the menus need it.");
    else
        rebind(menu->screen.app, action, kept);
}

static void other_key(Menu *menu, const KeyPress *press) {
    if (menu->selected == ROW_PRESET)
        return;
    App *app = menu->screen.app;
    const Action chosen = chosen_action(menu);
    const Binding binding = keymap_usable(keymap_of(menu), chosen);
    const Action action = press->in[KEYS_MENU];
    const int way = menu_sideways(press);
    if (action == ACTION_MENU_RESET) {
        rebind(app, chosen, binding_default(keymap_of(menu)->preset, chosen));
    } else if (action == ACTION_MENU_ADD) {
        key_capture_screen_push(app, chosen, binding.count);
    } else if (action == ACTION_MENU_REMOVE) {
        remove_key(menu, &binding);
    } else if (way && binding.count) {
        mark(menu, int_wrap(chosen_key(menu) + way, binding.count));
    }
}

static const MenuType KEYS = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Keys",
    .footer = "{select} change  ←→ pick  {add_key} add  {remove_key} remove  {reset_key} default  "
              "{back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = other_key,
    .keeps_selection = true,
};

void keys_screen_push(App *app) {
    KeysScreen *screen = menu_push(app, &KEYS, sizeof *screen);
    screen->menu.selected = ROW_FIRST_ACTION;
}
