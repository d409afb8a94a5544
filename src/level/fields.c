// Looking things up in the table of keys, and adding a category's keys to it.
#include "arpg/level/format.h"

#include "arpg/base/text.h"
#include "arpg/nav/pathfinder.h"

#include <assert.h>

const Field *field_find(const Field *table, const char *key) {
    for (const Field *field = table; field && field->key; field++)
        if (text_same_name(field->key, key))
            return field;
    return NULL;
}

static Field field_of_type(const Property *property) {
    const double low = property->low;
    const double high = property->high;
    switch (property->type) {
    case PROPERTY_BOOL: break;
    case PROPERTY_INT: return (Field){.type = FIELD_INT, .low = low, .high = high};
    case PROPERTY_REAL: return (Field){.type = FIELD_REAL, .low = low, .high = high};
    case PROPERTY_TEXT: return (Field){.type = FIELD_TEXT, .high = high};
    case PROPERTY_LOOK: return (Field){.type = FIELD_CHOICE, .names = LOOK_NAMES};
    case PROPERTY_GLYPH: return (Field){.type = FIELD_GLYPH};
    case PROPERTY_COLOR: return (Field){.type = FIELD_COLOR};
    case PROPERTY_CONDITION: return (Field){.type = FIELD_CONDITION, .high = MAX_REQUIREMENTS};
    case PROPERTY_EFFECT: return EFFECT_FIELD;
    case PROPERTY_ITEM:
    case PROPERTY_KEY: return (Field){.type = FIELD_TEXT, .high = MAX_NAME_BYTES};
    case PROPERTY_DIALOG: return DIALOG_FIELD;
    case PROPERTY_ATTACKS: return ATTACKS_FIELD;
    case PROPERTY_PATHFINDER: return (Field){.type = FIELD_PATHFINDER};
    case PROPERTY_MINION: return MINION_FIELD;
    case PROPERTY_PHASES: return PHASES_FIELD;
    }
    return (Field){.type = FIELD_BOOL};
}

static void add(Fields *members, Field field) {
    assert(members->count < MAX_FIELDS);
    members->items[members->count++] = field;
    members->items[members->count].key = NULL;
}

static void add_properties(Fields *members, const Field *holder, const Property *properties) {
    for (const Property *property = properties; property->key; property++) {
        if (holder->type == FIELD_TRAITS && (text_find_name(property->key, holder->names) < 0 ||
                                             field_find(holder->members, property->key)))
            continue;
        Field field = field_of_type(property);
        field.key = property->key;
        field.about = property->about;
        field.format = int_max(property->format, 1);
        add(members, field);
    }
}

void field_list_members(const Field *field, const Category *category, Fields *members) {
    members->count = 0;
    members->items[0].key = NULL;
    for (const Field *member = field->members; member && member->key; member++)
        add(members, *member);
    if (category && (field->type == FIELD_OBJECT || field->type == FIELD_TRAITS)) {
        add_properties(members, field, category_own_properties(category));
        add_properties(members, field, category_appearance_properties(category));
    }
}

void field_list_choices(const Field *field, const char *choices[MAX_CHOICES + 1]) {
    _Static_assert((int)LOOK_COUNT <= MAX_CHOICES, "raise MAX_CHOICES");
    int count = 0;
    for (; field->type == FIELD_CHOICE && field->names[count]; count++)
        choices[count] = field->names[count];
    for (; field->type == FIELD_CATEGORY && CATEGORIES[count].name; count++)
        choices[count] = CATEGORIES[count].name;
    choices[count] = NULL;
    if (field->type == FIELD_PATHFINDER)
        pathfinder_list_names(choices);
}
