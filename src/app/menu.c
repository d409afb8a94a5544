#include "app/menu.h"
#include "arpg/base/text.h"
#include "arpg/view/ui/prose.h"
#include <stdio.h>

static const MenuType *type_of(const Menu *menu) {
    return (const MenuType *)menu->screen.type;
}

void *menu_push(App *app, const MenuType *type, size_t size) {
    assert(size >= sizeof(Menu));
    Menu *menu = screen_push(app, &type->screen, size);
    menu->toggle = ACTION_NONE;
    menu->reads_text = type->must_be_read;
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

static Canvas room_for(const Menu *menu) {
    Canvas room = app_canvas(menu->screen.app);
    const Buffer *notice = &menu->screen.app->notice.text;
    if (notice->size) // it stays in sight
        canvas_take_bottom(&room,
                           int_min(1 + prose_height(&room, room.area.width - 2, notice->data),
                                   room.area.height / 2));
    if (menu->screen.covered_share > 0)
        room = canvas_take_bottom(&room, screen_covered_rows(&menu->screen));
    if (menu->max_height)
        room = canvas_take_top(&room, menu->max_height);
    return menu->max_width ? canvas_take_left(&room, menu->max_width) : room;
}

static void build(Menu *menu) {
    const MenuType *type = type_of(menu);
    Popup *popup = &menu->popup;
    popup_reset(popup, type->title, type->footer);
    for (const MenuItem *item = type->items; item && item->label; item++)
        popup_add(popup, LOOK_TEXT, item->label, "");
    if (type->build)
        type->build(menu);
    row_finder_show(&menu->finder, popup);
    if (!type->only_text && popup->rows.count)
        popup->selected = int_min(menu->selected, popup->rows.count - 1);
    const Canvas room = room_for(menu);
    const PopupShape shape = popup_shape(&room, popup);
    if (popup->selected != NO_ROW) {
        const Rect row = popup_row_place(&room, popup, popup->selected);
        const int least = row.y + row.height - shape.shown; // that shows all of it
        menu->reads_text &= menu->scroll < least;
        if (!menu->reads_text)
            menu->scroll = int_min(int_max(menu->scroll, least), row.y);
    }
    popup->scroll = menu->scroll = int_clamp(menu->scroll, 0, shape.max_scroll);
}

void menu_draw(Screen *screen, const Canvas *canvas) {
    (void)canvas;
    Menu *menu = (Menu *)screen;
    build(menu);
    const Canvas room = room_for(menu);
    popup_draw(&room, &menu->popup);
    fresh_press_show(&menu->guard, clock_read(&screen->app->clock));
}

// A single step wraps round, and a longer one stops at the end. Above the first row is the text.
static void move(Menu *menu, int rows) {
    const int count = menu->popup.rows.count;
    menu->reads_text |= rows < 0 && !menu->selected && menu->scroll > 0;
    if (menu->popup.selected == NO_ROW || menu->reads_text)
        menu->scroll += rows;
    else if (abs(rows) == 1)
        menu->selected = int_wrap(menu->selected + rows, count);
    else
        menu->selected = int_clamp(menu->selected + rows, 0, count - 1);
}

static void choose(Menu *menu) {
    const MenuType *type = type_of(menu);
    const Canvas room = room_for(menu);
    const PopupShape shape = popup_shape(&room, &menu->popup);
    if (menu->reads_text && menu->scroll < shape.max_scroll)
        menu->scroll += int_max(1, shape.shown - 1);
    else
        (type->items ? type->items[menu->selected].choose : type->choose)(menu);
}

// A click on the footer goes back, and one outside the box does nothing: it may only be for focus.
static void take_mouse(Menu *menu, const ScreenInput *input) {
    const MenuType *type = type_of(menu);
    build(menu);
    const Canvas room = room_for(menu);
    const Rect box = popup_shape(&room, &menu->popup).box;
    const Spot at = {input->x - room.area.x, input->y - room.area.y};
    const int row =
        menu->popup.selected == NO_ROW ? NO_ROW : popup_row_at(&room, &menu->popup, at.x, at.y);
    const bool inside = !type->screen.draw_front || rect_holds(box, at.x, at.y);
    if (input->kind == INPUT_WHEEL) {
        move(menu, input->y);
    } else if (row != NO_ROW) {
        menu->selected = row;
        menu->reads_text = false;
        choose(menu);
    } else if (inside && at.y == box.y + box.height - 1 && type->back) {
        type->back(menu);
    } else if (inside && (menu->popup.selected == NO_ROW || menu->reads_text) && type->choose) {
        choose(menu);
    }
}

// A letter that the player has given to walking or talking comes before the menus' defaults.
static Action menu_action(const App *app, const KeyPress *press) {
    const Keymap *keymap = &app->config.settings.keymap;
    const Action action = press->in[KEYS_MENU];
    const Action in_game = press->in[KEYS_GAME];
    const Key letter = press->raw.key < KEY_NAMED_UP ? text_small_letter(press->raw.key) : KEY_NONE;
    if (!text_is_letter(letter) || in_game == ACTION_NONE ||
        !keymap_is_own_key(keymap, in_game, letter) ||
        (action != ACTION_NONE && keymap->chosen[action]))
        return action;
    switch (in_game) {
    case ACTION_UP: return ACTION_MENU_UP;
    case ACTION_DOWN: return ACTION_MENU_DOWN;
    case ACTION_INTERACT: return ACTION_MENU_SELECT;
    default: return action;
    }
}

// How far the key moves. Where menus have no use for them, the keypad and the game's own up and
// down move too.
static int rows_moved(const App *app, const KeyPress *press) {
    enum { PAGE_ROWS = 10, ALL_ROWS = 1 << 16 };
    const Action action = menu_action(app, press);
    if (action != ACTION_NONE)
        return (action == ACTION_MENU_DOWN) - (action == ACTION_MENU_UP);
    const Action walk = press->in[KEYS_GAME];
    if (walk == ACTION_UP || walk == ACTION_DOWN)
        return walk == ACTION_UP ? -1 : 1;
    switch (walk == ACTION_NONE || action_is_direction(walk) ? press->raw.key : KEY_NONE) {
    case '8': return -1;
    case '2': return 1;
    case '9':
    case KEY_NAMED_PAGE_UP: return -PAGE_ROWS;
    case '3':
    case KEY_NAMED_PAGE_DOWN: return PAGE_ROWS;
    case '7':
    case KEY_NAMED_HOME: return -ALL_ROWS;
    case '1':
    case KEY_NAMED_END: return ALL_ROWS;
    default: return 0;
    }
}

int menu_sideways(const KeyPress *press) {
    const Action walk = press->in[KEYS_GAME];
    return (walk == ACTION_RIGHT || press->raw.key == KEY_NAMED_RIGHT) -
           (walk == ACTION_LEFT || press->raw.key == KEY_NAMED_LEFT);
}

bool menu_uses(Action action) {
    return action == ACTION_MENU_UP || action == ACTION_MENU_DOWN || action == ACTION_MENU_SELECT ||
           action == ACTION_MENU_BACK;
}

// The game's own keys, where the menu has no use for them.
static void take_game_key(Menu *menu, const KeyPress *press) {
    const Action action = press->in[KEYS_GAME];
    if (action == ACTION_QUIT)
        menu_quit(menu);
    else if (action != ACTION_NONE && action == menu->toggle)
        menu_close(menu);
    else if (type_of(menu)->other_key)
        type_of(menu)->other_key(menu, press);
}

static void take_key(Menu *menu, const KeyPress *press) {
    const MenuType *type = type_of(menu);
    App *app = menu->screen.app;
    const Action action = menu_action(app, press);
    const int rows = rows_moved(app, press);
    if (menu->finder.is_on) {
        build(menu);
        if (row_finder_take_key(&menu->finder, &menu->popup, press, action == ACTION_MENU_SELECT,
                                &menu->selected))
            return;
    }
    if (press->raw.phase == KEY_REPEATED && !rows)
        return;
    if (!type->screen.takes_any_key && !screens_backdrop(app)->type->edits)
        app_note_letter(app, KEYS_MENU, press);
    build(menu); // keys can come faster than frames
    if ((type->ignores_attack && press->in[KEYS_GAME] == ACTION_ATTACK) ||
        (type->take_key && type->take_key(menu, press)))
        return;
    if (rows)
        move(menu, rows);
    else if (action == ACTION_MENU_SELECT)
        choose(menu);
    else if (action == ACTION_MENU_BACK && type->back)
        type->back(menu);
    else
        take_game_key(menu, press);
}

// A menu with a `take_key` may let a digit choose.
static bool would_choose(Menu *menu, const ScreenInput *input) {
    const KeyPress *press = &input->key;
    const bool is_digit = press->raw.key >= '1' && press->raw.key <= '9';
    build(menu);
    return menu->popup.rows.count &&
           (input->kind == INPUT_CLICK || (is_digit && type_of(menu)->take_key) ||
            menu_action(menu->screen.app, press) == ACTION_MENU_SELECT);
}

void menu_input(Screen *screen, const ScreenInput *input, double now) {
    Menu *menu = (Menu *)screen;
    const bool is_key = input->kind == INPUT_KEY && input->key.raw.phase != KEY_RELEASED;
    const bool is_click = input->kind == INPUT_CLICK;
    if (type_of(menu)->needs_fresh_press && (is_key || is_click)) {
        menu->guard.is_waiting = false;
        if (would_choose(menu, input) && !fresh_press_allows(&menu->guard, screen->app, input, now))
            return;
    }
    if (is_key)
        take_key(menu, &input->key);
    else if ((is_click || input->kind == INPUT_WHEEL) && !app_is_too_small(screen->app))
        take_mouse(menu, input);
}

double menu_update(Screen *screen, double now) {
    Menu *menu = (Menu *)screen;
    if (fresh_press_is_due(&menu->guard, screen->app, now)) {
        const KeyPress press = menu->guard.waiting;
        screen->app->dirty = true;
        take_key(menu, &press);
        return now; // another screen may be on top now, with work of its own
    }
    return menu->guard.is_waiting ? menu->guard.waits_until : HUGE_VAL;
}

void menu_rename(Menu *menu, void (*choice)(Menu *menu), const char *label) {
    for (int i = 0; type_of(menu)->items[i].label; i++)
        if (type_of(menu)->items[i].choose == choice)
            snprintf(menu->popup.rows.items[i].left, sizeof menu->popup.rows.items[i].left, "%s",
                     label);
}
