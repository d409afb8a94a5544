// What the player carries, what to do next, and the latest messages.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"

typedef struct InventoryScreen {
    Menu menu;
    const Seat *seat;
} InventoryScreen;

static void add_items(Buffer *text, const Theme *theme, const Level *level, const Player *player) {
    const size_t start = text->size;
    for (int flag = 0; flag < level->flags.count; flag++) {
        const FlagSpec *item = &level->flags.items[flag];
        const int count = player->inventory.counts[flag];
        if (!count || !item->name)
            continue;
        buffer_add_text(text, text->size > start ? "\n" : "");
        utf8_add(text, theme->inks[item->look].glyphs[0]);
        buffer_format(text, " %s", item->name);
        if (count < item->needs && !item->stacks)
            buffer_format(text, ", %d of %d", count, item->needs);
        else if (count > 1)
            buffer_format(text, " ×%d", count);
        if (item->about)
            buffer_format(text, ": %s", item->about);
    }
    buffer_add_text(text, text->size > start ? "" : "You carry nothing yet.");
}

static void add_figures(Buffer *text, const World *world, const Player *player) {
    const Perks perks = perks_of(world->level, player);
    const Weapon weapon = player_weapon(player, world->level);
    const int blow = player_sword_damage(player, world->level);
    buffer_format(text,
                  "In all: a blow does %d, or %d at an opening, and reaches %g. An impact does %d, "
                  "and an arrow %d. You walk at %g.",
                  blow, blow * (OPENING_FACTOR + perks.opening), sword_reach(world, player),
                  blow * (perks.launch ? LAUNCH_FACTOR : 1) + perks.impact,
                  ARROW_DAMAGE + perks.might + perks.arrow_damage, WALK_SPEED + perks.speed);
    if (weapon.special)
        buffer_format(text, " {interact} is %s, every %g s.", weapon.special,
                      gear_recharge(world, player));
}

// Which items act on each event, so that the player can see what sets off what.
static void add_triggers(Buffer *text, const Level *level, const Player *player) {
    static const char *const EVENTS[FIGHT_EVENT_COUNT] = {
        "a swing", "a dash",    "an opening",          "a kill",  "being hurt", "the special move",
        "a blow",  "an impact", "a blow at a sleeper", "a parry", "a bounce",   "a blast"};
    for (FightEvent event = 0; event < FIGHT_EVENT_COUNT; event++)
        for (int flag = 0, count = 0; flag < level->flags.count; flag++) {
            const FlagSpec *item = &level->flags.items[flag];
            if (!item->name || item->weapon || !item->trigger.every ||
                item->trigger.event != event || !player_benefits(player, level, flag))
                continue;
            if (!count++)
                buffer_format(text, "\nOn %s: %s", EVENTS[event], item->name);
            else
                buffer_format(text, ", %s", item->name);
        }
}

static void add_build(Buffer *text, const World *world, const Player *player) {
    bool has_upgrade = false;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        has_upgrade |=
            player->inventory.counts[flag] && item_is_upgrade(&world->level->flags.items[flag]);
    if (!has_upgrade || !world->rules.has_impacts)
        return;
    add_figures(text, world, player);
    add_triggers(text, world->level, player);
    buffer_add_text(text, "\n\n");
}

static void build(Menu *menu) {
    const Seat *seat = ((InventoryScreen *)menu)->seat;
    const Player *player = seat_player(seat);
    Buffer *text = &menu->popup.text;
    add_build(text, seat_world(seat), player);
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
