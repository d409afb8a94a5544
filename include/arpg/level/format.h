// The level format as a table of Fields, from the top of the file down. A category's keys come from
// its kind.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/level/categories.h"
#include <cJSON.h>

enum { MAX_FIELDS = 63, MAX_CHOICES = 127 };

// A table that is filled in on demand. It too ends in a NULL key.
typedef struct Fields {
    Field items[MAX_FIELDS + 1];
    int count;
} Fields;

extern const Field LEVEL_FIELD, OBJECT_FIELD, LEGEND_OBJECT_FIELD, POINT_FIELD, RECT_FIELD;
enum { MAX_SYMBOLS = 250, MAX_TILES = 2048 * 2048, MAX_TINT_COLORS = 94 };
enum { MAX_LEVEL_PARTS = 1000, MAX_PART_DEPTH = 5 };

static inline bool field_holds_values(const Field *field) {
    return field->type >= FIELD_RECORD;
}

// NULL if the table has no such key, in any case.
const Field *field_find(const Field *table, const char *key);
// The keys of a record, an object or traits. The last two need the category.
void field_list_members(const Field *field, const Category *category, Fields *members);
// The names that it can have, ending in NULL; none if it is not a choice.
void field_list_choices(const Field *field, const char *choices[MAX_CHOICES + 1]);

// field_text.c: a key's value as one line that a person types, in the editor's panel or in a Tiled
// property. NULL if the text is no value of that field. What holds other values is typed as JSON.
cJSON *field_from_text(const Field *field, const char *text);
void field_add_text(const Field *field, const cJSON *value, Buffer *text);
// Adds what may be typed, as in "a whole number from 1 to 999".
void field_add_usage(const Field *field, Buffer *text);

// schema.c: the table of keys as a JSON schema, for completion in a text editor.
void schema_write(Buffer *text);
