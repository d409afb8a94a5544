// Says what a try at today's dungeon would count for, before it is used up.
#include "arpg/host/daily.h"
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/io/builtin.h"
#include "arpg/match/ranking.h"

#include <string.h>

// What it offers is for the day and the try that it shows, even if midnight passes meanwhile.
typedef struct DailyScreen {
    Menu menu;
    Day day;
    ProgressState own;
    Day under_way; // of a ranked try that can go on, or ""
    bool can_go_on;
} DailyScreen;

static void look_up(DailyScreen *screen) {
    const Login *login = &screen->menu.screen.app->login;
    screen->day = daily_today();
    screen->own = daily_try_of(login->folder, &login->name, screen->day);
    screen->under_way = screen->own == PROGRESS_UNDER_WAY
                            ? screen->day
                            : daily_open_try(login->folder, &login->name);
    screen->can_go_on =
        *screen->under_way.text || games_is_saved(screen->menu.screen.app, BUILTIN_DAILY);
}

static const char *how_it_would_go_on(const DailyScreen *screen) {
    if (screen->own == PROGRESS_UNDER_WAY)
        return "Go on with it";
    return *screen->under_way.text ? "Go on with yesterday's ranked try"
                                   : "Go on with your saved game, as practice";
}

static void build(Menu *menu) {
    static const char *const STANDINGS[] = {
        [PROGRESS_UNKNOWN] = "Your first try is ranked, and later ones are practice. The board "
                             "closes an hour after the day ends.",
        [PROGRESS_UNDER_WAY] = "Your ranked try is under way. If you start again, you give it up "
                               "for good, and it gets no score.",
        [PROGRESS_OVER] = "You have had your ranked try. Any other is practice."};
    const DailyScreen *screen = (DailyScreen *)menu;
    const bool is_unused = screen->own == PROGRESS_UNKNOWN;
    buffer_format(&menu->popup.text, "One dungeon for everyone here on %s, UTC. %s",
                  screen->day.text, STANDINGS[screen->own]);
    menu->popup.wraps_rows = true;
    if (screen->can_go_on)
        popup_add(&menu->popup, LOOK_TEXT, how_it_would_go_on(screen), "");
    popup_add(&menu->popup, LOOK_TEXT,
              is_unused ? "Start the ranked try" : "Start again, as practice", "");
    popup_add(&menu->popup, LOOK_TEXT, "Back", "");
}

static void choose(Menu *menu) {
    enum { GO_ON, START, BACK };
    DailyScreen *screen = (DailyScreen *)menu;
    App *app = screen->menu.screen.app;
    const int choice = menu->selected + !screen->can_go_on;
    Problems problems = {0};
    app_clear_notice(app);
    if (choice == START && screen->own == PROGRESS_UNKNOWN &&
        strcmp(screen->day.text, daily_today().text) != 0) {
        look_up(screen);
        app_notice(app, "A new day has begun, with a new dungeon. Choose again.");
        return;
    }
    menu_close(menu);
    if (choice == GO_ON)
        daily_games_continue(app, *screen->under_way.text ? screen->under_way : screen->day,
                             &problems);
    else if (choice == START && screen->own != PROGRESS_UNKNOWN)
        daily_games_practise(app, screen->day, &problems);
    else if (choice == START && daily_games_offer_try(app, screen->day, &problems) &&
             !ranking_spend_try(&app->match, &problems))
        games_end(app);
    play_screen_show(app, &problems);
}

static const MenuType DAILY = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Daily",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
};

void daily_screen_push(App *app) {
    DailyScreen *screen = menu_push(app, &DAILY, sizeof *screen);
    look_up(screen);
}
