// The categories that a level's objects can have, and what each becomes.
#pragma once

#include "arpg/game/level.h"

enum { MAX_KNOWN_CATEGORIES = 32 };

typedef struct Category {
    const char *name;
    const Kind *kind; // NULL for scenery
    Look look;
    bool extension; // known only to levels with "arpg"
    SceneryKind scenery;
    const Property *scenery_properties;
} Category;

// A NULL name ends the table. The first is the plain wall.
extern const Category CATEGORIES[];

// A category's keys are those of these two tables.
const Property *category_appearance_properties(const Category *category);
const Property *category_own_properties(const Category *category);
