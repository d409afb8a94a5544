// The levels that the host's operator offers.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/questions.h"
#include "app/screens.h"
#include "arpg/host/levels.h"

#include <stdio.h>

typedef struct HostLevelsScreen {
    Menu menu;
    HostLevelArray levels;
    char chosen[sizeof HOST_LEVEL_PREFIX + sizeof(LevelName)];
} HostLevelsScreen;

static void build(Menu *menu) {
    const HostLevelArray *levels = &((HostLevelsScreen *)menu)->levels;
    buffer_add_text(&menu->popup.text,
                    levels->count ? "Each has a board under Scores, and can be played together."
                                  : "None of them can be played just now.");
    ARRAY_EACH (const HostLevel, level, levels)
        popup_add(&menu->popup, LOOK_TEXT, level->name.text, level->title);
}

static void start(void *context, int row) {
    const HostLevelsScreen *screen = context;
    if (row == 0)
        play_screen_resume(screen->menu.screen.app, NULL, screen->chosen);
    else if (row == 1)
        play_screen_start(screen->menu.screen.app, screen->chosen, true);
}

static void choose(Menu *menu) {
    HostLevelsScreen *screen = (HostLevelsScreen *)menu;
    if (!screen->levels.count)
        return;
    const char *name = screen->levels.items[menu->selected].name.text;
    snprintf(screen->chosen, sizeof screen->chosen, HOST_LEVEL_PREFIX "%s", name);
    if (!games_is_saved(menu->screen.app, screen->chosen) ||
        games_is_won(menu->screen.app, screen->chosen)) {
        start(screen, 1);
        return;
    }
    Popup *popup = choice_screen_push(menu->screen.app, name, start, screen);
    popup_add(popup, LOOK_TEXT, "Go on with the saved game", "");
    popup_add(popup, LOOK_TEXT, "Start again", "");
}

static void free_screen(Screen *base) {
    array_free(&((HostLevelsScreen *)base)->levels);
    menu_free(base);
}

static const MenuType HOST_LEVELS = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "This host's levels",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
    .keeps_selection = true,
};

void host_levels_screen_push(App *app) {
    HostLevelsScreen *screen = menu_push(app, &HOST_LEVELS, sizeof *screen);
    screen->levels = host_levels_list(app->login.folder);
}
