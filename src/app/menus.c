// The screens that are a box of text and choices: what each shows, and what choosing does.
#include "arpg/app/app.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <stdio.h>

#define CHOOSE_HINT "{select} choose  {back} back"

typedef struct Item {
    const char *label;
    void (*choose)(App *app);
} Item;

static void start_level(App *app, const char *level, bool is_the_builtin_game) {
    Problems problems = {0};
    app_clear_notice(app);
    app_new_game(app, level, is_the_builtin_game, &problems);
    app_notice_problems(app, &problems);
}

static void start_quest(App *app) {
    start_level(app, BUILTIN_QUEST, true);
}

static void new_game(App *app) {
    SaveSlot slot = {0};
    save_slot_open(&slot, buffer_text(&app->config.save_folder), BUILTIN_QUEST);
    if (save_slot_is_used(&slot))
        app_enter(app, MODE_CONFIRM_NEW);
    else
        start_quest(app);
    save_slot_free(&slot);
}

static void continue_game(App *app) {
    Problems problems = {0};
    app_continue_game(app, NULL, &problems);
    app_notice_problems(app, &problems);
}

static void resume(App *app) {
    app_enter(app, MODE_PLAY);
}
static void go_back(App *app) {
    app_enter(app, app->session.run ? app->came_from : MODE_TITLE);
}
static void show_lessons(App *app) {
    app_enter(app, MODE_LESSONS);
}
static void show_keys(App *app) {
    app_enter(app, MODE_KEYS);
}
static void show_help(App *app) {
    app_enter(app, MODE_HELP);
}
static void show_inventory(App *app) {
    app_enter(app, MODE_INVENTORY);
}
static void show_atlas(App *app) {
    app_enter(app, MODE_ATLAS);
}
static void quit(App *app) {
    app->done = true;
}

static const Item TITLE_ITEMS[] = {{"New game", new_game},
                                   {"Continue", continue_game},
                                   {"Lessons", show_lessons},
                                   {"Keys", show_keys},
                                   {"Quit", quit},
                                   {0}};
static const Item CONFIRM_ITEMS[] = {
    {"No, keep it", go_back}, {"Yes, start again", start_quest}, {0}};
static const Item PAUSE_ITEMS[] = {
    {"Resume", resume},  {"Inventory", show_inventory},   {"Map", show_atlas}, {"Help", show_help},
    {"Keys", show_keys}, {"Title menu", app_go_to_title}, {"Quit", quit},      {0}};
static const Item LOST_ITEMS[] = {{"Retry from the checkpoint", play_retry},
                                  {"Title menu", app_go_to_title},
                                  {"Quit", quit},
                                  {0}};
static const Item WON_ITEMS[] = {{"Title menu", app_go_to_title}, {"Quit", quit}, {0}};

static void build_title(App *app) {
    app->popup.place = POPUP_LOW;
    app->popup.rows.items[1].look = app->can_continue ? LOOK_TEXT : LOOK_FAINT;
}

static void build_confirm(App *app) {
    buffer_add_text(&app->popup.text, "There is a saved game. Replace it with a new one?");
}

static void build_pause(App *app) {
    if (app->session.slot.path.size && session_is_tampered(&app->session))
        buffer_add_text(&app->popup.text,
                        "The world was changed by hand, so this game is not being saved. Rewinding "
                        "in the debug pane to before a block or a move undoes that.");
}

static void build_won(App *app) {
    const World *world = app_world(app);
    const long long seconds = world->tick / world->tick_rate;
    buffer_format(&app->popup.text, "%s\n\nTime: %lld:%02lld",
                  world->level->ending ? world->level->ending : "You have won.", seconds / 60,
                  seconds % 60);
}

static const BuiltinLevel *lesson_at(int row) {
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++)
        if (text_starts_with(level->name, BUILTIN_LESSONS) && !row--)
            return level;
    return NULL;
}

// The titles are in the levels, which are read once.
static void build_lessons(App *app) {
    for (int row = app->lesson_titles.count; lesson_at(row); row++) {
        Problems problems = {0};
        Run *run = run_open(lesson_at(row)->name, (Start){0}, 0, DEFAULT_SEED, &problems);
        array_push(
            &app->lesson_titles,
            memory_copy_string(run && run->level.title ? run->level.title : lesson_at(row)->name));
        run_free(run);
        problems_free(&problems);
    }
    buffer_add_text(&app->popup.text, "Small levels that show how the game works inside.");
    for (int row = 0; row < app->lesson_titles.count; row++)
        popup_add(&app->popup, LOOK_TEXT, app->lesson_titles.items[row], "");
}

static void choose_lesson(App *app) {
    start_level(app, lesson_at(app->row)->name, false);
}

static void build_dialog(App *app) {
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(&app->dialog, options);
    const Spot link = camera_spot(&app->view.camera, world_link_position(app_world(app)));
    Popup *popup = &app->popup;
    popup->title = theme_ink(&app->theme, app->dialog.speaker).title;
    popup->place = link.y > app->view.camera.height / 2 ? POPUP_TOP : POPUP_BOTTOM;
    popup->footer = count ? "{select} answer  {back} leave" : "{select} go on";
    buffer_add_text(&popup->text, app->dialog.page->text);
    for (int i = 0; i < count; i++) {
        char label[sizeof popup->rows.items->left];
        snprintf(label, sizeof label, "%d. %s", i + 1, options[i]->text);
        popup_add(popup, LOOK_TEXT, label, "");
    }
}

static void answer(App *app) {
    play_answer(app, app->popup.rows.count ? app->row + 1 : 1);
}
static void leave_dialog(App *app) {
    play_answer(app, 0);
}

static void build_inventory(App *app) {
    const World *world = app_world(app);
    Buffer *text = &app->popup.text;
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *item = &world->level->flags.items[flag];
        if (!world->flags.counts[flag] || !item->name)
            continue;
        buffer_add_text(text, text->size ? "\n" : "");
        utf8_add(text, app->theme.inks[item->look].glyphs[0]);
        buffer_format(text, " %s", item->name);
        if (world->flags.counts[flag] > 1)
            buffer_format(text, " ×%d", world->flags.counts[flag]);
        if (item->about)
            buffer_format(text, ": %s", item->about);
    }
    buffer_add_text(text, text->size ? "" : "You carry nothing yet.");
    const Goal *goal = level_goal(world->level, &world->flags);
    if (goal)
        buffer_format(text, "\n\nNext: %s", goal->text);
    for (int i = 0; i < JOURNAL_MESSAGES && world->journal.messages[i].text[0]; i++)
        buffer_format(text, "%s\n- %s", i ? "" : "\n\nLately:", world->journal.messages[i].text);
}

static void choose_key(App *app) {
    keys_screen_act(app, ACTION_MENU_SELECT);
}

typedef struct MenuRules {
    const char *title;
    const char *footer;
    const Item *items;
    void (*build)(App *app);
    void (*choose)(App *app); // where there are no items
    void (*back)(App *app);
    bool only_text; // up and down scroll
    Action toggle;  // the game's key that opened it, which shuts it too
} MenuRules;

static const MenuRules MENUS[MODE_COUNT] = {
    [MODE_TITLE] = {NULL, "{select} choose", TITLE_ITEMS, build_title, NULL, NULL, false,
                    ACTION_NONE},
    [MODE_CONFIRM_NEW] = {"New game", CHOOSE_HINT, CONFIRM_ITEMS, build_confirm, NULL, go_back,
                          false, ACTION_NONE},
    [MODE_LESSONS] = {"Lessons", CHOOSE_HINT, NULL, build_lessons, choose_lesson, go_back, false,
                      ACTION_NONE},
    [MODE_PAUSE] = {"Paused", CHOOSE_HINT, PAUSE_ITEMS, build_pause, NULL, resume, false,
                    ACTION_PAUSE},
    [MODE_DIALOG] = {NULL, NULL, NULL, build_dialog, answer, leave_dialog, false, ACTION_NONE},
    [MODE_HELP] = {"Help", "{back} back", NULL, help_build, go_back, go_back, true, ACTION_HELP},
    [MODE_INVENTORY] = {"Inventory", "{back} back", NULL, build_inventory, go_back, go_back, true,
                        ACTION_INVENTORY},
    [MODE_ATLAS] = {NULL, NULL, NULL, NULL, go_back, go_back, true, ACTION_MAP},
    [MODE_KEYS] = {"Keys", "{select} change  {add_key} add  {reset_key} default  {back} back", NULL,
                   keys_screen_build, choose_key, go_back, false, ACTION_NONE},
    [MODE_CAPTURE] = {"Keys", NULL, NULL, keys_screen_build, NULL, NULL, true, ACTION_NONE},
    [MODE_LOST] = {"You have fallen", "{select} choose", LOST_ITEMS, NULL, NULL, NULL, false,
                   ACTION_NONE},
    [MODE_WON] = {"The end", "{select} choose", WON_ITEMS, build_won, NULL, NULL, false,
                  ACTION_NONE},
};

void menu_build(App *app) {
    const MenuRules *rules = &MENUS[app->mode];
    Popup *popup = &app->popup;
    popup_reset(popup, rules->title, rules->footer);
    for (const Item *item = rules->items; item && item->label; item++)
        popup_add(popup, LOOK_TEXT, item->label, "");
    if (rules->build)
        rules->build(app);
    if (rules->only_text || !popup->rows.count)
        popup->scroll = app->row;
    else
        popup->selected = app->row;
}

static void move(App *app, int way) {
    if (app->popup.selected == NO_ROW)
        app->row = int_clamp(app->row + way, 0, app->popup_overflow);
    else
        app->row = int_wrap(app->row + way, app->popup.rows.count);
}

static void choose(App *app) {
    const MenuRules *rules = &MENUS[app->mode];
    (rules->items ? rules->items[app->row].choose : rules->choose)(app);
}

static bool game_has_ended(const App *app) {
    return app->mode == MODE_LOST || app->mode == MODE_WON;
}

// The game's own keys, where the menu has no use for them.
static void pass_on(App *app, const KeyEvent *event) {
    const MenuRules *rules = &MENUS[app->mode];
    const Action action = app_action(app, KEYS_GAME, event);
    const Action debug = app->view.pane_open ? app_action(app, KEYS_DEBUG, event) : ACTION_NONE;
    if (action == ACTION_QUIT) {
        app->done = true;
    } else if (action != ACTION_NONE && action == rules->toggle) {
        rules->back(app);
    } else if (action == ACTION_HELP && (app->mode == MODE_PAUSE || app->mode == MODE_TITLE)) {
        show_help(app);
    } else if (action == ACTION_DEBUG && (app->mode == MODE_PAUSE || game_has_ended(app))) {
        debug_set_pane(app, !app->view.pane_open);
    } else if (debug != ACTION_NONE && (app->mode == MODE_PAUSE || game_has_ended(app))) {
        resume(app); // the pane has its own way of stopping time, with no box in the way
        app->time.frozen = true;
        debug_act(app, debug);
    }
}

void menu_key(App *app, const KeyEvent *event) {
    const Action action = app_action(app, KEYS_MENU, event);
    const int digit = event->key >= '1' && event->key <= '9' ? (int)(event->key - '0') : 0;
    menu_build(app); // keys can come faster than frames
    if (event->phase == KEY_REPEATED && action != ACTION_MENU_UP && action != ACTION_MENU_DOWN)
        return;
    if (game_has_ended(app) && app_action(app, KEYS_GAME, event) == ACTION_ATTACK)
        return; // he is still swinging, and has not read this yet
    if (app->mode == MODE_CAPTURE)
        keys_screen_capture(app, event);
    else if (action == ACTION_MENU_UP || action == ACTION_MENU_DOWN)
        move(app, action == ACTION_MENU_UP ? -1 : 1);
    else if (action == ACTION_MENU_SELECT)
        choose(app);
    else if (action == ACTION_MENU_BACK && MENUS[app->mode].back)
        MENUS[app->mode].back(app);
    else if (action != ACTION_NONE && app->mode == MODE_KEYS)
        keys_screen_act(app, action);
    else if (app->mode == MODE_DIALOG && digit && digit <= app->popup.rows.count)
        play_answer(app, digit);
    else
        pass_on(app, event);
}
