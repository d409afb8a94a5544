// Objects become portals if they are doors, ours if their class is a category, and otherwise walls
// if they are solid.
#include "tiled/map.h"

#include <string.h>

#define START_WORDS "player hero start starting spawn spawnpoint startpoint playerstart"
#define START_FILLERS " point position pos location here default the p"

static Verdict judge(Map *map, const MapObject *object, const Layer *layer) {
    const Verdict own = solid_judge(map, object->own, "object");
    Verdict verdict = solid_first(own, solid_judge(map, object->base, "object"));
    // An instance can switch off what its template, its tile or its layer says.
    if (own.solidity == SOLIDITY_UNSAID && solid_is_denied(map, object->own))
        return (Verdict){SOLIDITY_OPEN, 0};
    if (!solid_is_marker(object_class(object)) && !solid_is_marker(object_name(object)))
        verdict = solid_first(verdict, layer->verdict);
    return walls_judge_tile(map, &object->tile, verdict);
}

// A bare "spawn" is as often an enemy's.
static int rank_as_start(const char *name) {
    if (!name_has_word(name, START_WORDS) || !name_has_only(name, START_WORDS START_FILLERS))
        return 0;
    return name_has_only(name, "spawn spawnpoint" START_FILLERS) ? 1 : 2;
}

static int start_rank_of(const MapObject *object, const Layer *layer) {
    const Category *category = object_category(object);
    if (category)
        return category->look == LOOK_PLAYER ? 3 : 0;
    const char *layer_name = node_text(layer->node, "name");
    if (!*object_name(object) && !*object_class(object))
        return rank_as_start(layer_name);
    // Of the class "spawn" and named "goblin", it is the goblin's.
    const int by_class = rank_as_start(object_class(object));
    const int rank = int_max(rank_as_start(object_name(object)),
                             by_class > 1 || !*object_name(object) ? by_class : 0);
    if (rank == 1 && name_has_word(layer_name, "enemy enemies monster mob npc item"))
        return 0;
    return rank ? int_max(rank, rank_as_start(layer_name)) : 0;
}

static const char *flag_given_by(Map *map, const MapObject *object) {
    static const char *const KEYS[] = {"item", "drops", "do.give"};
    for (int i = 0; object_category(object) && i < COUNT_OF(KEYS); i++) {
        const char *flag = property_text(object_property(map, object, KEYS[i]));
        if (*flag && !strpbrk(flag, ",*"))
            return flag;
    }
    return "";
}

void object_layer_survey(Map *map, const Layer *layer) {
    for (Node node = node_first(layer->node, "objects"); node.json && !map_failed(map);
         node = node_next(node)) {
        const MapObject object = object_resolve(map, node);
        Shape shape = object_shape(&object, transform_of_map(map, layer->offset));
        array_push(&map->markers, (Marker){node_number(node, "id", 0), object_name(&object),
                                           flag_given_by(map, &object), shape_bounds(&shape),
                                           start_rank_of(&object, layer)});
        shape_free(&shape);
        if (!object_category(&object))
            judge(map, &object, layer);
    }
}

static Look look_of(const MapObject *object, const Layer *layer) {
    const Look looks[] = {look_of_name(object_class(object)), look_of_name(object_name(object)),
                          object->tile.tile.look};
    for (int i = 0; i < COUNT_OF(looks); i++)
        if (looks[i] != NO_LOOK)
            return looks[i];
    return layer->look;
}

static bool has_an_effect(const MapObject *object) {
    for (Node property = node_first(object->own, "properties"); property.json;
         property = node_next(property))
        if (text_starts_with(property_name(property), "do."))
            return true;
    return false;
}

static void leave_out(Map *map, const MapObject *object) {
    const char *class_name = object_class(object);
    const Category *named = category_named(object_name(object));
    const Category *like = category_like(class_name);
    map->project->objects_left_out++;
    if (like)
        node_warn(object->own, "an object of the class \"%.60s\" is left out; did you mean \"%s\"?",
                  class_name, like->name);
    else if (!*class_name && named && strcmp(named->name, object_name(object)) == 0)
        node_warn(object->own, "this is only named %s, so it is left out; make that its class",
                  named->name);
    else if (has_an_effect(object))
        node_warn(
            object->own,
            "this has a \"do\" but no category, so it is left out; give it a class such as Zone");
}

static void read_wall(Map *map, const MapObject *object, const Layer *layer, const Shape *shape) {
    const Transform to_units = transform_of_map(map, layer->offset);
    const Verdict verdict = judge(map, object, layer);
    if (!solid_counts(map, verdict)) {
        leave_out(map, object);
    } else if (object->tile.tile.first_shape.json) {
        Aabb box;
        const Transform placed = transform_then(object_transform(object, &box), to_units);
        walls_add_tile(map, object->own, &object->tile, box, placed, look_of(object, layer),
                       verdict.reason);
    } else {
        walls_add(map, object->own, shape, look_of(object, layer), verdict.reason);
    }
}

static void read_ours(Map *map, const MapObject *object, const Layer *layer, Shape *shape) {
    const Category *category = object_category(object);
    const bool is_hidden =
        layer->hidden || !node_is_true(object_holder(object, "visible"), "visible", true);
    if (is_hidden && category_is_seen(category)) {
        node_warn(object->own, "this %s is hidden, so it is left out", category->name);
        return;
    }
    object_add_keys((Keys){map, .category = category},
                    map_add_ours(map, object->own, category, object_name(object), shape), object);
}

void object_layer_read(Map *map, const Layer *layer) {
    for (Node node = node_first(layer->node, "objects"); node.json && !map_failed(map);
         node = node_next(node)) {
        const MapObject object = object_resolve(map, node);
        Shape shape = object_shape(&object, transform_of_map(map, layer->offset));
        const bool is_door = door_read(map, &object, layer, &shape);
        if (!is_door && object_category(&object))
            read_ours(map, &object, layer, &shape);
        else if (!is_door)
            read_wall(map, &object, layer, &shape);
        shape_free(&shape);
    }
}
