// Asks before a new dungeon takes the place of the saved one.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/io/builtin.h"

static void go_on(Menu *menu) {
    play_screen_resume(menu->screen.app, NULL, BUILTIN_DUNGEON);
}

static void start_again(Menu *menu) {
    heroes_screen_push(menu->screen.app, HEROES_AND_STEPS, play_screen_start_dungeon);
}

static void build(Menu *menu) {
    buffer_add_text(
        &menu->popup.text,
        "A run is under way. If you start another, it will still be under Saved games.");
}

static const MenuItem ITEMS[] = {{"Go on with it", go_on}, {"Start a new run", start_again}, {0}};

static const MenuType NEW_RUN = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Dungeon",
    .footer = CHOOSE_OR_BACK,
    .items = ITEMS,
    .build = build,
    .back = menu_close,
};

void new_run_screen_push(App *app) {
    menu_push(app, &NEW_RUN, sizeof(Menu));
}
