// What a level can say of an entity beyond its shape, and the tables that say how it is read.
#pragma once

#include "arpg/game/story/flags.h"

#include <stddef.h>

enum { MAX_HEALTH = 999, MAX_LINE_BYTES = 255 };
#define MAX_LIGHT_UNITS 30.0

typedef struct Appearance {
    Look look;
    const char *title; // what the player sees it called, or NULL
    uint32_t glyph;    // 0 leaves it to the theme
    bool colored;
    uint32_t color; // 0xRRGGBB
    double light;   // radius
} Appearance;

// What every kind has. A kind with more makes this the first member of a struct of its own.
typedef struct Traits {
    Appearance appearance;
    Requirements when; // it is there only while this is met
    Effect effect;     // when it is killed, cut, opened, taken or stepped on
    int drops;         // an item, or NO_FLAG
    int health;        // at the start
    int damage;        // of its hits; a level in which anything has some gives the player hearts
} Traits;

// What a body turns into as it loses health: whole traits of its kind, in order. The `health` of
// each is that at which it begins, and its `effect` happens then.
typedef struct Phases {
    const Traits *const *items;
    int count;
} Phases;

// Each reads a value of the type that is named beside it.
typedef enum PropertyType {
    PROPERTY_BOOL,       // bool
    PROPERTY_INT,        // int, from `low` to `high`
    PROPERTY_REAL,       // double, likewise
    PROPERTY_TEXT,       // const char *, of up to `high` bytes
    PROPERTY_LOOK,       // Look
    PROPERTY_GLYPH,      // uint32_t
    PROPERTY_COLOR,      // Appearance: its colour
    PROPERTY_CONDITION,  // Requirements
    PROPERTY_EFFECT,     // Effect
    PROPERTY_ITEM,       // int: an item that it gives
    PROPERTY_KEY,        // int: a flag that it asks for
    PROPERTY_DIALOG,     // DialogPages
    PROPERTY_ATTACKS,    // Attacks
    PROPERTY_PATHFINDER, // const Pathfinder *
    PROPERTY_MINION,     // const Traits *, of the same kind
    PROPERTY_PHASES,     // Phases
} PropertyType;

// One key of a level's object, and where in the traits its value goes. A NULL key ends a table.
// Flags are numbered as they are first read, and saves hold them by number: add rows at the end.
typedef struct Property {
    const char *key;
    PropertyType type;
    size_t offset;
    double low, high;
    int format;        // the first that has it, if that is after 1
    const char *about; // for the editor and the schema
} Property;

// clang-format off
#define PROPERTY(key, type, Struct, member, about) \
    {key, type, offsetof(Struct, member), 0, 0, 0, about}
#define RANGED_PROPERTY(key, type, Struct, member, low, high, about) \
    {key, type, offsetof(Struct, member), low, high, 0, about}
#define FORMAT_2_PROPERTY(key, type, Struct, member, low, high, about) \
    {key, type, offsetof(Struct, member), low, high, 2, about}
// clang-format on

// Rows that several kinds have.
#define WHEN_PROPERTY                                                                              \
    PROPERTY("when", PROPERTY_CONDITION, Traits, when, "It is there only while this holds.")
#define DO_PROPERTY                                                                                \
    PROPERTY("do", PROPERTY_EFFECT, Traits, effect,                                                \
             "What happens when it is killed, cut, opened, taken or stepped on.")
#define DROPS_PROPERTY                                                                             \
    PROPERTY("drops", PROPERTY_ITEM, Traits, drops, "The item that it leaves behind.")
#define HEALTH_PROPERTY                                                                            \
    RANGED_PROPERTY("health", PROPERTY_INT, Traits, health, 1, MAX_HEALTH,                         \
                    "Link's hearts, or the damage that kills a soldier.")
#define DAMAGE_PROPERTY                                                                            \
    RANGED_PROPERTY("damage", PROPERTY_INT, Traits, damage, 0, MAX_HEALTH,                         \
                    "Hearts taken by one strike.")

// The start of a kind's default Traits.
#define TRAITS_WITH_LOOK(its_look) .appearance.look = (its_look), .drops = NO_FLAG

static inline const void *property_value(const Property *property, const Traits *traits) {
    return (const char *)traits + property->offset;
}
