// What the player carries, what to do next, and the latest messages.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/game/story/story.h"

typedef struct InventoryScreen {
    Menu menu;
    const Seat *seat;
} InventoryScreen;

static void add_items(Buffer *text, const Theme *theme, const Level *level, const Player *player) {
    for (int flag = 0; flag < level->flags.count; flag++) {
        const FlagSpec *item = &level->flags.items[flag];
        const int count = player->inventory.counts[flag];
        if (!count || !item->name)
            continue;
        buffer_add_text(text, text->size ? "\n" : "");
        utf8_add(text, theme->inks[item->look].glyphs[0]);
        buffer_format(text, " %s", item->name);
        if (count > 1)
            buffer_format(text, " ×%d", count);
        if (item->about)
            buffer_format(text, ": %s", item->about);
    }
    buffer_add_text(text, text->size ? "" : "You carry nothing yet.");
}

static void build(Menu *menu) {
    const Seat *seat = ((InventoryScreen *)menu)->seat;
    const Player *player = seat_player(seat);
    Buffer *text = &menu->popup.text;
    add_items(text, &seat->app->theme, seat_world(seat)->level, player);
    const Goal *goal = story_goal(seat_world(seat), player);
    if (goal)
        buffer_format(text, "\n\nNext: %s", goal->text);
    const Message *messages = player->journal.messages;
    for (int i = 0; i < JOURNAL_MESSAGES && message_words(&messages[i])[0]; i++)
        buffer_format(text, "%s\n- %s", i ? "" : "\n\nLately:", message_words(&messages[i]));
}

static const MenuType INVENTORY = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Inventory",
    .footer = "{back} back",
    .build = build,
    .choose = menu_close,
    .back = menu_close,
    .only_text = true,
};

void inventory_screen_push(Seat *seat) {
    InventoryScreen *screen = menu_push(seat->app, &INVENTORY, sizeof *screen);
    screen->menu.toggle = ACTION_INVENTORY;
    screen->seat = seat;
}
