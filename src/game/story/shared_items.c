// Which items are the whole party's. Or else one player would get the only sword, and another could
// leave with the only key.
#include "arpg/game/story/story.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/gear.h"

static void mark(Level *level, int flag) {
    if (flag != NO_FLAG && !level->flags.items[flag].counter)
        level->flags.items[flag].is_shared = level->flags.items[flag].is_item;
}

static void mark_gear(Level *level, const Gear *gear) {
    const Requirements conditions[] = {gear->sword, gear->dash, gear->bow, gear->bomb_bag};
    for (int i = 0; i < COUNT_OF(conditions); i++)
        for (int j = 0; j < conditions[i].count; j++)
            mark(level, conditions[i].items[j].flag);
}

// What makes one player stronger stays with the finder.
static void mark_find(Level *level, int flag) {
    const FlagSpec *item = flag == NO_FLAG ? NULL : &level->flags.items[flag];
    if (item && item->name && !item_is_upgrade(item) && !item->weapon && !item->on_pickup.hearts)
        mark(level, flag);
}

static void unmark(Level *level, int flag) {
    if (flag != NO_FLAG)
        level->flags.items[flag].is_shared = false;
}

void shared_items_mark(Level *level) {
    const Gear *gear = NULL;
    // These only count what the party has done, such as its floors.
    for (int flag = 0; flag < level->flags.count; flag++)
        if (level->flags.items[flag].points && !level->flags.items[flag].name)
            mark(level, flag);
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (spec->kind == &WALL_KIND)
            mark(level, ((const WallTraits *)spec->traits)->key);
        else if (spec->kind == &ITEM_KIND)
            mark_find(level, ((const ItemTraits *)spec->traits)->item);
        else if (spec->kind == &LINK_KIND)
            gear = &((const LinkTraits *)spec->traits)->gear;
    if (!gear)
        return;
    mark_gear(level, gear);
    unmark(level, gear->arrows);
    unmark(level, gear->bombs);
}
