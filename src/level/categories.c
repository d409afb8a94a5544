#include "arpg/level/categories.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/item.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/npc.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"

#define LOOK_PROPERTY                                                                              \
    PROPERTY("look", PROPERTY_LOOK, Traits, appearance.look,                                       \
             "How it is drawn. No rule depends on it.")
#define GLYPH_PROPERTY                                                                             \
    PROPERTY("glyph", PROPERTY_GLYPH, Traits, appearance.glyph, "In place of the theme's.")
#define COLOR_PROPERTY                                                                             \
    PROPERTY("color", PROPERTY_COLOR, Traits, appearance, "In place of the theme's.")
#define LIGHT_PROPERTY                                                                             \
    RANGED_PROPERTY("light", PROPERTY_REAL, Traits, appearance.light, 0, MAX_LIGHT_UNITS,          \
                    "The radius that it lights in a Dark area.")

static const Property APPEARANCE[] = {
    LOOK_PROPERTY,
    RANGED_PROPERTY("title", PROPERTY_TEXT, Traits, appearance.title, 0, MAX_LINE_BYTES,
                    "What the player sees it called."),
    GLYPH_PROPERTY,
    COLOR_PROPERTY,
    LIGHT_PROPERTY,
    {0},
};
static const Property SURFACE[] = {LOOK_PROPERTY, GLYPH_PROPERTY, COLOR_PROPERTY, {0}};
static const Property LAMP[] = {LIGHT_PROPERTY, {0}};
static const Property NOTHING[] = {{0}};

const Category CATEGORIES[] = {
    {"Static", "A wall.", &WALL_KIND, .look = LOOK_WALL},
    {"Bush", "A wall that looks like a bush. Make it cuttable for the sword.", &WALL_KIND,
     .look = LOOK_BUSH},
    {"Cliff", "A wall that looks like a cliff.", &WALL_KIND, .look = LOOK_CLIFF},
    {"Portal", "Carries Link to the other portal of its name.", &PORTAL_KIND, .look = LOOK_PORTAL},
    {"Link", "The player. A level has one.", &LINK_KIND, .look = LOOK_PLAYER},
    {"Soldier", "An enemy.", &SOLDIER_KIND, .look = LOOK_SOLDIER},
    {"NPC", "Someone to talk to.", &NPC_KIND, .look = LOOK_NPC},
    {"Clipper", "Hides actors under it, as a doorway does.", NULL, LOOK_DOORWAY, false,
     SCENERY_CLIPPER, SURFACE},

    {"Door", "A wall that a key can open.", &WALL_KIND, LOOK_DOOR, .extension = true},
    {"Item", "Picked up on touch.", &ITEM_KIND, LOOK_ITEM, .extension = true},
    {"Switch", "Acts when it is stepped on.", &SWITCH_KIND, LOOK_SWITCH, .extension = true},
    {"Zone", "An invisible switch. It can end the level.", &SWITCH_KIND, LOOK_HIDDEN,
     .extension = true},
    {"Ground", "A patch of ground.", NULL, LOOK_GRASS, true, SCENERY_GROUND, SURFACE},
    {"Dark", "An area that is lit only by lights.", NULL, LOOK_VOID, true, SCENERY_DARK, NOTHING},
    {"Light", "An invisible lamp.", NULL, LOOK_HIDDEN, true, SCENERY_LIGHT, LAMP},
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

const Category *category_named(const char *name) {
    for (const Category *category = CATEGORIES; category->name; category++)
        if (text_same_name(name, category->name))
            return category;
    return NULL;
}
