// The pause menu.
#include "arpg/app/menu.h"
#include "arpg/app/play/debug.h"
#include "arpg/app/screens.h"

enum { MIN_WIDTH_BESIDE_PANE = 32 };

typedef struct PauseScreen {
    Menu menu;
    Play *play;
} PauseScreen;

static Play *play_of(const Menu *menu) {
    return ((const PauseScreen *)menu)->play;
}

static void show_inventory(Menu *menu) {
    inventory_screen_push(play_of(menu));
}

static void show_map(Menu *menu) {
    world_map_screen_push(play_of(menu));
}

static void show_help(Menu *menu) {
    help_screen_push(menu->screen.app, help_section(play_of(menu)));
}

static void show_keys(Menu *menu) {
    keys_screen_push(menu->screen.app);
}

static void show_options(Menu *menu) {
    options_screen_push(play_of(menu));
}

static void go_to_title(Menu *menu) {
    unsaved_screen_leave_for_title(play_of(menu));
}

static void other_key(Menu *menu, const KeyEvent *event) {
    if (app_action(menu->screen.app, KEYS_GAME, event) == ACTION_HELP)
        show_help(menu);
    else if (debug_take_key_in_menu(play_of(menu), event))
        menu_close(menu);
}

static void build(Menu *menu) {
    const Play *play = play_of(menu);
    const int picture = play->view.picture.width;
    // So that the pane can be read.
    menu->max_width = play->view.pane_open && picture >= MIN_WIDTH_BESIDE_PANE ? picture : 0;
    view_avoid_fighters(&play->view, &menu->popup);
    if (play->is_test)
        menu_rename(menu, go_to_title, BACK_TO_THE_EDITOR);
}

static const MenuItem ITEMS[] = {
    {"Resume", menu_close},      {"Inventory", show_inventory}, {"Map", show_map},
    {"Help", show_help},         {"Keys", show_keys},           {"Options", show_options},
    {"Title menu", go_to_title}, {"Quit", menu_quit},           {0},
};

static const MenuType PAUSE = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Paused",
    .footer = CHOOSE_OR_BACK,
    .items = ITEMS,
    .build = build,
    .back = menu_close,
    .other_key = other_key,
};

void pause_screen_push(Play *play) {
    PauseScreen *screen = menu_push(play->app, &PAUSE, sizeof *screen);
    screen->menu.toggle = ACTION_PAUSE;
    screen->play = play;
    play_store(play);
}
