// Waits for the key that an action is to get.
#include "app/app.h"
#include "app/menu.h"
#include "app/screens.h"

typedef struct KeyCaptureScreen {
    Menu menu;
    Action action;
    int place; // among its keys
} KeyCaptureScreen;

// Escape cancels, except for an action that people would give it to.
static bool takes_escape(Action action) {
    const Binding defaults = binding_default(PRESET_QWERTY, action);
    return binding_has(&defaults, KEY_NAMED_ESCAPE);
}

static void build(Menu *menu) {
    const Action action = ((KeyCaptureScreen *)menu)->action;
    buffer_format(&menu->popup.text, "Press the key for \"%s\"", ACTIONS[action].about);
    const Binding old = keymap_usable(&menu->screen.app->config.settings.keymap, action);
    const int place = ((KeyCaptureScreen *)menu)->place;
    if (place < old.count) {
        buffer_add_text(&menu->popup.text, ", in place of ");
        key_add_name(&menu->popup.text, old.keys[place]);
    }
    buffer_add_byte(&menu->popup.text, '.');
    menu->popup.footer = takes_escape(action) ? NULL : "Esc cancel";
}

static void bind_key(const KeyCaptureScreen *screen, Key key) {
    App *app = screen->menu.screen.app;
    const Keymap *keymap = &app->config.settings.keymap;
    const Action action = screen->action;
    const Action loser = keymap_find(keymap, ACTIONS[action].section, key);
    const Binding old = keymap_usable(keymap, action);
    Binding binding = {0};
    for (int i = 0; i < old.count; i++)
        binding_add(&binding, i == screen->place && !binding_has(&old, key) ? key : old.keys[i]);
    if (loser != ACTION_NONE && loser != action && ACTIONS[loser].section == KEYS_MENU &&
        keymap->bindings[loser].count == 1)
        app_notice(app, "That is the only key for \"%s\", and the menus need it.",
                   ACTIONS[loser].about);
    else if (!binding_add(&binding, key))
        app_notice(app, "That action has all the keys that it can take.");
    else
        rebind(app, action, binding);
}

static bool take_key(Menu *menu, const KeyPress *press) {
    const KeyCaptureScreen *screen = (KeyCaptureScreen *)menu;
    const Key key = press->raw.latin ? press->raw.latin : press->raw.key;
    menu_close(menu);
    if (key != KEY_NAMED_ESCAPE || takes_escape(screen->action))
        bind_key(screen, key);
    return true;
}

// In the game, a button of the mouse is a key like any other.
static void input(Screen *screen, const ScreenInput *event, double now) {
    const bool is_of_the_game = ACTIONS[((KeyCaptureScreen *)screen)->action].section == KEYS_GAME;
    if (is_of_the_game && (event->kind == INPUT_CLICK || event->kind == INPUT_GRAB))
        take_key((Menu *)screen, &event->key);
    else
        menu_input(screen, event, now);
}

static const MenuType KEY_CAPTURE = {
    {.takes_mouse = true,
     .input = input,
     .notify = menu_notify,
     .free = menu_free,
     .draw_front = menu_draw,
     .takes_any_key = true},
    .title = "Keys",
    .build = build,
    .take_key = take_key,
};

void key_capture_screen_push(App *app, Action action, int place) {
    KeyCaptureScreen *screen = menu_push(app, &KEY_CAPTURE, sizeof *screen);
    screen->action = action;
    screen->place = place;
}
