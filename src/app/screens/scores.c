// The boards, whose entries can be watched or raced.
#include "arpg/app/entry_line.h"
#include "arpg/app/menu.h"
#include "arpg/app/play/entry_games.h"
#include "arpg/app/questions.h"
#include "arpg/app/screens.h"

enum { PAGE_ENTRIES = 100, ROW_BOARD = 0, FIRST_ENTRY_ROW, NAME_COLUMNS = 14 };
static const double REFRESH_SECONDS = 2;

typedef struct ScoresScreen {
    Menu menu;
    Play *play;
    Board board;
    int skipped;
    EntryArray entries; // one more than a page, if there is another
    int64_t chosen;
    double next_load_at;
} ScoresScreen;

static void load(ScoresScreen *screen) {
    App *app = screen->play->app;
    Problems problems = {0};
    screen->entries.count = 0;
    scores_list(app->login.folder, screen->board, screen->skipped, PAGE_ENTRIES + 1,
                &screen->entries, &problems);
    screen->menu.selected = int_min(screen->menu.selected, screen->entries.count);
    app_notice_problems(app, &problems);
    app->dirty = true;
}

static void build(Menu *menu) {
    static const char *const BOARDS[BOARD_COUNT] = {
        "[Quest]  Dungeon   Daily ", " Quest  [Dungeon]  Daily ", " Quest   Dungeon  [Daily]"};
    const ScoresScreen *screen = (ScoresScreen *)menu;
    popup_add(&menu->popup, LOOK_TEXT, BOARDS[screen->board], "");
    for (int i = 0; i < int_min(screen->entries.count, PAGE_ENTRIES); i++) {
        const Entry *entry = &screen->entries.items[i];
        Buffer row = {0};
        entry_line_add(&row, entry, NAME_COLUMNS);
        popup_add(&menu->popup,
                  name_is_same(&entry->name, &screen->play->app->login.name) ? LOOK_GOOD
                                                                             : LOOK_TEXT,
                  row.data, "");
        buffer_free(&row);
    }
    if (screen->entries.count > PAGE_ENTRIES)
        popup_add(&menu->popup, LOOK_FAINT, "(more)", "");
    menu->popup.note = screen->entries.count ? NULL : "Nobody is on this board yet.";
}

static void turn_board(ScoresScreen *screen, int way) {
    screen->board = (Board)int_wrap((int)screen->board + way, BOARD_COUNT);
    screen->skipped = 0;
    screen->menu.selected = ROW_BOARD;
    load(screen);
}

static void use_entry(void *context, int row) {
    const ScoresScreen *screen = context;
    Problems problems = {0};
    if (row == NO_ROW)
        return;
    app_clear_notice(screen->play->app);
    (row ? entry_games_race : entry_games_replay)(screen->play, screen->chosen, &problems);
    play_screen_show(screen->play, &problems);
}

static void choose(Menu *menu) {
    ScoresScreen *screen = (ScoresScreen *)menu;
    const int index = menu->selected - FIRST_ENTRY_ROW;
    if (menu->selected == ROW_BOARD) {
        turn_board(screen, 1);
    } else if (index == PAGE_ENTRIES) {
        screen->skipped += PAGE_ENTRIES;
        menu->selected = FIRST_ENTRY_ROW;
        load(screen);
    } else {
        const Entry *entry = &screen->entries.items[index];
        screen->chosen = entry->id;
        Popup *popup = choice_screen_push(screen->play->app, entry->name.text, use_entry, screen);
        popup_add(popup, LOOK_TEXT, "Watch it", "");
        popup_add(popup, LOOK_TEXT,
                  entry->result.board == BOARD_QUEST ? "Race its ghost"
                                                     : "Race its ghost, as practice",
                  "");
    }
}

static void other_key(Menu *menu, const KeyEvent *event) {
    if (menu_sideways(menu, event))
        turn_board((ScoresScreen *)menu, menu_sideways(menu, event));
}

// Only while an entry waits to be verified.
static double update(Screen *base, double now) {
    ScoresScreen *screen = (ScoresScreen *)base;
    bool waits = false;
    ARRAY_EACH (const Entry, entry, &screen->entries)
        waits |= !entry->is_verified;
    if (waits && now >= screen->next_load_at) {
        load(screen);
        screen->next_load_at = now + REFRESH_SECONDS;
    }
    return waits ? screen->next_load_at : HUGE_VAL;
}

static void free_screen(Screen *screen) {
    array_free(&((ScoresScreen *)screen)->entries);
    menu_free(screen);
}

static const MenuType SCORES = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .update = update,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Scores",
    .footer = "←→ board  {select} watch or race  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = other_key,
    .keeps_selection = true,
};

void scores_screen_push(Play *play) {
    ScoresScreen *screen = menu_push(play->app, &SCORES, sizeof *screen);
    screen->play = play;
    play->has_audited = false; // there may be entries that others have left
    load(screen);
}
