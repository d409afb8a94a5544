// The categories that a level's objects can have, and what each becomes.
#pragma once

#include "arpg/game/level.h"

enum { MAX_KNOWN_CATEGORIES = 32 };

typedef struct Category {
    const char *name;
    const char *about;
    const Kind *kind; // NULL for scenery
    Look look;
    int format; // the first that has it; 0 is upstream's
    SceneryKind scenery;
    const Field *scenery_fields;
} Category;

// A NULL name ends the table. The first is the plain wall.
extern const Category CATEGORIES[];

// A category's keys are those of these two tables.
const Field *category_appearance_fields(const Category *category);
const Field *category_own_fields(const Category *category);
// In any case. NULL if there is none.
const Category *category_named(const char *name);

// That of whatever has a FIELD_TRAITS' keys.
static inline const Category *category_of_minions(void) {
    return category_named("Soldier");
}

// Whether an object's shape gives its size. Actors and items have their own.
static inline bool category_has_size(const Category *category) {
    return !category->kind || category->kind->collider.x == 0;
}
