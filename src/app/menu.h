// What the screens that are a box of text and choices have in common: moving, choosing, going back.
#pragma once

#include "app/app.h"
#include "app/fresh_press.h"
#include "app/row_finder.h"
#include "arpg/view/ui/popup.h"

#define CHOOSE_OR_BACK "{select} choose  {back} back"

typedef struct Menu Menu;

typedef struct MenuItem {
    const char *label; // NULL ends a list
    void (*choose)(Menu *menu);
} MenuItem;

// Any of the pointers may be NULL.
typedef struct MenuType {
    ScreenType screen; // starts with MENU_SCREEN
    const char *title;
    const char *footer;
    const MenuItem *items;
    void (*build)(Menu *menu);  // adds to the popup, afresh for each frame and key
    void (*choose)(Menu *menu); // where there are no items
    void (*back)(Menu *menu);
    // These get a key before the menu does, returning whether they took it, and after it.
    bool (*take_key)(Menu *menu, const KeyPress *press);
    void (*other_key)(Menu *menu, const KeyPress *press);
    void (*notify)(Menu *menu, ScreenEvent event);
    bool only_text;         // its rows cannot be chosen, so up and down scroll
    bool must_be_read;      // text that does not fit is paged through before anything is chosen
    bool ignores_attack;    // since it opens while the player is still swinging
    bool needs_fresh_press; // to choose a row; its screen's `update` is then menu_update
    bool keeps_selection;   // on coming back to it
} MenuType;

// The first member of such a screen's own struct.
struct Menu {
    Screen screen;
    Popup popup;
    int selected;
    int scroll;
    bool reads_text; // the view is above the rows, at the text
    FreshPress guard;
    RowFinder finder;
    int max_height; // from the top, or 0
    int max_width;  // from the left edge, or 0; `build` may set it
    Action toggle;  // a key of the game's that shuts it, or ACTION_NONE
};

#define MENU_SCREEN                                                                                \
    .takes_mouse = true, .input = menu_input, .notify = menu_notify, .free = menu_free
void menu_input(Screen *screen, const ScreenInput *input, double now);
double menu_update(Screen *screen, double now);
void menu_notify(Screen *screen, ScreenEvent event);
void menu_free(Screen *screen);
void menu_draw(Screen *screen, const Canvas *canvas);

// Returns `size` zeroed bytes, which start with the Menu.
void *menu_push(App *app, const MenuType *type, size_t size);
// Whether every menu has a use for the action.
bool menu_uses(Action action);

// For a `build`: gives the item that has that function another label.
void menu_rename(Menu *menu, void (*choice)(Menu *menu), const char *label);
// -1 for left, +1 for right, else 0.
int menu_sideways(const KeyPress *press);
// For items, and for `back`.
void menu_close(Menu *menu);
void menu_quit(Menu *menu);
