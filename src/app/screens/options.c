// The settings that a player changes most. Each change is written to arpg.ini at once.
#include "app/app.h"
#include "app/menu.h"
#include "app/screens.h"

typedef struct Option {
    const char *label;
    Setting setting;
    int values[5]; // in the order that they are offered
    int count;
    const char *about;
} Option;

static const Option OPTIONS[] = {
    {"Difficulty",
     SETTING_DIFFICULTY,
     {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD},
     3,
     "For the next new game. Easy gives more warning; hard gives less, and blows cost double."},
    {"Game speed",
     SETTING_SPEED,
     {50, 75, 100, 125, 150},
     5,
     "Slower helps on a distant connection, but a game under 100% is practice, and is not ranked."},
    {"Hints",
     SETTING_HINTS,
     {SWITCH_ON, SWITCH_OFF},
     2,
     "The line of keys at the bottom, the compass after the goal, and the prompt to talk."},
    {"Theme",
     SETTING_THEME,
     {THEME_DEFAULT, THEME_COLORBLIND},
     2,
     "In the colorblind theme nothing rests on red against green, and danger is orange."},
    {"Input mode",
     SETTING_MODE,
     {SETTING_AUTO, INPUT_RELEASE, INPUT_REPEAT, INPUT_STICKY},
     4,
     "repeat: a tap is a step. sticky: you walk on. release, where the terminal has it: keys are "
     "held."},
    {"Bell",
     SETTING_BELL,
     {SWITCH_OFF, SWITCH_ON},
     2,
     "Rings the terminal's bell when you are hit, and when the game is won."},
    {"Watchers",
     SETTING_WATCHERS,
     {SWITCH_ON, SWITCH_OFF},
     2,
     "Whether the others on this host may watch you play."},
};

static void build(Menu *menu) {
    const App *app = menu->screen.app;
    const int count = COUNT_OF(OPTIONS) - !app->login.is_shared; // the last is for a host
    for (const Option *option = OPTIONS; option < OPTIONS + count; option++) {
        const int value = app_setting(app, option->setting);
        Buffer text = {0};
        setting_format_value(option->setting, value, &text);
        buffer_add_text(&text, option->setting == SETTING_SPEED ? "%" : "");
        if (option->setting == SETTING_DIFFICULTY && app->match.run &&
            (int)match_world(&app->match)->difficulty != value)
            buffer_format(&text, " (this game: %s)",
                          DIFFICULTY_NAMES[match_world(&app->match)->difficulty]);
        popup_add(&menu->popup, LOOK_TEXT, option->label, text.data);
        buffer_free(&text);
    }
    if (app->login.is_shared && app->options->kiosk)
        popup_add(&menu->popup, LOOK_TEXT, "Link another key", "");
    buffer_add_text(&menu->popup.text,
                    menu->selected < count
                        ? OPTIONS[menu->selected].about
                        : "Gives a code, by which the SSH key of another machine becomes you too.");
}

// Where no key is ever let go, release mode would leave the player walking for good.
static bool would_work(const App *app, Setting setting, int value) {
    return setting != SETTING_MODE || value != INPUT_RELEASE ||
           (app->terminal && app->terminal->facts.releases != PROTOCOL_PLAIN);
}

static void change(Menu *menu, int way) {
    App *app = menu->screen.app;
    const Option *option = &OPTIONS[menu->selected];
    int place = option->count - 1;
    while (place > 0 && option->values[place] != app_setting(app, option->setting))
        place--;
    do
        place = int_wrap(place + way, option->count);
    while (!would_work(app, option->setting, option->values[place]));
    Problems problems = {0};
    config_set(&app->config, option->setting, option->values[place], &problems);
    app_notice_problems(app, &problems);
    appearance_update(app);
}

static void choose(Menu *menu) {
    if (menu->selected < COUNT_OF(OPTIONS))
        change(menu, 1);
    else
        link_screen_push(menu->screen.app);
}

static void other_key(Menu *menu, const KeyPress *press) {
    const int way = menu_sideways(press);
    if (way && menu->selected < COUNT_OF(OPTIONS))
        change(menu, way);
}

static const MenuType TYPE = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Options",
    .footer = "←→ change  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = other_key,
};

void options_screen_push(App *app) {
    menu_push(app, &TYPE, sizeof(Menu));
}
