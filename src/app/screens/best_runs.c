// The player's best runs of the dungeon, to watch.
#include "app/entry_line.h"
#include "app/menu.h"
#include "app/screens.h"

typedef struct BestRunsScreen {
    Menu menu;
    EntryArray runs;
} BestRunsScreen;

static void build(Menu *menu) {
    menu->popup.wraps_rows = true;
    run_list_add_rows(&menu->popup, &((BestRunsScreen *)menu)->runs, 0);
}

static void choose(Menu *menu) {
    const BestRunsScreen *screen = (BestRunsScreen *)menu;
    if (screen->runs.count)
        play_screen_replay(screen->menu.screen.app, screen->runs.items[menu->selected].id);
}

static void free_screen(Screen *screen) {
    array_free(&((BestRunsScreen *)screen)->runs);
    menu_free(screen);
}

static const MenuType BEST_RUNS = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Best runs",
    .footer = "{select} watch  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
};

void best_runs_screen_push(App *app) {
    BestRunsScreen *screen = menu_push(app, &BEST_RUNS, sizeof *screen);
    screen->runs = scores_best_runs(login_scores(&app->login), &app->login.name, 0);
}
