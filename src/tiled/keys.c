// Tiled's properties as the keys of a level.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>
#include <string.h>

static void warn_of_unknown(Keys keys, Node property, const char *key, const Fields *members) {
    if (keys.is_quiet || keys.are_defaults)
        return;
    const char *names[MAX_FIELDS + 1];
    for (int i = 0; i <= members->count; i++)
        names[i] = members->items[i].key;
    const int nearest = text_nearest_name(key, names);
    // A map's own properties are mostly another game's.
    if (nearest >= 0 && (keys.category || abs((int)(strlen(key) - strlen(names[nearest]))) <= 1))
        node_warn(property, "the property \"%.60s\" is left out; did you mean \"%s\"?",
                  property_name(property), names[nearest]);
    else if (keys.category)
        node_warn(property,
                  "the property \"%.60s\" is none of its category's keys, so it is left out",
                  property_name(property));
    else if (field_find(LEVEL_FIELD.members, key) && !name_has_word(key, "scene zoom seed layer"))
        node_warn(property, "a map cannot give \"%.60s\"; make it a part of a level that does",
                  key);
}

static bool has_type(Node property, const char *type) {
    return strcmp(node_text(property, "type"), type) == 0;
}

// A map spells it one way, and a project the other.
static const char *custom_type_of(Node property) {
    return node_text(property,
                     *node_text(property, "propertytype") ? "propertytype" : "propertyType");
}

const Marker *marker_referred_to(Map *map, Node property) {
    double id = 0;
    if (has_type(property, "object") && property_number(property, &id) && id != 0 &&
        map_afford(map, property, map->markers.count / WORK_OF_A_SHAPE))
        ARRAY_EACH (const Marker, marker, &map->markers)
            if (marker->id == id)
                return marker;
    return NULL;
}

// An object stands for its place, its rectangle, or the flag that it gives.
static cJSON *value_of_reference(Map *map, Node property, const Field *field) {
    const Marker *marker = marker_referred_to(map, property);
    double id = 0;
    if (marker && (field->type == FIELD_TARGET || field->type == FIELD_POINT))
        return json_pair(aabb_center(marker->bounds).x, aabb_center(marker->bounds).y);
    if (marker && field->members == RECT_FIELD.members) {
        const Shape rect = shape_of_rect(marker->bounds);
        return shape_to_json(&rect, false);
    }
    const bool takes_flag = field->type == FIELD_FLAG || field->type == FIELD_ITEM ||
                            field->type == FIELD_FLAGS || field->type == FIELD_CONDITION;
    if (marker && *marker->flag && takes_flag)
        return cJSON_CreateString(marker->flag);
    if (!property_number(property, &id) || id != 0)
        node_warn(property, "the property \"%s\" is left out, since %s", field->key,
                  !marker      ? "no object has that id"
                  : takes_flag ? "the object that it refers to gives no item"
                               : "it cannot refer to an object");
    return NULL;
}

static cJSON *value_of_text(Map *map, Node property, const Field *field) {
    double index = 0;
    const cJSON *named = has_type(property, "int") && property_number(property, &index)
                             ? class_enum_value(map, custom_type_of(property), index)
                             : NULL;
    const cJSON *given = named && field->type != FIELD_INT ? named : property_value_of(property);
    Buffer text = {0};
    if (given)
        field_add_text(&(Field){.type = FIELD_TEXT}, given, &text);
    if (field->type == FIELD_COLOR && text.size == strlen("#aarrggbb") && text.data[0] == '#') {
        buffer_drop_front(&text, 2);
        text.data[0] = '#';
    }
    cJSON *value = text.size ? field_from_text(field, text.data) : NULL;
    if (!value && text.size) {
        buffer_truncate(&text, 0);
        field_add_usage(field, &text);
        node_warn(property, "the property \"%s\" is left out, since it must be %s", field->key,
                  text.data);
    }
    buffer_free(&text);
    return value;
}

static void add_properties(Keys keys, cJSON *object, const Field *holder, Node first);

static bool has_keys(const Field *field) {
    return field->type == FIELD_RECORD || field->type == FIELD_TRAITS;
}

static bool is_a_class(Node property) {
    return has_type(property, "class") || node_member(property, "properties").json ||
           cJSON_IsObject(property_value_of(property));
}

static void add_members(Keys keys, cJSON *record, const Field *field, Node property) {
    const cJSON *value = property_value_of(property);
    add_properties(keys, record, field,
                   cJSON_IsObject(value) ? (Node){property.file, value->child}
                                         : node_first(property, "properties"));
    keys.are_defaults = true;
    add_properties(keys, record, field, class_first_default(keys.map, custom_type_of(property)));
}

static cJSON *value_of(Keys keys, Node property, const Field *field);

// In JSON a list is its value, and in XML it has <item>s.
static cJSON *value_of_list(Keys keys, Node property, const Field *field) {
    const cJSON *given = property_value_of(property);
    const bool is_of_flags = field->type == FIELD_FLAGS || field->type == FIELD_CONDITION;
    if (!is_of_flags && field->type != FIELD_LIST) {
        node_warn(property, "the property \"%s\" is left out, since it cannot be a list",
                  field->key);
        return NULL;
    }
    Field item = is_of_flags ? (Field){.type = FIELD_FLAG, .high = MAX_NAME_BYTES} : *field->item;
    item.key = field->key;
    item.shorthand = item.shorthand ? item.shorthand : field->shorthand;
    cJSON *list = cJSON_CreateArray();
    for (Node entry = cJSON_IsArray(given) ? (Node){property.file, given->child}
                                           : node_first(property, "items");
         entry.json && map_afford(keys.map, entry, WORK_OF_A_SHAPE); entry = node_next(entry)) {
        cJSON *value = value_of(keys, entry, &item);
        if (cJSON_IsString(value) && has_keys(&item) && item.shorthand)
            value = json_with(cJSON_CreateObject(), item.shorthand->key, value);
        if (value)
            json_with(list, NULL, value);
    }
    return list;
}

// NULL if it is empty, or after a warning.
static cJSON *value_of(Keys keys, Node property, const Field *field) {
    if (has_type(property, "object"))
        return value_of_reference(keys.map, property, field);
    if (has_type(property, "list") || cJSON_IsArray(property_value_of(property)))
        return value_of_list(keys, property, field);
    if (!has_keys(field) || !is_a_class(property))
        return value_of_text(keys.map, property, field);
    cJSON *record = cJSON_CreateObject();
    add_members(keys, record, field, property);
    return record;
}

static cJSON *record_in(cJSON *object, const char *key) {
    cJSON *record = cJSON_GetObjectItem(object, key);
    return record ? record : cJSON_AddObjectToObject(object, key);
}

// Our own types must give every key a default, though most are better left to the game.
static bool is_our_default(Keys keys, Node property, const Field *field, const Field *holder) {
    cJSON *ours = type_default(field, holder->type == FIELD_OBJECT ? keys.category : NULL);
    double number = 0;
    // In XML all are text.
    const bool is_ours =
        cJSON_Compare(ours, property_value_of(property), true) ||
        (cJSON_IsNumber(ours) && property_number(property, &number) &&
         number == ours->valuedouble) ||
        (cJSON_IsBool(ours) &&
         text_same_name(property_text(property), cJSON_IsTrue(ours) ? "true" : "false"));
    cJSON_Delete(ours);
    return is_ours;
}

// A name such as do.win, and a property that is a class, both give keys within a key. An empty
// value is a null for now, so that no template's takes its place.
static void add_property(Keys keys, cJSON *object, const Field *holder, Node property,
                         const char *name) {
    char key[MAX_NAME_BYTES + 1];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(name, "."), name);
    Fields members;
    field_list_members(holder, keys.category, &members);
    const Field *field = field_find(members.items, key);
    const char *rest = strchr(name, '.');
    if (!cJSON_IsObject(object))
        return;
    if (!field || (rest && !has_keys(field))) {
        warn_of_unknown(keys, property, name, &members);
    } else if (rest) {
        add_property(keys, record_in(object, field->key), field, property, rest + 1);
    } else if (has_keys(field) && is_a_class(property)) {
        add_members(keys, record_in(object, field->key), field, property);
    } else if (!cJSON_HasObjectItem(object, field->key) &&
               !(keys.are_defaults && is_our_default(keys, property, field, holder))) {
        cJSON *value = value_of(keys, property, field);
        json_with(object, field->key, value ? value : cJSON_CreateNull());
    }
}

static void add_properties(Keys keys, cJSON *object, const Field *holder, Node first) {
    for (Node property = first; property.json && map_afford(keys.map, property, WORK_OF_A_SHAPE);
         property = node_next(property))
        add_property(keys, object, holder, property, property_name(property));
}

static void remove_empty(cJSON *container) {
    for (cJSON *member = container->child, *next = NULL; member; member = next) {
        next = member->next;
        remove_empty(member);
        if (cJSON_IsNull(member) || (cJSON_IsObject(member) && !member->child && member->string))
            cJSON_Delete(cJSON_DetachItemViaPointer(container, member));
    }
}

void keys_add(Keys keys, cJSON *object, const Field *field, const Node *nodes, int count,
              const char *class_name) {
    for (int i = 0; i < count; i++)
        add_properties(keys, object, field, node_first(nodes[i], "properties"));
    keys.are_defaults = true;
    add_properties(keys, object, field, class_first_default(keys.map, class_name));
    remove_empty(object);
}
