// Who is playing on the host, to choose one to watch.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"

enum { NAME_COLUMNS = 16, WHERE_COLUMNS = 44 };

typedef struct PlayersScreen {
    Menu menu;
    PlayingArray list;
} PlayersScreen;

void players_screen_add_row(Popup *popup, const char *before, const Playing *playing) {
    Buffer row = {0};
    buffer_add_text(&row, playing->allows_watching ? before : "");
    text_add_cut(&row, playing->name.text, NAME_COLUMNS);
    buffer_add_text(&row, ": ");
    text_add_cut(&row, playing->where, WHERE_COLUMNS);
    buffer_add_text(&row, playing->allows_watching ? "" : " (private)");
    popup_add(popup, playing->allows_watching ? LOOK_INFO : LOOK_FAINT, row.data, "");
    buffer_free(&row);
}

void players_screen_watch(App *app, const Playing *playing) {
    Problems problems = {0};
    app_clear_notice(app);
    joining_screen_watch(app, &playing->name, ARRIVING_BY_MENU, &problems);
    app_notice_problems(app, &problems);
}

static void build(Menu *menu) {
    const PlayersScreen *screen = (PlayersScreen *)menu;
    buffer_add_text(&menu->popup.text, screen->list.count ? "" : "They have all left.");
    ARRAY_EACH (const Playing, playing, &screen->list)
        players_screen_add_row(&menu->popup, "", playing);
}

static void choose(Menu *menu) {
    const PlayersScreen *screen = (PlayersScreen *)menu;
    if (screen->list.count)
        players_screen_watch(screen->menu.screen.app, &screen->list.items[menu->selected]);
}

static void free_screen(Screen *screen) {
    array_free(&((PlayersScreen *)screen)->list);
    menu_free(screen);
}

static const MenuType PLAYERS = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Playing now",
    .footer = "{select} watch  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
};

void players_screen_push(App *app) {
    PlayersScreen *screen = menu_push(app, &PLAYERS, sizeof *screen);
    playing_list(app->login.folder, &screen->list);
}
