// The title menu.
#include "arpg/app/menu.h"
#include "arpg/app/play/games.h"
#include "arpg/app/screens.h"
#include "arpg/io/builtin.h"
#include "arpg/view/ui/prose.h"

enum { ROW_NEW_GAME, ROW_CONTINUE };

typedef struct TitleScreen {
    Menu menu;
    Play *play;
    bool can_continue;
} TitleScreen;

static void new_game(Menu *menu) {
    Play *play = ((TitleScreen *)menu)->play;
    if (games_quest_is_saved(play->app))
        new_game_screen_push(play);
    else
        play_screen_start(play, BUILTIN_QUEST, true);
}

static void continue_game(Menu *menu) {
    Play *play = ((TitleScreen *)menu)->play;
    Problems problems = {0};
    games_continue(play, NULL, &problems);
    if (play->session.run)
        play_screen_push(play);
    app_notice_problems(play->app, &problems);
}

static void show_lessons(Menu *menu) {
    lessons_screen_push(((TitleScreen *)menu)->play);
}

static void show_keys(Menu *menu) {
    keys_screen_push(menu->screen.app);
}

static void other_key(Menu *menu, const KeyEvent *event) {
    if (app_action(menu->screen.app, KEYS_GAME, event) == ACTION_HELP)
        help_screen_push(menu->screen.app, KEYS_GAME);
}

static void notify(Menu *menu, ScreenEvent event) {
    TitleScreen *title = (TitleScreen *)menu;
    if (event != SCREEN_RESTARTED)
        return;
    title->can_continue = games_can_continue(menu->screen.app);
    menu->selected = title->can_continue ? ROW_CONTINUE : ROW_NEW_GAME;
}

static void build(Menu *menu) {
    menu->popup.place = POPUP_LOW;
    menu->popup.rows.items[ROW_CONTINUE].look =
        ((TitleScreen *)menu)->can_continue ? LOOK_TEXT : LOOK_FAINT;
}

static void draw_backdrop(Screen *screen, const Canvas *canvas) {
    const Buffer *notice = &screen->app->notice.text;
    hud_title(canvas, "an action game for the terminal");
    if (!notice->size)
        return;
    Canvas rest = *canvas;
    const Canvas strip =
        canvas_take_bottom(&rest, prose_height(canvas, canvas->area.width, notice->data));
    canvas_panel(&strip);
    prose_wrap(&strip, 0, LOOK_INFO, notice->data);
}

static const MenuItem ITEMS[] = {
    [ROW_NEW_GAME] = {"New game", new_game},
    [ROW_CONTINUE] = {"Continue", continue_game},
    {"Lessons", show_lessons},
    {"Keys", show_keys},
    {"Quit", menu_quit},
    {0},
};

static const MenuType TITLE = {
    {MENU_SCREEN, .draw_backdrop = draw_backdrop, .draw_front = menu_draw},
    .footer = "{select} choose",
    .items = ITEMS,
    .build = build,
    .other_key = other_key,
    .notify = notify,
};

void title_screen_push(Play *play) {
    TitleScreen *title = menu_push(play->app, &TITLE, sizeof *title);
    title->play = play;
}
