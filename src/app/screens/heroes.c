// The choice of a hero, and of a step of the ladder, for a new run.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"

typedef struct HeroesScreen {
    Menu menu;
    Almanac almanac;
    Buffer note;
    bool asks_step;
    void (*go_on)(App *app);
} HeroesScreen;

static const Listing *listing_at(const HeroesScreen *screen, Chapter chapter, int place) {
    return &screen->almanac.catalog.chapters[chapter].items[place];
}

static void describe_step(const HeroesScreen *screen, int step, Buffer *text) {
    const int top = almanac_count(&screen->almanac, CHAPTER_STEPS);
    if (!top)
        buffer_add_text(text, "Win a run to open the ladder.");
    else if (!step)
        buffer_format(text, "Step 0 of the %d that are open: no hardship.", top);
    else
        buffer_format(text, "Step %d, %s: %s%s", step,
                      listing_at(screen, CHAPTER_STEPS, step - 1)->name,
                      listing_at(screen, CHAPTER_STEPS, step - 1)->about,
                      step > 1 ? " The steps below count too." : "");
}

static void build(Menu *menu) {
    HeroesScreen *screen = (HeroesScreen *)menu;
    const Almanac *almanac = &screen->almanac;
    if (screen->asks_step)
        describe_step(screen, menu->screen.app->launch.step, &menu->popup.text);
    ARRAY_EACH (const Listing, hero, &almanac->catalog.chapters[CHAPTER_HEROES]) {
        const bool is_open = almanac_has(almanac, CHAPTER_HEROES, hero);
        popup_add(&menu->popup, is_open ? LOOK_TEXT : LOOK_FAINT, hero->name,
                  is_open ? "" : "not yet open");
    }
    const Listing *hero =
        listing_at(screen, CHAPTER_HEROES, int_clamp(menu->selected, 0, HERO_COUNT - 1));
    buffer_truncate(&screen->note, 0);
    buffer_add_text(&screen->note, hero->about);
    if (!almanac_has(almanac, CHAPTER_HEROES, hero))
        buffer_format(&screen->note, " To open it: %s",
                      listing_at(screen, CHAPTER_DEEDS,
                                 catalog_find(&almanac->catalog, CHAPTER_DEEDS, hero->deed))
                          ->about);
    menu->popup.note = screen->note.data;
    if (screen->asks_step && almanac_count(almanac, CHAPTER_STEPS))
        menu->popup.footer = "{left} {right} step  {select} start  {back} back";
}

static void choose(Menu *menu) {
    const HeroesScreen *screen = (HeroesScreen *)menu;
    App *app = menu->screen.app;
    if (!almanac_has(&screen->almanac, CHAPTER_HEROES,
                     listing_at(screen, CHAPTER_HEROES, menu->selected)))
        return;
    app->launch.hero = menu->selected;
    menu_close(menu);
    screen->go_on(app);
}

static void take_sideways(Menu *menu, const KeyPress *press) {
    Launch *launch = &menu->screen.app->launch;
    if (((HeroesScreen *)menu)->asks_step)
        launch->step = int_clamp(launch->step + menu_sideways(press), 0,
                                 almanac_count(&((HeroesScreen *)menu)->almanac, CHAPTER_STEPS));
}

static void free_screen(Screen *screen) {
    almanac_free(&((HeroesScreen *)screen)->almanac);
    buffer_free(&((HeroesScreen *)screen)->note);
    menu_free(screen);
}

static const MenuType HEROES = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Who goes down?",
    .footer = "{select} start  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = take_sideways,
};

void heroes_screen_push(App *app, HeroesAsked asked, void (*go_on)(App *app)) {
    Almanac almanac = games_almanac(app);
    const bool has_choice = almanac_count(&almanac, CHAPTER_HEROES) > 1 ||
                            (asked == HEROES_AND_STEPS && almanac_count(&almanac, CHAPTER_STEPS));
    if (!has_choice || app->options->has_setup) {
        almanac_free(&almanac);
        go_on(app);
        return;
    }
    HeroesScreen *screen = menu_push(app, &HEROES, sizeof *screen);
    screen->almanac = almanac;
    screen->asks_step = asked == HEROES_AND_STEPS;
    screen->go_on = go_on;
    screen->menu.selected = app->launch.hero;
}
