// Says why the game cannot be saved, before the player leaves it.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"

#include <stdio.h>

typedef struct UnsavedScreen {
    Menu menu;
    Seat *seat;
    Leaving leaving;
    char cause[MAX_CAUSE_BYTES];
} UnsavedScreen;

static void leave(Menu *menu) {
    const UnsavedScreen *screen = (UnsavedScreen *)menu;
    if (screen->leaving == LEAVING_THE_PROGRAM)
        menu_quit(menu);
    else
        unsaved_screen_leave_for_title(screen->seat);
}

static void build(Menu *menu) {
    buffer_format(&menu->popup.text,
                  "%s\n\nLeaving tries once more. If that fails, what was not saved is lost.",
                  ((UnsavedScreen *)menu)->cause);
}

// A dialog below it closes itself on quitting, and must be on top for that.
static void notify(Menu *menu, ScreenEvent event) {
    if (event == SCREEN_QUITTING)
        menu_close(menu);
}

static const MenuItem ITEMS[] = {{"Stay in the game", menu_close}, {"Leave anyway", leave}, {0}};

static const MenuType UNSAVED = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Cannot save",
    .footer = CHOOSE_OR_BACK,
    .items = ITEMS,
    .build = build,
    .back = menu_close,
    .notify = notify,
};

bool unsaved_screen_allows_leaving(Seat *seat, Leaving leaving) {
    Problems problems = {0};
    const bool allowed = games_save_before_leaving(seat->app, &problems);
    app_clear_notice(seat->app);
    if (allowed) {
        app_notice_first_problem(seat->app, &problems);
    } else {
        UnsavedScreen *screen = menu_push(seat->app, &UNSAVED, sizeof *screen);
        screen->seat = seat;
        screen->leaving = leaving;
        snprintf(screen->cause, sizeof screen->cause, "%s", problems_headline(&problems));
    }
    problems_free(&problems);
    return allowed;
}

void unsaved_screen_leave_for_title(Seat *seat) {
    if (!seat->match->is_test && !unsaved_screen_allows_leaving(seat, LEAVING_FOR_THE_TITLE))
        return;
    games_end(seat->app);
    screens_restart(seat->app);
}
