// The title menu.
#include "app/games/games.h"
#include "app/games/upkeep.h"
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/host/levels.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "arpg/view/ui/prose.h"

#include <string.h>

enum {
    ROW_NEW_GAME,
    ROW_CONTINUE,
    ITEM_SAVED_GAMES,
    ITEM_DUNGEON,
    ITEM_DAILY,
    ITEM_LEVELS,
    ITEM_BEST_RUNS,
    ITEM_ALMANAC
};
enum { MAX_PLAYER_ROWS = 3, MAX_MESSAGE_ROWS = 3, BORDER_ROWS = 2 };
static const double LIST_SECONDS = 1;

typedef struct TitleScreen {
    Menu menu;
    bool can_continue;
    bool has_saves, has_levels, has_runs, has_almanac; // without any, their row is left out
    bool has_asked_name;
    Buffer message; // of the day
    PlayingArray playing;
    double next_list_at;
} TitleScreen;

static void new_game(Menu *menu) {
    App *app = menu->screen.app;
    if (games_is_saved(app, BUILTIN_QUEST))
        new_game_screen_push(app);
    else
        play_screen_start(app, BUILTIN_QUEST, true);
}

static void continue_game(Menu *menu) {
    App *app = menu->screen.app;
    const PartyCode party = party_games_latest(app);
    Problems problems = {0};
    if (*party.text)
        joining_screen_join(app, party.text, ARRIVING_BY_MENU, &problems);
    else
        play_screen_resume(app, NULL, NULL);
    app_notice_problems(app, &problems);
}

static void play_together(Menu *menu) {
    together_screen_push(menu->screen.app);
}

static void show_saved_games(Menu *menu) {
    saved_games_screen_push(menu->screen.app);
}

static void enter_dungeon(Menu *menu) {
    App *app = menu->screen.app;
    if (games_is_saved(app, BUILTIN_DUNGEON))
        new_run_screen_push(app);
    else
        heroes_screen_push(app, HEROES_AND_STEPS, play_screen_start_dungeon);
}

static void enter_daily(Menu *menu) {
    daily_screen_push(menu->screen.app);
}

static void show_levels(Menu *menu) {
    host_levels_screen_push(menu->screen.app);
}

static void show_scores(Menu *menu) {
    scores_screen_push(menu->screen.app);
}

static void show_best_runs(Menu *menu) {
    best_runs_screen_push(menu->screen.app);
}

static void show_almanac(Menu *menu) {
    almanac_screen_push(menu->screen.app);
}

static void show_lessons(Menu *menu) {
    lessons_screen_push(menu->screen.app);
}

static void show_keys(Menu *menu) {
    keys_screen_push(menu->screen.app);
}

static void show_options(Menu *menu) {
    options_screen_push(menu->screen.app);
}

static void other_key(Menu *menu, const KeyPress *press) {
    if (press->in[KEYS_GAME] == ACTION_HELP)
        help_screen_push(menu->screen.app, KEYS_GAME);
}

static void start_what_is_wanted(Menu *menu) {
    App *app = menu->screen.app;
    if (app->launch.wants_new_run)
        enter_dungeon(menu);
    else if (app->launch.wants_new_party)
        play_together(menu);
    else if (app->launch.wanted_replay)
        play_screen_replay(app, app->launch.wanted_replay);
    app->launch.wants_new_run = app->launch.wants_new_party = false;
    app->launch.wanted_replay = 0;
}

static void look_for_saves_and_runs(TitleScreen *title) {
    const App *app = title->menu.screen.app;
    SaveFileArray files = save_folder_list(buffer_text(&app->config.save_folder));
    EntryArray runs = scores_best_runs(login_scores(&app->login), &app->login.name, 0);
    title->can_continue = games_can_continue(app) || *party_games_latest(app).text;
    title->has_saves = app->config.save_folder.size && files.count;
    title->has_runs = runs.count;
    title->has_levels = host_levels_exist(app->login.folder);
    Buffer almanac = {0};
    buffer_format(&almanac, "%s/" ALMANAC_FILE, buffer_text(&app->config.save_folder));
    title->has_almanac = app->config.save_folder.size && file_exists(almanac.data);
    buffer_free(&almanac);
    array_free(&runs);
    save_files_free(&files);
}

static void notify(Menu *menu, ScreenEvent event) {
    TitleScreen *title = (TitleScreen *)menu;
    if (event == SCREEN_RESTARTED || event == SCREEN_UNCOVERED) // a save may have been deleted
        look_for_saves_and_runs(title);
    if (event != SCREEN_RESTARTED)
        return;
    if (!menu->screen.app->launch.dry_run && memberships_forget_ended(&menu->screen.app->login))
        app_notice(menu->screen.app, "Your party's game has ended while you were away. If it was "
                                     "ranked, it is under Scores.");
    title->next_list_at = 0;
    menu->selected = title->can_continue ? ROW_CONTINUE : ROW_NEW_GAME;
    start_what_is_wanted(menu);
}

static const MenuItem ITEMS[] = {
    [ROW_NEW_GAME] = {"New game", new_game},
    [ROW_CONTINUE] = {"Continue", continue_game},
    [ITEM_SAVED_GAMES] = {"Saved games", show_saved_games},
    [ITEM_DUNGEON] = {"Dungeon: one life, new each time", enter_dungeon},
    [ITEM_DAILY] = {"Daily: one dungeon for everyone", enter_daily},
    [ITEM_LEVELS] = {"This host's levels", show_levels},
    [ITEM_BEST_RUNS] = {"Best runs", show_best_runs},
    [ITEM_ALMANAC] = {"Almanac", show_almanac},
    {"Scores", show_scores},
    {"Play together", play_together},
    {"Lessons: how the engine works", show_lessons},
    {"Keys", show_keys},
    {"Options", show_options},
    {"Quit", menu_quit},
    {0},
};

static const MenuItem *item_at(const Menu *menu, int row) {
    const TitleScreen *title = (const TitleScreen *)menu;
    int item = row + (row >= ITEM_SAVED_GAMES && !title->has_saves);
    item += item >= ITEM_LEVELS && !title->has_levels;
    item += item >= ITEM_BEST_RUNS && !title->has_runs;
    item += item >= ITEM_ALMANAC && !title->has_almanac;
    return &ITEMS[item];
}

static int item_count(const Menu *menu) {
    int count = 0;
    while (item_at(menu, count)->label)
        count++;
    return count;
}

static int players_named(const PlayingArray *playing) {
    return playing->count <= MAX_PLAYER_ROWS ? playing->count : MAX_PLAYER_ROWS - 1;
}

static void build(Menu *menu) {
    menu->popup.place = POPUP_LOW;
    for (int row = 0; item_at(menu, row)->label; row++) {
        const bool faint = row == ROW_CONTINUE && !((TitleScreen *)menu)->can_continue;
        popup_add(&menu->popup, faint ? LOOK_FAINT : LOOK_TEXT, item_at(menu, row)->label, "");
    }
    const PlayingArray *playing = &((TitleScreen *)menu)->playing;
    const int named = players_named(playing);
    for (int i = 0; i < named; i++)
        players_screen_add_row(&menu->popup, "Watch ", &playing->items[i]);
    Buffer others = {0};
    buffer_format(&others, "Watch one of the %d who are playing", playing->count);
    if (named < playing->count)
        popup_add(&menu->popup, LOOK_INFO, others.data, "");
    buffer_free(&others);
    menu->selected = int_min(menu->selected, menu->popup.rows.count - 1);
}

static void choose(Menu *menu) {
    const TitleScreen *title = (TitleScreen *)menu;
    const int items = item_count(menu);
    if (menu->selected < items)
        item_at(menu, menu->selected)->choose(menu);
    else if (menu->selected - items < players_named(&title->playing))
        players_screen_watch(title->menu.screen.app, &title->playing.items[menu->selected - items]);
    else
        players_screen_push(title->menu.screen.app);
}

static void look_for_operators_changes(TitleScreen *title) {
    App *app = title->menu.screen.app;
    const bool has_levels = host_levels_exist(app->login.folder);
    Buffer message = {0};
    login_add_message_of_the_day(&app->login, &message);
    app->dirty |= has_levels != title->has_levels ||
                  strcmp(buffer_text(&message), buffer_text(&title->message)) != 0;
    if (title->menu.selected >= ITEM_LEVELS - !title->has_saves)
        title->menu.selected += has_levels - title->has_levels; // so that the choice stays the same
    title->has_levels = has_levels;
    buffer_free(&title->message);
    title->message = message;
}

static double update(Screen *screen, double now) {
    TitleScreen *title = (TitleScreen *)screen;
    if (!screen->app->login.is_shared)
        return HUGE_VAL;
    if (now >= title->next_list_at) {
        screen->app->dirty |= title->playing.count > 0;
        playing_list(screen->app->login.folder, &title->playing);
        screen->app->dirty |= title->playing.count > 0;
        look_for_operators_changes(title);
        title->next_list_at = now + LIST_SECONDS;
    }
    return title->next_list_at;
}

static double work(Screen *screen, double now) {
    TitleScreen *title = (TitleScreen *)screen;
    if (!screen->app->client.state)
        name_screen_keep_asking(screen->app, &title->has_asked_name);
    return upkeep_work(screen->app, now);
}

static void free_screen(Screen *screen) {
    buffer_free(&((TitleScreen *)screen)->message);
    array_free(&((TitleScreen *)screen)->playing);
    menu_free(screen);
}

// At the top, where no menu covers it.
static void draw_message(const Buffer *message, const Canvas *canvas) {
    Canvas rest = *canvas;
    rest.keys = NULL;
    const int rows = int_min(MAX_MESSAGE_ROWS, prose_height(&rest, rest.area.width, message->data));
    const Canvas strip = canvas_part(&rest, (Rect){0, 0, rest.area.width, rows});
    canvas_panel(&strip);
    prose_wrap(&strip, 0, LOOK_ACCENT, message->data);
}

static void draw_backdrop(Screen *screen, const Canvas *canvas) {
    const Buffer *notice = &screen->app->notice.text;
    const int menu_rows = item_count((Menu *)screen) +
                          int_min(((TitleScreen *)screen)->playing.count, MAX_PLAYER_ROWS) +
                          BORDER_ROWS;
    hud_title(canvas, canvas->area.height - menu_rows,
              BUILTIN_QUEST_TITLE ", a quest for the terminal");
    if (((TitleScreen *)screen)->message.size)
        draw_message(&((TitleScreen *)screen)->message, canvas);
    if (!notice->size)
        return;
    Canvas rest = *canvas;
    const Canvas strip =
        canvas_take_bottom(&rest, prose_height(canvas, canvas->area.width, notice->data));
    canvas_panel(&strip);
    prose_wrap(&strip, 0, LOOK_INFO, notice->data);
}

static const MenuType TITLE = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .update = update,
     .work = work,
     .free = free_screen,
     .draw_backdrop = draw_backdrop,
     .draw_front = menu_draw},
    .footer = "{select} choose",
    .build = build,
    .choose = choose,
    .other_key = other_key,
    .notify = notify,
};

void title_screen_push(App *app) {
    menu_push(app, &TITLE, sizeof(TitleScreen));
}
