// The almanac, a chapter at a time: what has been met, and the deeds that are still to do.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"

#include <stdio.h>

typedef struct AlmanacScreen {
    Menu menu;
    Almanac almanac;
    Chapter chapter;
    char title[64];
} AlmanacScreen;

static void add_deed(const Almanac *almanac, const Listing *deed, Buffer *text) {
    buffer_format(text, "[%c] %s: %s It opens %s.",
                  almanac_has(almanac, CHAPTER_DEEDS, deed) ? 'x' : ' ', deed->name, deed->about,
                  catalog_opened_by(&almanac->catalog, deed));
}

static void build(Menu *menu) {
    static const char *const TITLES[CHAPTER_COUNT] = {
        "heroes", "the ladder", "deeds", "upgrades", "enemies", "bosses", "set pieces"};
    AlmanacScreen *screen = (AlmanacScreen *)menu;
    const Almanac *almanac = &screen->almanac;
    const Chapter chapter = screen->chapter;
    Buffer *text = &menu->popup.text;
    snprintf(screen->title, sizeof screen->title, "Almanac: %s, %d of %d", TITLES[chapter],
             almanac_count(almanac, chapter), almanac->catalog.chapters[chapter].count);
    menu->popup.title = screen->title;
    ARRAY_EACH (const Listing, listing, &almanac->catalog.chapters[chapter]) {
        if (chapter != CHAPTER_DEEDS && !almanac_has(almanac, chapter, listing))
            continue;
        buffer_add_text(text, text->size ? "\n" : "");
        if (chapter == CHAPTER_DEEDS)
            add_deed(almanac, listing, text);
        else
            buffer_format(text, "%s: %s", listing->name, listing->about);
    }
    if (!text->size)
        buffer_add_text(text, chapter == CHAPTER_STEPS ? "Win a run to open the first step."
                                                       : "You have met none yet.");
}

static void take_sideways(Menu *menu, const KeyPress *press) {
    AlmanacScreen *screen = (AlmanacScreen *)menu;
    screen->chapter = (Chapter)int_wrap((int)screen->chapter + menu_sideways(press), CHAPTER_COUNT);
    menu->scroll = menu_sideways(press) ? 0 : menu->scroll;
}

static void free_screen(Screen *screen) {
    almanac_free(&((AlmanacScreen *)screen)->almanac);
    menu_free(screen);
}

static const MenuType ALMANAC = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .footer = "{left} {right} chapter  {back} back",
    .build = build,
    .choose = menu_close,
    .back = menu_close,
    .other_key = take_sideways,
    .only_text = true,
};

void almanac_screen_push(App *app) {
    AlmanacScreen *screen = menu_push(app, &ALMANAC, sizeof *screen);
    screen->almanac = games_almanac(app);
    screen->chapter = CHAPTER_DEEDS;
}
