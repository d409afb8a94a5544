// The level format as a table: every key, with its type, its limits and its meaning. The reader,
// the editor's panel and the JSON schema all go by it. A category's keys come from its kind.
#pragma once

#include "arpg/level/categories.h"

enum { MAX_NAME_BYTES = 255, MAX_TEXT_BYTES = 4000, MAX_FIELDS = 63, MAX_CHOICES = 127 };

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_INT,    // from `low` to `high`
    FIELD_REAL,   // likewise
    FIELD_TEXT,   // of up to `high` bytes
    FIELD_CHOICE, // one of `names`
    FIELD_PATHFINDER,
    FIELD_CATEGORY, // a name, or an index into the level's `categories`
    FIELD_GLYPH,
    FIELD_COLOR,
    FIELD_CONDITION, // one requirement, or a list of up to `high`
    FIELD_FLAGS,     // the same, with none negated
    FIELD_POINT,
    FIELD_TARGET, // a point, or an object's name
    FIELD_FALSE,
    FIELD_IGNORED, // any value
    // The rest hold other values.
    FIELD_RECORD, // has the keys of `members`
    FIELD_OBJECT, // has those, and the keys of its category
    FIELD_TRAITS, // has those keys of the category round it that are among `names`
    FIELD_LIST,   // of up to `high` of `item`
    FIELD_MAP,    // likewise, under keys of the author's own
} FieldType;

// One key, or the items of a list. A NULL key ends a table.
typedef struct Field {
    const char *key;
    FieldType type;
    const char *about;
    double low, high;
    int format; // the first that has it; 0 is upstream's, or that of what holds it
    bool required;
    const char *const *names;
    const struct Field *members;
    const struct Field *item;
    const char *noun; // what such a record is called
    // Text may stand for all of it, and is then this member of it, or of its one item.
    const struct Field *shorthand;
} Field;

// A table that is filled in on demand. It too ends in a NULL key.
typedef struct Fields {
    Field items[MAX_FIELDS + 1];
    int count;
} Fields;

extern const Field LEVEL_FIELD, OBJECT_FIELD, LEGEND_OBJECT_FIELD, EFFECT_FIELD, DIALOG_FIELD,
    ATTACKS_FIELD, MINION_FIELD, PHASES_FIELD, POINT_FIELD, RECT_FIELD;
enum { MAX_REQUIREMENTS = 32, MAX_PAGES = 256, MAX_SYMBOLS = 250, MAX_TILES = 2048 * 2048 };

static inline bool field_holds_values(const Field *field) {
    return field->type >= FIELD_RECORD;
}

// NULL if the table has no such key, in any case.
const Field *field_find(const Field *table, const char *key);
// The keys of a record, an object or traits. The last two need the category.
void field_list_members(const Field *field, const Category *category, Fields *members);
// The names that it can have, ending in NULL; none if it is not a choice.
void field_list_choices(const Field *field, const char *choices[MAX_CHOICES + 1]);
