// Every save that can be opened, the latest first.
#include "app/menu.h"
#include "app/questions.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/game/party.h"
#include "arpg/game/story/story.h"
#include "arpg/host/result.h"
#include "arpg/io/save_folder.h"

#include <string.h>

enum { LEVEL_COLUMNS = 20, PLACE_COLUMNS = 21 };

typedef struct SavedGame {
    const SaveFile *file;
    Buffer level, place, time_and_date;
    Buffer kind; // as in "The last save. Practice."
    Buffer next;
} SavedGame;

typedef struct SavedGamesScreen {
    Menu menu;
    SaveFileArray files;
    ARRAY(SavedGame) games;
} SavedGamesScreen;

static const char *meaning_of(const char *suffix) {
    if (text_same_name(suffix, SAVE_BACKUP))
        return "The backup: the save before the last.";
    return *suffix ? "A game that was put aside." : "The last save.";
}

static const char *mark_of(const Recording *recording) {
    if (recording->tampered != NOT_TAMPERED)
        return " Changed by hand.";
    if (recording->practice)
        return " Practice.";
    return recording->game ? " Ranked when it was saved." : "";
}

static SavedGame describe(const SaveFile *file, const Run *run) {
    const World *world = run->world;
    const Player *player = party_first(world);
    SavedGame game = {.file = file};
    Recording recording;
    recording_parse_quietly(&recording, &run->recording);
    if (*recording.daily.text)
        buffer_format(&game.level, "Daily of %s", recording.daily.text);
    else
        buffer_add_text(&game.level,
                        run->level.title ? run->level.title : file_base_name(run->name));
    buffer_format(&game.kind, "%s%s", meaning_of(file->suffix), mark_of(&recording));
    recording_free(&recording);
    run_summary_place(world, player, &game.place);

    const long long seconds = world->tick / world->tick_rate;
    struct tm local = {0};
    char date[32] = "";
    if (localtime_r(&file->changed.tv_sec, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    buffer_format(&game.time_and_date, "%3lld:%02lld  %s", seconds / 60, seconds % 60, date);

    const Goal *goal = story_goal(world, player);
    if (world->outcome == OUTCOME_WON)
        buffer_add_text(&game.next, "It is won.");
    else
        buffer_format(&game.next, "Next: %s", goal ? goal->text : "whatever you like");
    return game;
}

static void build(Menu *menu) {
    const SavedGamesScreen *screen = (SavedGamesScreen *)menu;
    const bool narrow = menu->screen.app->frame.width < 80;
    if (!screen->games.count) {
        buffer_add_text(&menu->popup.text, "There is no save here that can be opened.");
        menu->popup.footer = "{back} back";
        return;
    }
    const SavedGame *chosen = &screen->games.items[menu->selected];
    if (narrow)
        buffer_format(&menu->popup.text, "%s, %s. %s", buffer_text(&chosen->level),
                      chosen->place.data, chosen->kind.data);
    else
        buffer_format(&menu->popup.text, "%s\n%s", chosen->kind.data, chosen->next.data);
    ARRAY_EACH (const SavedGame, game, &screen->games) {
        Buffer row = {0};
        text_add_column(&row, buffer_text(&game->level),
                        narrow ? LEVEL_COLUMNS / 3 : LEVEL_COLUMNS);
        if (!narrow)
            text_add_column(&row, game->place.data, PLACE_COLUMNS);
        buffer_add_text(&row, game->time_and_date.data);
        popup_add(&menu->popup, LOOK_TEXT, row.data, "");
        buffer_free(&row);
    }
}

static void choose(Menu *menu) {
    const SavedGamesScreen *screen = (SavedGamesScreen *)menu;
    if (screen->games.count)
        play_screen_resume(screen->menu.screen.app, screen->games.items[menu->selected].file->path,
                           NULL);
}

static void free_game(SavedGame *game) {
    buffer_free(&game->level);
    buffer_free(&game->place);
    buffer_free(&game->time_and_date);
    buffer_free(&game->kind);
    buffer_free(&game->next);
}

static void delete_answered(void *context, int row) {
    enum { KEEP, DELETE };
    SavedGamesScreen *screen = context;
    Problems problems = {0};
    if (row == DELETE)
        save_file_delete(screen->games.items[screen->menu.selected].file, &problems);
    int left = 0;
    ARRAY_EACH (SavedGame, game, &screen->games)
        if (file_exists(game->file->path))
            screen->games.items[left++] = *game;
        else
            free_game(game);
    screen->games.count = left;
    screen->menu.selected = int_max(0, int_min(screen->menu.selected, left - 1));
    app_notice_problems(screen->menu.screen.app, &problems);
}

// The Delete key belongs to `reset_key`, and is what a player tries first.
static void other_key(Menu *menu, const KeyPress *press) {
    SavedGamesScreen *screen = (SavedGamesScreen *)menu;
    const Action action = press->in[KEYS_MENU];
    if (!screen->games.count || (action != ACTION_MENU_REMOVE && action != ACTION_MENU_RESET))
        return;
    const SavedGame *game = &screen->games.items[menu->selected];
    const char *when = game->time_and_date.data;
    Popup *popup = choice_screen_push(menu->screen.app, "Delete?", delete_answered, screen);
    buffer_format(&popup->text, "%s, %s, %s\n%s\nDelete this save%s? This cannot be undone.",
                  buffer_text(&game->level), game->place.data, when + strspn(when, " "),
                  game->kind.data, *game->file->suffix ? "" : " and its backup");
    popup_add(popup, LOOK_TEXT, "No, keep it", "");
    popup_add(popup, LOOK_TEXT, "Yes, delete it", "");
}

static void free_screen(Screen *base) {
    SavedGamesScreen *screen = (SavedGamesScreen *)base;
    ARRAY_EACH (SavedGame, game, &screen->games)
        free_game(game);
    array_free(&screen->games);
    save_files_free(&screen->files);
    menu_free(base);
}

static const MenuType SAVED_GAMES = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Saved games",
    .footer = "{select} open  {remove_key} delete  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = other_key,
    .keeps_selection = true,
};

void saved_games_screen_push(App *app) {
    SavedGamesScreen *screen = menu_push(app, &SAVED_GAMES, sizeof *screen);
    screen->files = save_folder_list(buffer_text(&app->config.save_folder));
    tzset();
    ARRAY_EACH (const SaveFile, file, &screen->files) {
        Problems ignored = {0};
        Run *run = save_read_file(file->path, &ignored);
        if (run)
            array_push(&screen->games, describe(file, run));
        run_free(run);
        problems_free(&ignored);
    }
}
