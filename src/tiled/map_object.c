// An object has what it says itself, or else what its template, its tile or its class does.
#include "tiled/map.h"

#include <string.h>

static uint32_t gid_of(Node node) {
    return (uint32_t)real_max(0, node_number(node, "gid", 0));
}

MapObject object_resolve(Map *map, Node node) {
    MapObject object = {.own = node, .base = {node.file, NULL}};
    const Node template =
        *node_text(node, "template") && map_afford(map, node, map->project->files.count)
            ? project_open_file(map->project, node, "template", "template")
            : object.base;
    object.base = node_member(template, "object");
    if (gid_of(node) || !gid_of(object.base)) {
        object.tile = tileset_find(map->uses.items, map->uses.count, gid_of(node));
    } else {
        // A template numbers its tiles by a tileset of its own.
        const TilesetUse use = tileset_open(map, node_member(template, "tileset"));
        object.tile = tileset_find(&use, 1, gid_of(object.base));
    }
    return object;
}

static const char *first_text(const char *own, const char *inherited) {
    return *own ? own : inherited;
}

const char *object_class(const MapObject *object) {
    return first_text(node_class(object->own),
                      first_text(node_class(object->base), node_class(object->tile.tile.node)));
}

const char *object_name(const MapObject *object) {
    return first_text(node_text(object->own, "name"), node_text(object->base, "name"));
}

// Many maps have a "crate" that is only a wall, so the newer categories must be spelt exactly.
const Category *object_category(const MapObject *object) {
    const Category *category = category_named(object_class(object));
    return category && (category->format < 3 || strcmp(category->name, object_class(object)) == 0)
               ? category
               : NULL;
}

Node object_property(Map *map, const MapObject *object, const char *name) {
    const Node holders[] = {object->own, object->base, object->tile.tile.node};
    for (int i = 0; i < COUNT_OF(holders); i++)
        if (property_find(holders[i], name).json)
            return property_find(holders[i], name);
    Node property = class_first_default(map, object_class(object));
    while (property.json && !text_same_name(property_name(property), name))
        property = node_next(property);
    return property;
}

void object_add_keys(Keys keys, cJSON *json, const MapObject *object) {
    const Node holders[] = {object->own, object->base, object->tile.tile.node};
    keys_add(keys, json, &OBJECT_FIELD, holders, COUNT_OF(holders), object_class(object));
}
