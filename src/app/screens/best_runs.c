// The player's best runs of the dungeon, to watch.
#include "arpg/app/menu.h"
#include "arpg/app/run_list.h"
#include "arpg/app/screens.h"

typedef struct BestRunsScreen {
    Menu menu;
    Play *play;
    EntryArray runs;
} BestRunsScreen;

static void build(Menu *menu) {
    menu->popup.wraps_rows = true;
    run_list_add_rows(&menu->popup, &((BestRunsScreen *)menu)->runs, 0);
}

static void choose(Menu *menu) {
    const BestRunsScreen *screen = (BestRunsScreen *)menu;
    if (screen->runs.count)
        play_screen_replay(screen->play, screen->runs.items[menu->selected].id);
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

void best_runs_screen_push(Play *play) {
    BestRunsScreen *screen = menu_push(play->app, &BEST_RUNS, sizeof *screen);
    screen->play = play;
    screen->runs = scores_best_runs(login_scores(&play->app->login), &play->app->login.name, 0);
}
