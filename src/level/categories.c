#include "arpg/level/categories.h"

#include "arpg/game/actors/item.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/npc.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"

#define LOOK_PROPERTY PROPERTY("look", PROPERTY_LOOK, Traits, appearance.look)
#define GLYPH_PROPERTY PROPERTY("glyph", PROPERTY_GLYPH, Traits, appearance.glyph)
#define COLOR_PROPERTY PROPERTY("color", PROPERTY_COLOR, Traits, appearance)
#define LIGHT_PROPERTY                                                                             \
    RANGED_PROPERTY("light", PROPERTY_REAL, Traits, appearance.light, 0, MAX_LIGHT_UNITS)

static const Property APPEARANCE[] = {
    LOOK_PROPERTY,
    RANGED_PROPERTY("title", PROPERTY_TEXT, Traits, appearance.title, 0, MAX_LINE_BYTES),
    GLYPH_PROPERTY,
    COLOR_PROPERTY,
    LIGHT_PROPERTY,
    {0},
};
static const Property SURFACE[] = {LOOK_PROPERTY, GLYPH_PROPERTY, COLOR_PROPERTY, {0}};
static const Property LAMP[] = {LIGHT_PROPERTY, {0}};
static const Property NOTHING[] = {{0}};

const Category CATEGORIES[] = {
    {"Static", &WALL_KIND, .look = LOOK_WALL},
    {"Bush", &WALL_KIND, .look = LOOK_BUSH},
    {"Cliff", &WALL_KIND, .look = LOOK_CLIFF},
    {"Portal", &PORTAL_KIND, .look = LOOK_PORTAL},
    {"Link", &LINK_KIND, .look = LOOK_PLAYER},
    {"Soldier", &SOLDIER_KIND, .look = LOOK_SOLDIER},
    {"NPC", &NPC_KIND, .look = LOOK_NPC},
    {"Clipper", NULL, LOOK_DOORWAY, false, SCENERY_CLIPPER, SURFACE},

    {"Door", &WALL_KIND, LOOK_DOOR, .extension = true},
    {"Item", &ITEM_KIND, LOOK_ITEM, .extension = true},
    {"Switch", &SWITCH_KIND, LOOK_SWITCH, .extension = true},
    {"Zone", &SWITCH_KIND, LOOK_HIDDEN, .extension = true},
    {"Ground", NULL, LOOK_GRASS, true, SCENERY_GROUND, SURFACE},
    {"Dark", NULL, LOOK_VOID, true, SCENERY_DARK, NOTHING},
    {"Light", NULL, LOOK_HIDDEN, true, SCENERY_LIGHT, LAMP},
    {0},
};
_Static_assert(COUNT_OF(CATEGORIES) <= MAX_KNOWN_CATEGORIES, "raise MAX_KNOWN_CATEGORIES");

const Property *category_appearance_properties(const Category *category) {
    return category->kind ? APPEARANCE : category->scenery_properties;
}

const Property *category_own_properties(const Category *category) {
    assert(!category->kind || category->kind->properties); // with no keys, give it {{0}}
    return category->kind ? category->kind->properties : NOTHING;
}
