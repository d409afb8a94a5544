// Asks before a new quest takes the place of the saved one.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/io/builtin.h"

static void start_again(Menu *menu) {
    play_screen_start(menu->screen.app, BUILTIN_QUEST, true);
}

static void build(Menu *menu) {
    buffer_add_text(&menu->popup.text, "There is a saved game. Replace it with a new one? The old "
                                       "one will still be under Saved games.");
}

static const MenuItem ITEMS[] = {
    {"No, keep it", menu_close}, {"Yes, start again", start_again}, {0}};

static const MenuType NEW_GAME = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "New game",
    .footer = CHOOSE_OR_BACK,
    .items = ITEMS,
    .build = build,
    .back = menu_close,
};

void new_game_screen_push(App *app) {
    menu_push(app, &NEW_GAME, sizeof(Menu));
}
