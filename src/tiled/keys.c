// Tiled's properties as the keys of a level.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>
#include <string.h>

static void warn_of_unknown(Node property, const char *key, const Fields *members) {
    const char *keys[MAX_FIELDS + 1];
    for (int i = 0; i <= members->count; i++)
        keys[i] = members->items[i].key;
    const int nearest = text_nearest_name(key, keys);
    if (nearest < 0)
        node_warn(property,
                  "the property \"%.60s\" is none of its category's keys, so it is left out",
                  property_name(property));
    else
        node_warn(property, "the property \"%.60s\" is left out; did you mean \"%s\"?",
                  property_name(property), keys[nearest]);
}

static void add_value(cJSON *object, Node property, const Field *field) {
    const cJSON *given = property_value_of(property);
    Buffer text = {0};
    if (given)
        field_add_text(&(Field){.type = FIELD_TEXT}, given, &text);
    if (field->type == FIELD_COLOR && text.size == strlen("#aarrggbb") && text.data[0] == '#') {
        buffer_drop_front(&text, 2);
        text.data[0] = '#';
    }
    cJSON *value = text.size ? field_from_text(field, text.data) : NULL;
    if (value) {
        json_with(object, field->key, value);
    } else if (text.size) {
        buffer_truncate(&text, 0);
        field_add_usage(field, &text);
        node_warn(property, "the property \"%s\" is left out, since it must be %s", field->key,
                  text.data);
    }
    buffer_free(&text);
}

static cJSON *record_in(cJSON *object, const char *key) {
    cJSON *record = cJSON_GetObjectItem(object, key);
    return record ? record : cJSON_AddObjectToObject(object, key);
}

// A name such as do.win, and a property that is a class, both give keys within a key.
static void add_property(cJSON *object, Node property, const char *name, const Field *holder,
                         const Category *category) {
    char key[MAX_NAME_BYTES + 1];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(name, "."), name);
    Fields members;
    field_list_members(holder, category, &members);
    const Field *field = field_find(members.items, key);
    const bool has_keys = field && (field->type == FIELD_RECORD || field->type == FIELD_TRAITS);
    const char *rest = strchr(name, '.');
    Node member = node_first(property, "properties");
    if (!member.json && cJSON_IsObject(property_value_of(property)))
        member.json = property_value_of(property)->child;

    if (!field || (rest && !has_keys)) {
        if (category) // a map's own properties are mostly another game's
            warn_of_unknown(property, name, &members);
    } else if (rest) {
        add_property(record_in(object, field->key), property, rest + 1, field, category);
    } else if (has_keys && member.json) {
        for (; member.json; member = node_next(member))
            add_property(record_in(object, field->key), member, property_name(member), field,
                         category);
    } else if (cJSON_IsObject(object) && !cJSON_HasObjectItem(object, field->key)) {
        add_value(object, property, field);
    }
}

void keys_add(Map *map, cJSON *object, Node node, const Field *field, const Category *category) {
    for (Node property = node_first(node, "properties");
         property.json && map_afford(map, node, WORK_OF_A_SHAPE); property = node_next(property))
        add_property(object, property, property_name(property), field, category);
}
