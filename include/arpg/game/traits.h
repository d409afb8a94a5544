// What a level can say of an entity beyond its shape.
#pragma once

#include "arpg/game/field.h"
#include "arpg/game/story/flags.h"
#include "arpg/geom/vec.h"

enum { MAX_HEALTH = 999, MAX_BODY_SIZE = 4 };
#define MAX_LIGHT_UNITS 30.0

// Pictures of one thing, for different zooms. Line ends part the rows of each.
typedef struct Drawings {
    const char *const *items;
    int count;
} Drawings;

typedef struct Appearance {
    Look look;
    const char *title; // what the player sees it called, or NULL
    uint32_t glyph;    // 0 leaves it to the theme
    bool colored;
    uint32_t color; // 0xRRGGBB
    double light;   // radius
    Drawings figures;
    uint32_t badge; // drawn over an actor's letter, or 0
} Appearance;

// A point, or the name of an object or a place.
typedef struct Destination {
    bool is_given;
    const char *name; // or NULL
    Vec at;
} Destination;

// What every kind has. A kind with more makes this the first member of a struct of its own.
typedef struct Traits {
    Appearance appearance;
    Requirements when; // it is there only while this is met
    Effect effect;     // when it is killed, cut, opened, taken or stepped on
    int drops;         // an item, or NO_FLAG
    int health;        // at the start
    int damage;        // of its hits; a level in which anything has some gives the player hearts
    int size;          // each unit over 1 widens its collider by a unit; 0 is as 1
    int spills;        // the surface that it leaves when it is destroyed, or NO_SURFACE
} Traits;

typedef struct TraitsList {
    const Traits *const *items;
    int count;
} TraitsList;

// How much further its collider reaches on each side than others of its kind.
static inline double traits_bulk(const Traits *traits) {
    return traits->size > 1 ? (traits->size - 1) / 2.0 : 0;
}

// What a body turns into as it loses health: whole traits of its kind, in order. The `health` of
// each is that at which it begins, and its `effect` happens then.
typedef TraitsList Phases;

// Rows that several kinds have. Flags are numbered as they are first read, and saves hold them by
// number, so a kind's table gains rows only at its end.
// clang-format off
#define WHEN_FIELD {"when", FIELD_CONDITION, "It is there only while this holds.", \
    .high = MAX_REQUIREMENTS, STORED_IN(Traits, when)}
#define DO_FIELD {"do", FIELD_RECORD, "What happens when it is killed, cut, opened, taken or stepped on.", \
    AS_EFFECT, STORED_IN(Traits, effect)}
#define DROPS_FIELD {"drops", FIELD_ITEM, "The item that it leaves behind.", \
    .high = MAX_NAME_BYTES, STORED_IN(Traits, drops)}
#define HEALTH_FIELD {"health", FIELD_INT, "Link's hearts, or the damage that kills a soldier.", \
    1, MAX_HEALTH, STORED_IN(Traits, health)}
#define DAMAGE_FIELD {"damage", FIELD_INT, "Hearts taken by one strike.", \
    0, MAX_HEALTH, STORED_IN(Traits, damage)}
#define SPILLS_FIELD {"spills", FIELD_SURFACE, "The surface that it leaves round it when it is destroyed.", \
    .high = MAX_NAME_BYTES, .format = 3, STORED_IN(Traits, spills)}
// clang-format on

// The start of a kind's default Traits.
#define TRAITS_WITH_LOOK(its_look) .appearance.look = (its_look), .drops = NO_FLAG
