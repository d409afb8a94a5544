#include "arpg/level/format.h"

#include "arpg/base/text.h"
#include "arpg/level/shape.h"
#include "arpg/parse/json_values.h"
#include "arpg/tui/cell.h"
#include <stdio.h>

#define COUNTED_FLAG "[^!*][^*]*(\\*[1-9][0-9]{0,3})?$"

static cJSON *describe(cJSON *definitions, const Field *field, const Category *category);

static cJSON *of_type(const char *type) {
    return json_with(cJSON_CreateObject(), "type", cJSON_CreateString(type));
}

static cJSON *one_key(const char *key, cJSON *value) {
    return json_with(cJSON_CreateObject(), key, value);
}

static cJSON *either(cJSON *first, cJSON *second) {
    return one_key("anyOf", json_with(json_with(cJSON_CreateArray(), NULL, first), NULL, second));
}

static cJSON *one_of(const char *const *names) {
    cJSON *list = cJSON_CreateArray();
    for (; *names; names++)
        json_with(list, NULL, cJSON_CreateString(*names));
    return one_key("enum", list);
}

static cJSON *needs(const char *key) {
    return one_key("required", cJSON_CreateStringArray(&key, 1));
}

static cJSON *number(const char *type, double low, double high) {
    return json_with(json_with(of_type(type), "minimum", cJSON_CreateNumber(low)), "maximum",
                     cJSON_CreateNumber(high));
}

static cJSON *text_of(double max_bytes) {
    return json_with(of_type("string"), "maxLength", cJSON_CreateNumber(max_bytes));
}

static cJSON *text_like(const char *pattern) {
    return json_with(of_type("string"), "pattern", cJSON_CreateString(pattern));
}

static cJSON *list_of(cJSON *item, double max_items) {
    return json_with(json_with(of_type("array"), "maxItems", cJSON_CreateNumber(max_items)),
                     "items", item);
}

// Takes over the definition, and keeps it unless there is one of that name already.
static cJSON *refer(cJSON *definitions, const char *name, cJSON *definition) {
    if (cJSON_GetObjectItemCaseSensitive(definitions, name))
        cJSON_Delete(definition);
    else
        json_with(definitions, name, definition);
    char path[64];
    snprintf(path, sizeof path, "#/$defs/%s", name);
    return one_key("$ref", cJSON_CreateString(path));
}

static cJSON *property(cJSON *definitions, const Field *field, const Category *category) {
    Buffer about = {0};
    buffer_add_text(&about, field->about);
    if (field->format >= 2)
        buffer_format(&about, " Format %d.", field->format);
    cJSON *schema = json_with(describe(definitions, field, category), "description",
                              cJSON_CreateString(about.data));
    buffer_free(&about);
    return schema;
}

static cJSON *record(cJSON *definitions, const Field *field, const Category *category) {
    Fields members;
    field_list_members(field, category, &members);
    cJSON *schema = of_type("object");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    for (const Field *member = members.items; member->key; member++) {
        json_with(properties, member->key, property(definitions, member, category));
        if (member->required)
            json_with(required, NULL, cJSON_CreateString(member->key));
    }
    json_with(schema, "patternProperties", one_key("^([_$]|comment$)", cJSON_CreateTrue()));
    return json_with(schema, "additionalProperties", cJSON_CreateFalse());
}

// Each category's keys, for an object that names it. Those of an object in the legend are the same
// but for its shape.
static cJSON *object(cJSON *definitions, const Field *field) {
    cJSON *schema = record(definitions, field, NULL);
    cJSON_DeleteItemFromObject(schema, "additionalProperties");
    cJSON *cases = cJSON_AddArrayToObject(schema, "allOf");
    for (const Category *category = CATEGORIES; category->name; category++) {
        cJSON *test =
            one_key("properties",
                    one_key("category", one_key("const", cJSON_CreateString(category->name))));
        cJSON *keys =
            refer(definitions, category->name, record(definitions, &OBJECT_FIELD, category));
        json_with(cases, NULL, json_with(one_key("if", test), "then", keys));
    }
    if (!field_find(field->members, SHAPE_KEYS[0]))
        return json_with(schema, "propertyNames", one_key("not", one_of(SHAPE_KEYS)));
    cJSON *shapes = cJSON_AddArrayToObject(schema, "oneOf");
    for (const char *const *shape = SHAPE_KEYS; *shape; shape++)
        json_with(shapes, NULL, needs(*shape));
    return schema;
}

static cJSON *map(cJSON *definitions, const Field *field) {
    cJSON *schema = json_with(of_type("object"), "maxProperties", cJSON_CreateNumber(field->high));
    if (text_same_name(field->key, "legend"))
        json_with(schema, "propertyNames", text_like("^.$"));
    return json_with(schema, "additionalProperties", describe(definitions, field->item, NULL));
}

static cJSON *point(cJSON *definitions) {
    cJSON *pair = list_of(describe(definitions, POINT_FIELD.members, NULL), 2);
    return refer(definitions, "point",
                 either(json_with(pair, "minItems", cJSON_CreateNumber(2)),
                        record(definitions, &POINT_FIELD, NULL)));
}

static cJSON *requirements(const Field *field, const char *pattern) {
    return either(text_like(pattern), list_of(text_like(pattern), field->high));
}

static cJSON *describe_in_full(cJSON *definitions, const Field *field, const Category *category) {
    const char *names[MAX_CHOICES + 1];
    field_list_choices(field, names);
    switch (field->type) {
    case FIELD_BOOL: return of_type("boolean");
    case FIELD_INT: return number("integer", field->low, field->high);
    case FIELD_REAL: return number("number", field->low, field->high);
    case FIELD_TEXT:
    case FIELD_ITEM:
    case FIELD_SURFACE:
    case FIELD_FLAG: return text_of(field->high);
    case FIELD_CHOICE:
    case FIELD_PATHFINDER:
        return field->names == LOOK_NAMES ? refer(definitions, "look", one_of(names))
                                          : one_of(names);
    case FIELD_CATEGORY:
        return refer(definitions, "category", either(one_of(names), of_type("integer")));
    case FIELD_GLYPH: return text_of(1);
    case FIELD_COLOR:
        return refer(definitions, "color",
                     either(text_like("^#[0-9a-fA-F]{6}$"), one_of(COLOR_NAMES)));
    case FIELD_CONDITION:
        return refer(definitions, "condition", requirements(field, "^!?" COUNTED_FLAG));
    case FIELD_FLAGS: return refer(definitions, "flags", requirements(field, "^" COUNTED_FLAG));
    case FIELD_POINT: return point(definitions);
    case FIELD_TARGET: return either(point(definitions), text_of(MAX_NAME_BYTES));
    case FIELD_FALSE: return one_key("const", cJSON_CreateFalse());
    case FIELD_IGNORED: break;
    case FIELD_RECORD:
    case FIELD_TRAITS: return refer(definitions, field->noun, record(definitions, field, category));
    case FIELD_OBJECT: return refer(definitions, field->noun, object(definitions, field));
    case FIELD_LIST: return list_of(describe(definitions, field->item, category), field->high);
    case FIELD_MAP: return map(definitions, field);
    }
    return cJSON_CreateObject();
}

static cJSON *describe(cJSON *definitions, const Field *field, const Category *category) {
    cJSON *full = describe_in_full(definitions, field, category);
    return field->shorthand ? either(describe(definitions, field->shorthand, category), full)
                            : full;
}

void schema_write(Buffer *text) {
    cJSON *definitions = cJSON_CreateObject();
    cJSON *schema =
        one_key("$schema", cJSON_CreateString("https://json-schema.org/draft/2020-12/schema"));
    json_with(schema, "title", cJSON_CreateString("arpg level"));
    cJSON *dependent = cJSON_AddObjectToObject(schema, "dependentRequired");
    for (const Field *field = LEVEL_FIELD.members; field->key; field++)
        if (field->format)
            json_with(dependent, field->key, cJSON_CreateStringArray((const char *[]){"arpg"}, 1));
    cJSON *parts = cJSON_AddArrayToObject(schema, "allOf");
    json_with(parts, NULL, record(definitions, &LEVEL_FIELD, NULL));
    json_with(parts, NULL, either(needs("objects"), either(needs("terrain"), needs("parts"))));
    json_with(schema, "$defs", definitions);
    json_print(text, schema, 4);
    buffer_add_byte(text, '\n');
    cJSON_Delete(schema);
}
