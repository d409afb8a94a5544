#include "arpg/app/menu.h"

static const MenuType *type_of(const Menu *menu) {
    return (const MenuType *)menu->screen.type;
}

void *menu_push(App *app, const MenuType *type, size_t size) {
    assert(size >= sizeof(Menu));
    Menu *menu = screen_push(app, &type->screen, size);
    menu->toggle = ACTION_NONE;
    return menu;
}

void menu_free(Screen *screen) {
    popup_free(&((Menu *)screen)->popup);
}

void menu_close(Menu *menu) {
    screen_pop(&menu->screen);
}

void menu_quit(Menu *menu) {
    screens_quit(menu->screen.app);
}

void menu_notify(Screen *screen, ScreenEvent event) {
    Menu *menu = (Menu *)screen;
    if (event == SCREEN_UNCOVERED && !type_of(menu)->keeps_selection)
        menu->selected = 0;
    if (type_of(menu)->notify)
        type_of(menu)->notify(menu, event);
}

static void build(Menu *menu) {
    const MenuType *type = type_of(menu);
    Popup *popup = &menu->popup;
    popup_reset(popup, type->title, type->footer);
    for (const MenuItem *item = type->items; item && item->label; item++)
        popup_add(popup, LOOK_TEXT, item->label, "");
    if (type->build)
        type->build(menu);
    if (type->only_text || !popup->rows.count)
        popup->scroll = menu->scroll;
    else
        popup->selected = menu->selected;
}

void menu_draw(Screen *screen, const Canvas *canvas) {
    Menu *menu = (Menu *)screen;
    build(menu);
    Canvas room = *canvas;
    canvas_take_bottom(&room, screen->app->notice.text.size ? 2 : 0); // a notice stays in sight
    if (menu->max_width)
        room = canvas_take_left(&room, menu->max_width);
    menu->max_scroll = popup_draw(&room, &menu->popup);
}

static void move(Menu *menu, int way) {
    if (menu->popup.selected == NO_ROW)
        menu->scroll = int_clamp(menu->scroll + way, 0, menu->max_scroll);
    else
        menu->selected = int_wrap(menu->selected + way, menu->popup.rows.count);
}

static bool is_move(Action action) {
    return action == ACTION_MENU_UP || action == ACTION_MENU_DOWN;
}

bool menu_uses(Action action) {
    return is_move(action) || action == ACTION_MENU_SELECT || action == ACTION_MENU_BACK;
}

// The game's own keys, where the menu has no use for them.
static void take_game_key(Menu *menu, const KeyEvent *event) {
    const Action action = app_action(menu->screen.app, KEYS_GAME, event);
    if (action == ACTION_QUIT)
        menu_quit(menu);
    else if (action != ACTION_NONE && action == menu->toggle)
        menu_close(menu);
    else if (type_of(menu)->other_key)
        type_of(menu)->other_key(menu, event);
}

void menu_input(Screen *screen, const Input *input, double now) {
    (void)now;
    Menu *menu = (Menu *)screen;
    const MenuType *type = type_of(menu);
    const KeyEvent *event = &input->key;
    if (input->kind != INPUT_KEY || event->phase == KEY_RELEASED)
        return;
    const Action action = app_action(screen->app, KEYS_MENU, event);
    if (event->phase == KEY_REPEATED && !is_move(action))
        return;
    build(menu); // keys can come faster than frames
    if (type->take_key && type->take_key(menu, event))
        return;
    if (is_move(action))
        move(menu, action == ACTION_MENU_UP ? -1 : 1);
    else if (action == ACTION_MENU_SELECT)
        (type->items ? type->items[menu->selected].choose : type->choose)(menu);
    else if (action == ACTION_MENU_BACK && type->back)
        type->back(menu);
    else
        take_game_key(menu, event);
}
