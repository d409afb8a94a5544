// Our categories as Tiled's custom types, so that its panels offer our keys.
#include "tiled/map.h"

#include "arpg/nav/pathfinder.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>

cJSON *type_default(const Field *field, const Category *category) {
    const void *stored =
        category && category->kind ? (const char *)category->kind->defaults + field->offset : NULL;
    switch (field->type) {
    case FIELD_BOOL: return cJSON_CreateBool(stored && *(const bool *)stored);
    case FIELD_INT: return cJSON_CreateNumber(stored ? real_max(*(const int *)stored, 0) : 0);
    case FIELD_REAL: return cJSON_CreateNumber(stored ? real_max(*(const double *)stored, 0) : 0);
    case FIELD_PATHFINDER: return cJSON_CreateString(PATHFINDERS[0].name);
    default:
        return cJSON_CreateString(
            category && field->names == LOOK_NAMES ? LOOK_NAMES[category->look] : "");
    }
}

static cJSON *with_text(cJSON *object, const char *key, const char *text) {
    return json_with(object, key, cJSON_CreateString(text));
}

static cJSON *add_type(cJSON *types, const char *name, const char *type) {
    cJSON *entry =
        json_with(cJSON_CreateObject(), "id", cJSON_CreateNumber(cJSON_GetArraySize(types) + 1));
    json_with(types, NULL, with_text(with_text(entry, "name", name), "type", type));
    return entry;
}

static void add_enum(cJSON *types, const char *name, const Field *field) {
    const char *choices[MAX_CHOICES + 1];
    field_list_choices(field, choices);
    cJSON *entry = with_text(add_type(types, name, "enum"), "storageType", "string");
    cJSON *values = cJSON_AddArrayToObject(entry, "values");
    for (const char **choice = choices; *choice; choice++)
        json_with(values, NULL, cJSON_CreateString(*choice));
    json_with(entry, "valuesAsFlags", cJSON_CreateFalse());
}

static void add_member(cJSON *members, const char *name, const Field *field,
                       const Category *category) {
    static const char *const TYPES[FIELD_MAP + 1] = {[FIELD_BOOL] = "bool",
                                                     [FIELD_INT] = "int",
                                                     [FIELD_REAL] = "float",
                                                     [FIELD_COLOR] = "color"};
    cJSON *member = with_text(cJSON_CreateObject(), "name", name);
    with_text(member, "type", TYPES[field->type] ? TYPES[field->type] : "string");
    if (field->names == LOOK_NAMES || field->type == FIELD_PATHFINDER)
        with_text(member, "propertyType", field->key);
    json_with(members, NULL, json_with(member, "value", type_default(field, category)));
}

// An effect's keys become do.say, do.give and so on.
static void add_members(cJSON *members, const Field *table, const Category *category) {
    for (const Field *field = table; field->key; field++) {
        if (field->members != EFFECT_FIELDS) {
            add_member(members, field->key, field, category);
            continue;
        }
        for (const Field *inner = EFFECT_FIELDS; inner->key; inner++) {
            char name[MAX_NAME_BYTES];
            snprintf(name, sizeof name, "%s.%s", field->key, inner->key);
            add_member(members, name, inner, NULL);
        }
    }
}

void tiled_write_types(Buffer *text) {
    cJSON *types = cJSON_CreateArray();
    add_enum(types, "look", &(Field){.type = FIELD_CHOICE, .names = LOOK_NAMES});
    add_enum(types, "pathfinder", &(Field){.type = FIELD_PATHFINDER});
    for (const Category *category = CATEGORIES; category->name; category++) {
        cJSON *entry = with_text(add_type(types, category->name, "class"), "color", "#ffa0a0a4");
        json_with(entry, "useAs", cJSON_CreateStringArray((const char *[]){"object", "tile"}, 2));
        cJSON *members = cJSON_AddArrayToObject(entry, "members");
        add_members(members, category_own_fields(category), category);
        add_members(members, category_appearance_fields(category), category);
        // Before version 1.9 an object's class is an "object type", which has these instead.
        json_with(entry, "properties", cJSON_Duplicate(members, true));
    }
    json_print(text, types, 3);
    buffer_add_byte(text, '\n');
    cJSON_Delete(types);
}
