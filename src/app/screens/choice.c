// A question with a list of answers.
#include "app/menu.h"
#include "app/questions.h"

#include <stdio.h>

typedef struct ChoiceScreen {
    Menu menu;
    char title[128];
    Popup contents;
    ChoiceTaken *taken;
    void *context;
} ChoiceScreen;

static void build(Menu *menu) {
    ChoiceScreen *screen = (ChoiceScreen *)menu;
    menu->popup.title = screen->title;
    buffer_add_text(&menu->popup.text, buffer_text(&screen->contents.text));
    ARRAY_EACH (const PopupRow, row, &screen->contents.rows)
        array_push(&menu->popup.rows, *row);
    if (screen->contents.selected != NO_ROW)
        menu->selected = screen->contents.selected;
    screen->contents.selected = NO_ROW;
}

static void answer(Menu *menu, int row) {
    const ChoiceScreen *screen = (ChoiceScreen *)menu;
    menu_close(menu);
    screen->taken(screen->context, row);
}

static void choose(Menu *menu) {
    answer(menu, menu->selected);
}

static void back(Menu *menu) {
    answer(menu, NO_ROW);
}

static void free_screen(Screen *screen) {
    popup_free(&((ChoiceScreen *)screen)->contents);
    menu_free(screen);
}

static const MenuType CHOICE = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = back,
    .keeps_selection = true,
};

Popup *choice_screen_push(App *app, const char *title, ChoiceTaken *taken, void *context) {
    ChoiceScreen *screen = menu_push(app, &CHOICE, sizeof *screen);
    snprintf(screen->title, sizeof screen->title, "%s", title);
    screen->taken = taken;
    screen->context = context;
    return &screen->contents;
}

Popup *list_screen_push(App *app, const char *title, ChoiceTaken *taken, void *context) {
    Popup *popup = choice_screen_push(app, title, taken, context);
    ((Menu *)app->screens.top)->finder.is_on = true;
    return popup;
}
