// The boards, whose entries can be watched or raced.
#include "app/entry_line.h"
#include "app/games/games.h"
#include "app/games/upkeep.h"
#include "app/menu.h"
#include "app/questions.h"
#include "app/screens.h"
#include "arpg/host/levels.h"

enum { PAGE_ENTRIES = 100, NAME_COLUMNS = 14 };
// What a row stands for, if not the entry with that index.
enum { ROW_BOARD = -1, ROW_SEASON = -2, ROW_HEADING = -3, ROW_MORE = -4 };
static const double REFRESH_SECONDS = 2;

typedef struct ScoresScreen {
    Menu menu;
    BoardKeyArray boards;
    int board; // an index in those
    IntArray seasons;
    int season; // an index in those
    int skipped;
    EntryArray entries; // one more than a page, if there is another
    IntArray rows;
    bool has_failed;
    int64_t chosen;
    double next_load_at;
} ScoresScreen;

static void list_rows(ScoresScreen *screen) {
    screen->rows.count = 0;
    array_push(&screen->rows, ROW_BOARD);
    if (screen->seasons.count && screen->seasons.items[0] > 1)
        array_push(&screen->rows, ROW_SEASON);
    for (int i = 0; i < int_min(screen->entries.count, PAGE_ENTRIES); i++) {
        const Entry *entry = &screen->entries.items[i];
        if (entry->section != (i ? entry[-1].section : SECTION_PLAYED) ||
            entry->result.friends != (i ? entry[-1].result.friends : 0))
            array_push(&screen->rows, ROW_HEADING);
        array_push(&screen->rows, i);
    }
    if (screen->entries.count > PAGE_ENTRIES)
        array_push(&screen->rows, ROW_MORE);
}

static void load(ScoresScreen *screen) {
    App *app = screen->menu.screen.app;
    const Scores scores = login_scores(&app->login);
    Problems problems = {0};
    screen->entries.count = screen->seasons.count = 0;
    screen->boards.count = 0;
    const bool is_read = scores_list_boards(scores, &screen->boards, &problems);
    screen->board = int_min(screen->board, screen->boards.count - 1);
    const BoardKey board = screen->boards.items[screen->board];
    if (is_read && scores_list_seasons(scores, board, &screen->seasons, &problems) &&
        screen->seasons.count) {
        screen->season %= screen->seasons.count;
        scores_list(scores, board, screen->seasons.items[screen->season], screen->skipped,
                    PAGE_ENTRIES + 1, &screen->entries, &problems);
    }
    list_rows(screen);
    screen->menu.selected = int_min(screen->menu.selected, screen->rows.count - 1);
    if (screen->has_failed)
        app_clear_notice(app);
    screen->has_failed = problems.errors;
    app_notice_problems(app, &problems);
    app->dirty = true;
}

static void write_heading(const Entry *first, Buffer *text) {
    if (first->section != SECTION_PLAYED)
        buffer_add_text(text, first->section == SECTION_ADDED ? "Added, and not played here"
                                                              : "Set aside");
    if (first->result.friends)
        buffer_format(text, "%s of %d", text->size ? ", parties" : "Parties",
                      first->result.friends + 1);
    buffer_add_byte(text, ':');
}

// The host's own levels share the last place.
static void write_boards(const ScoresScreen *screen, Buffer *text) {
    static const char *const TITLES[BOARD_COUNT] = {"Quest", "Dungeon", "Daily"};
    const int levels = screen->boards.count - BOARD_COUNT;
    Board kind = BOARD_QUEST;
    LevelName level;
    board_key_parse(screen->boards.items[screen->board].text, &kind, &level);
    for (int board = 0; board < BOARD_COUNT; board++)
        buffer_format(text, board == screen->board ? "%s[%s]" : "%s %s ", board ? " " : "",
                      TITLES[board]);
    if (*level.text)
        buffer_format(text, " [%s] %d of %d", level.text, screen->board - BOARD_COUNT + 1, levels);
    else if (levels)
        buffer_add_text(text, "  This host's levels");
}

// Returns its look.
static Look write_row(const ScoresScreen *screen, const int *row, Buffer *text) {
    const Entry *entries = screen->entries.items;
    switch (*row) {
    case ROW_BOARD: write_boards(screen, text); return LOOK_TEXT;
    case ROW_MORE: buffer_add_text(text, "(more)"); return LOOK_FAINT;
    case ROW_HEADING: write_heading(&entries[row[1]], text); return LOOK_INFO;
    case ROW_SEASON:
        buffer_format(text, "Season %d%s", screen->seasons.items[screen->season],
                      screen->seasons.count > 1 ? " (choose this for another)" : "");
        return LOOK_INFO;
    default:
        entry_line_add(text, &entries[*row], NAME_COLUMNS);
        return name_is_same(&entries[*row].name, &screen->menu.screen.app->login.name) ? LOOK_GOOD
                                                                                       : LOOK_TEXT;
    }
}

static void build(Menu *menu) {
    const ScoresScreen *screen = (ScoresScreen *)menu;
    ARRAY_EACH (const int, row, &screen->rows) {
        Buffer text = {0};
        const Look look = write_row(screen, row, &text);
        popup_add(&menu->popup, look, text.data, "");
        buffer_free(&text);
    }
    if (screen->has_failed)
        menu->popup.note = "The boards cannot be read just now. Your results are kept meanwhile.";
    else if (!screen->entries.count)
        menu->popup.note = "Nobody is on this board yet.";
}

static void turn_board(ScoresScreen *screen, int way) {
    screen->board = int_wrap(screen->board + way, screen->boards.count);
    screen->skipped = screen->season = screen->menu.selected = 0;
    load(screen);
}

static void use_entry(void *context, int row) {
    const ScoresScreen *screen = context;
    Problems problems = {0};
    if (row == NO_ROW)
        return;
    app_clear_notice(screen->menu.screen.app);
    (row ? entry_games_race : entry_games_replay)(screen->menu.screen.app, screen->chosen,
                                                  &problems);
    play_screen_show(screen->menu.screen.app, &problems);
}

static void offer_entry(ScoresScreen *screen, const Entry *entry) {
    Season now = season_now(BOARD_QUEST);
    now.level = entry->season.level;
    if (*now.level.text)
        now.version = host_levels_version(screen->menu.screen.app->login.folder, &now.level);
    const bool race_counts = season_is_same(entry->season, now);
    Popup *popup = choice_screen_push(screen->menu.screen.app, entry->name.text, use_entry, screen);
    screen->chosen = entry->id;
    if (entry->section == SECTION_SET_ASIDE)
        buffer_format(&popup->text, "This entry is set aside: %s.", entry->reason);
    popup_add(popup, LOOK_TEXT, "Watch it", "");
    popup_add(popup, LOOK_TEXT, race_counts ? "Race its ghost" : "Race its ghost, as practice", "");
}

static void choose(Menu *menu) {
    ScoresScreen *screen = (ScoresScreen *)menu;
    const int row = screen->rows.items[menu->selected];
    if (row == ROW_BOARD) {
        turn_board(screen, 1);
    } else if (row == ROW_SEASON) {
        screen->season++;
        screen->skipped = 0;
        load(screen);
    } else if (row == ROW_MORE) {
        screen->skipped += PAGE_ENTRIES;
        menu->selected = 1;
        load(screen);
    } else if (row != ROW_HEADING) {
        offer_entry(screen, &screen->entries.items[row]);
    }
}

static void other_key(Menu *menu, const KeyPress *press) {
    if (menu_sideways(press))
        turn_board((ScoresScreen *)menu, menu_sideways(press));
}

// Only while something is about to change.
static double update(Screen *base, double now) {
    ScoresScreen *screen = (ScoresScreen *)base;
    bool waits = screen->has_failed || !screen->menu.screen.app->upkeep.is_prepared;
    ARRAY_EACH (const Entry, entry, &screen->entries)
        waits |= !entry->is_verified && entry->section == SECTION_PLAYED;
    if (waits && now >= screen->next_load_at) {
        load(screen);
        screen->next_load_at = now + REFRESH_SECONDS;
    }
    return waits ? screen->next_load_at : HUGE_VAL;
}

static void free_screen(Screen *base) {
    ScoresScreen *screen = (ScoresScreen *)base;
    array_free(&screen->boards);
    array_free(&screen->seasons);
    array_free(&screen->entries);
    array_free(&screen->rows);
    menu_free(base);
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

void scores_screen_push(App *app) {
    ScoresScreen *screen = menu_push(app, &SCORES, sizeof *screen);
    upkeep_prepare(app); // others may have left results waiting, or entries unverified
    app->upkeep.has_audited = false;
    load(screen);
}
