// The pause menu.
#include "app/menu.h"
#include "app/screens.h"
#include "app/seat/pane_keys.h"

enum { MIN_WIDTH_BESIDE_PANE = 32 };

typedef struct PauseScreen {
    Menu menu;
    Seat *seat;
} PauseScreen;

static Seat *seat_of(const Menu *menu) {
    return ((const PauseScreen *)menu)->seat;
}

static void show_inventory(Menu *menu) {
    inventory_screen_push(seat_of(menu));
}

static void show_party(Menu *menu) {
    party_screen_push(seat_of(menu));
}

static void show_map(Menu *menu) {
    world_map_screen_push(seat_of(menu));
}

static void show_help(Menu *menu) {
    help_screen_push(menu->screen.app, help_section(seat_of(menu)));
}

static void show_keys(Menu *menu) {
    keys_screen_push(menu->screen.app);
}

static void show_options(Menu *menu) {
    options_screen_push(menu->screen.app);
}

static void go_to_title(Menu *menu) {
    unsaved_screen_leave_for_title(seat_of(menu));
}

static void other_key(Menu *menu, const KeyPress *press) {
    if (press->in[KEYS_GAME] == ACTION_HELP)
        show_help(menu);
    else if (pane_keys_take_in_menu(seat_of(menu), press))
        menu_close(menu);
}

static void build(Menu *menu) {
    const Seat *seat = seat_of(menu);
    const int picture = seat->view.picture.width;
    // So that the pane can be read.
    menu->max_width = seat->view.pane_open && picture >= MIN_WIDTH_BESIDE_PANE ? picture : 0;
    view_avoid_fighters(&seat->view, &menu->popup);
    if (match_is_in_party(seat->match) && seat_world(seat)->outcome != OUTCOME_PLAYING)
        buffer_add_text(&menu->popup.text, "The game is over. Resume shows how.");
    else if (match_is_in_party(seat->match) && seat_world(seat)->players.count > 1)
        buffer_add_text(&menu->popup.text, seat_player(seat)->is_sheltered
                                               ? "The others play on. You are safe."
                                               : "After 3 s of their play, you are safe.");
    if (seat->match->is_test)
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

static const MenuItem PARTY_ITEMS[] = {
    {"Resume", menu_close},        {"Party: invite a friend", show_party},
    {"Inventory", show_inventory}, {"Map", show_map},
    {"Help", show_help},           {"Keys", show_keys},
    {"Options", show_options},     {"Title menu", go_to_title},
    {"Quit", menu_quit},           {0},
};

static const MenuType PAUSE_IN_PARTY = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Paused",
    .footer = CHOOSE_OR_BACK,
    .items = PARTY_ITEMS,
    .build = build,
    .back = menu_close,
    .other_key = other_key,
};

void pause_screen_push(Seat *seat) {
    PauseScreen *screen = menu_push(
        seat->app, match_is_in_party(seat->match) ? &PAUSE_IN_PARTY : &PAUSE, sizeof *screen);
    screen->menu.toggle = ACTION_PAUSE;
    screen->seat = seat;
    seat_store(seat);
}
