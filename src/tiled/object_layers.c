// Objects become ours if their class is a category, and otherwise walls if they are solid.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include "arpg/parse/json_values.h"

#include <string.h>

static uint32_t gid_of(Node node) {
    return (uint32_t)real_max(0, node_number(node, "gid", 0));
}

static MapObject open_object(Map *map, Node node) {
    MapObject object = {.own = node, .base = {node.file, NULL}};
    const Node template = *node_text(node, "template") && map_afford(map, node, map->files.count)
                              ? map_open_file(map, node, "template", "template")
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

static const char *class_of(const MapObject *object) {
    return first_text(node_class(object->own),
                      first_text(node_class(object->base), node_class(object->tile.tile.node)));
}

static const char *name_of(const MapObject *object) {
    return first_text(node_text(object->own, "name"), node_text(object->base, "name"));
}

static Verdict judge(Map *map, const MapObject *object, const Layer *layer) {
    const Verdict own = solid_judge(map, object->own, "object");
    Verdict verdict = solid_first(own, solid_judge(map, object->base, "object"));
    // An instance can switch off what its template, its tile or its layer says.
    if (own.solidity == SOLIDITY_UNSAID && solid_is_denied(map, object->own))
        return (Verdict){SOLIDITY_OPEN, 0};
    if (!solid_is_marker(class_of(object)) && !solid_is_marker(name_of(object)))
        verdict = solid_first(verdict, layer->verdict);
    return walls_judge_tile(map, &object->tile, verdict);
}

// Many maps have a "crate" that is only a wall, so the newer categories must be spelt exactly.
static const Category *category_of(const MapObject *object) {
    const Category *category = category_named(class_of(object));
    return category && (category->format < 3 || strcmp(category->name, class_of(object)) == 0)
               ? category
               : NULL;
}

void object_layer_survey(Map *map, const Layer *layer) {
    for (Node node = node_first(layer->node, "objects"); node.json && !map_failed(map);
         node = node_next(node)) {
        const MapObject object = open_object(map, node);
        if (!category_of(&object))
            judge(map, &object, layer);
    }
}

// An actor stands in the middle of its shape, or at the start of its route.
static void fit_shape(Shape *shape, const Category *category) {
    const bool is_line = shape->kind == SHAPE_POLYLINE;
    const bool is_route = shape->points.count &&
                          vec_distance(shape->points.items[0], *array_last(&shape->points)) > 0;
    Shape fitted = shape_of_rect(shape_bounds(shape));
    if (!category_has_size(category))
        fitted = (Shape){SHAPE_AT, .center = is_route ? shape->points.items[0] : fitted.center};
    else if (!is_line || category->kind == &WALL_KIND)
        return;
    shape_free(shape);
    *shape = fitted;
}

static void add_ours(Map *map, const MapObject *object, const Category *category, Shape *shape) {
    cJSON *json = json_with(cJSON_CreateObject(), "category", cJSON_CreateString(category->name));
    if (*name_of(object))
        json_with(json, "name", cJSON_CreateString(name_of(object)));
    fit_shape(shape, category);
    if (map_add_object(map, object->own, json, shape) && category->kind == &WALL_KIND &&
        category->look != LOOK_DOOR)
        walls_block(map, object->own, shape);
    const Node sources[] = {object->own, object->base, object->tile.tile.node};
    for (int i = 0; i < COUNT_OF(sources); i++)
        keys_add(map, json, sources[i], &OBJECT_FIELD, category);
    map->has_link |= category->kind == &LINK_KIND;
    map->objects_kept++;
}

static Look look_of(const MapObject *object, const Layer *layer) {
    const Look looks[] = {look_of_name(class_of(object)), look_of_name(name_of(object)),
                          object->tile.tile.look};
    for (int i = 0; i < COUNT_OF(looks); i++)
        if (looks[i] != NO_LOOK)
            return looks[i];
    return layer->look;
}

static void read_object(Map *map, const MapObject *object, const Layer *layer) {
    const Transform to_units = transform_of_map(map, layer->offset);
    const Category *category = category_of(object);
    const Verdict verdict = category ? (Verdict){0} : judge(map, object, layer);
    if (!category && !solid_counts(map, verdict)) {
        map->objects_left_out++;
        return;
    }
    Shape shape = object_shape(object, to_units);
    if (category) {
        add_ours(map, object, category, &shape);
    } else if (tile_first_shape(&object->tile).json) {
        Aabb box;
        const Transform placed = transform_then(object_transform(object, &box), to_units);
        walls_add_tile(map, object->own, &object->tile, box, placed, look_of(object, layer),
                       verdict.reason);
    } else {
        walls_add(map, object->own, &shape, look_of(object, layer), verdict.reason);
    }
    shape_free(&shape);
}

void object_layer_read(Map *map, const Layer *layer) {
    for (Node node = node_first(layer->node, "objects"); node.json && !map_failed(map);
         node = node_next(node)) {
        const MapObject object = open_object(map, node);
        read_object(map, &object, layer);
    }
}
