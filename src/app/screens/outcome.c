// The player has fallen, or has won.
#include "arpg/app/menu.h"
#include "arpg/app/play/debug.h"
#include "arpg/app/screens.h"

typedef struct OutcomeScreen {
    Menu menu;
    Play *play;
} OutcomeScreen;

static Play *play_of(const Menu *menu) {
    return ((const OutcomeScreen *)menu)->play;
}

static void retry(Menu *menu) {
    Play *play = play_of(menu);
    menu_close(menu);
    play->command = (Command){.retry = true};
    play_run_command(play);
}

static void go_to_title(Menu *menu) {
    unsaved_screen_leave_for_title(play_of(menu));
}

// He is still swinging, and has not read this yet.
static bool ignore_attack(Menu *menu, const KeyEvent *event) {
    return app_action(menu->screen.app, KEYS_GAME, event) == ACTION_ATTACK;
}

static void other_key(Menu *menu, const KeyEvent *event) {
    if (debug_take_key_in_menu(play_of(menu), event))
        menu_close(menu);
}

static void build_ending(Menu *menu) {
    const World *world = play_world(play_of(menu));
    const long long seconds = world->tick / world->tick_rate;
    buffer_format(&menu->popup.text, "%s\n\nTime: %lld:%02lld",
                  world->level->ending ? world->level->ending : "You have won.", seconds / 60,
                  seconds % 60);
}

static const MenuItem LOST_ITEMS[] = {
    {"Retry from the checkpoint", retry}, {"Title menu", go_to_title}, {"Quit", menu_quit}, {0}};
static const MenuItem WON_ITEMS[] = {{"Title menu", go_to_title}, {"Quit", menu_quit}, {0}};

static const MenuType LOST = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "You have fallen",
    .footer = "{select} choose",
    .items = LOST_ITEMS,
    .take_key = ignore_attack,
    .other_key = other_key,
};

static const MenuType WON = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "The end",
    .footer = "{select} choose",
    .items = WON_ITEMS,
    .build = build_ending,
    .take_key = ignore_attack,
    .other_key = other_key,
};

void outcome_screen_push(Play *play) {
    const MenuType *type = play_world(play)->outcome == OUTCOME_WON ? &WON : &LOST;
    OutcomeScreen *screen = menu_push(play->app, type, sizeof *screen);
    screen->play = play;
}
