#include "arpg/level/categories.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/crate.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/spawner.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"

// clang-format off
#define LOOK_FIELD {"look", FIELD_CHOICE, "How it is drawn. No rule depends on it.", \
    .names = LOOK_NAMES, STORED_IN(Traits, appearance.look)}
#define GLYPH_FIELD {"glyph", FIELD_GLYPH, "In place of the theme's.", \
    STORED_IN(Traits, appearance.glyph)}
#define COLOR_FIELD {"color", FIELD_COLOR, "In place of the theme's.", \
    STORED_IN(Traits, appearance)}
#define LIGHT_FIELD {"light", FIELD_REAL, "The radius that it lights.", \
    0, MAX_LIGHT_UNITS, STORED_IN(Traits, appearance.light)}
// clang-format on

static const Field APPEARANCE[] = {
    LOOK_FIELD,
    {"title", FIELD_TEXT, "What the player sees it called.", .high = MAX_LINE_BYTES,
     STORED_IN(Traits, appearance.title)},
    GLYPH_FIELD,
    COLOR_FIELD,
    LIGHT_FIELD,
    {0},
};
static const Field SURFACE[] = {LOOK_FIELD, GLYPH_FIELD, COLOR_FIELD, {0}};
static const Field LAMP[] = {LIGHT_FIELD, {0}};
static const Field NOTHING[] = {{0}};

const Category CATEGORIES[] = {
    {"Static", "A wall.", &WALL_KIND, .look = LOOK_WALL},
    {"Bush", "A wall that looks like a bush. Make it cuttable for the sword.", &WALL_KIND,
     .look = LOOK_BUSH},
    {"Cliff", "A wall that looks like a cliff.", &WALL_KIND, .look = LOOK_CLIFF},
    {"Portal", "Carries Link to the other portal of its name.", &PORTAL_KIND, .look = LOOK_PORTAL},
    {"Link", "The player. A level has one.", &LINK_KIND, .look = LOOK_PLAYER},
    {"Soldier", "An enemy.", &SOLDIER_KIND, .look = LOOK_SOLDIER},
    {"NPC", "Someone to talk to.", &NPC_KIND, .look = LOOK_NPC},
    {"Clipper", "Hides actors under it, as a doorway does.", NULL, LOOK_DOORWAY, 0, SCENERY_CLIPPER,
     SURFACE},

    {"Door", "A wall that a key can open.", &WALL_KIND, LOOK_DOOR, .format = 1},
    {"Item", "Picked up on touch.", &ITEM_KIND, LOOK_ITEM, .format = 1},
    {"Switch", "Acts when it is stepped on.", &SWITCH_KIND, LOOK_SWITCH, .format = 1},
    {"Zone", "An invisible switch. It can end the level.", &SWITCH_KIND, LOOK_HIDDEN, .format = 1},
    {"Crate", "Slides when it is hit, and breaks. A keg goes off.", &CRATE_KIND, LOOK_CRATE,
     .format = 3},
    {"Rotor", "A blade that turns about its centre.", &ROTOR_KIND, LOOK_BLADE, .format = 3},
    {"Spawner", "Soldiers pour from it in waves.", &SPAWNER_KIND, LOOK_DOORWAY, .format = 3},
    {"Ground", "A patch of ground.", NULL, LOOK_GRASS, 1, SCENERY_GROUND, SURFACE},
    {"Dark", "An area that is lit only by lights.", NULL, LOOK_VOID, 1, SCENERY_DARK, NOTHING},
    {"Light", "An invisible lamp.", NULL, LOOK_HIDDEN, 1, SCENERY_LIGHT, LAMP},
    {0},
};
_Static_assert(COUNT_OF(CATEGORIES) <= MAX_KNOWN_CATEGORIES, "raise MAX_KNOWN_CATEGORIES");

const Field *category_appearance_fields(const Category *category) {
    return category->kind ? APPEARANCE : category->scenery_fields;
}

const Field *category_own_fields(const Category *category) {
    assert(!category->kind || category->kind->fields); // with no keys, give it {{0}}
    return category->kind ? category->kind->fields : NOTHING;
}

const Category *category_named(const char *name) {
    for (const Category *category = CATEGORIES; category->name; category++)
        if (text_same_name(name, category->name))
            return category;
    return NULL;
}
