// A key of the level format, with its type, its limits and its meaning. The reader, the editor's
// panel and the JSON schema all go by tables of these. Each kind has the table of its own keys, and
// level/format.c has the rest.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_NAME_BYTES = 255, MAX_LINE_BYTES = 255, MAX_TEXT_BYTES = 4000, MAX_REQUIREMENTS = 32 };

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_INT,     // from `low` to `high`
    FIELD_REAL,    // likewise
    FIELD_TEXT,    // of up to `high` bytes
    FIELD_ITEM,    // likewise: the name of an item that it gives
    FIELD_FLAG,    // or of a flag that it asks for
    FIELD_SURFACE, // or of one of the level's surfaces
    FIELD_CHOICE,  // one of `names`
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
    FIELD_TRAITS, // has those keys of a soldier that are among `names`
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
    size_t offset; // for a key of a kind: where in the traits its value goes (see level/traits.c)
} Field;

// Parts of a row.
// clang-format off
#define FIELD_NAMES(...) (const char *const[]){__VA_ARGS__, NULL}
#define LIST_ITEM(...) &(const Field){"item", __VA_ARGS__}
#define RECORD_OF(its_noun, table) .noun = (its_noun), .members = (table)
#define STORED_IN(Struct, member) .offset = offsetof(Struct, member)
#define AS_EFFECT RECORD_OF("effect", EFFECT_FIELDS)
// clang-format on

// What several tables hold: the keys of an effect and of a page, and one item of a list of effects,
// of pages, of attacks, of phases, of parts and of drawings.
extern const Field EFFECT_FIELDS[], PAGE_FIELDS[], EFFECT_FIELD, PAGE_FIELD, ATTACK_FIELD,
    PHASE_FIELD, PART_FIELD, DRAWING_FIELD;
// The keys of a soldier that a minion may have.
extern const char *const MINION_KEYS[];
