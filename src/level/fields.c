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

static void add(Fields *members, Field field) {
    assert(members->count < MAX_FIELDS);
    members->items[members->count++] = field;
    members->items[members->count].key = NULL;
}

static void add_category_fields(Fields *members, const Field *holder, const Field *table) {
    for (const Field *field = table; field->key; field++) {
        if (holder->type == FIELD_TRAITS && (text_find_name(field->key, holder->names) < 0 ||
                                             field_find(holder->members, field->key)))
            continue;
        add(members, *field);
        members->items[members->count - 1].format = int_max(field->format, 1); // upstream has none
    }
}

void field_list_members(const Field *field, const Category *category, Fields *members) {
    members->count = 0;
    members->items[0].key = NULL;
    for (const Field *member = field->members; member && member->key; member++)
        add(members, *member);
    if (category && (field->type == FIELD_OBJECT || field->type == FIELD_TRAITS)) {
        category = field->type == FIELD_TRAITS ? category_of_minions() : category;
        add_category_fields(members, field, category_own_fields(category));
        add_category_fields(members, field, category_appearance_fields(category));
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
