// The order of the steps for one map, and what is refused.
#include "tiled/map.h"

#include <string.h>

enum { MAX_LAYERS = 1000 };
#define LAND_WORDS "ground land island terrain floor grass sand beach dirt path road"

static bool can_import(Map *map) {
    const Node root = map->root;
    const char *type = node_text(root, "type");
    const char *orientation = node_text(root, "orientation");
    if (node_member(root, "jsonVersion").json || node_member(root, "__header__").json)
        return node_fail(
            root,
            "this is an LDtk file, and only Tiled's maps can be read; have LDtk save a Tiled copy");
    if (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0)
        return node_fail(root, "this is a %s, not a map; give the map that uses it", type);
    if (node_member(root, "propertyTypes").json || node_member(root, "folders").json)
        return node_fail(root, "this is a project, not a map; give one of its maps, or a .world");
    if (*type && strcmp(type, "map") != 0)
        return node_fail(root, "this is neither a level nor a map of Tiled's");
    if (*orientation && strcmp(orientation, "orthogonal") != 0)
        return node_fail(root, "this map is %.30s, and only orthogonal maps can be read",
                         orientation);
    map->tile_size = node_pair(root, "tilewidth", "tileheight");
    return (map->tile_size.x >= 1 && map->tile_size.y >= 1) ||
           node_fail(root, "the map needs a tilewidth and a tileheight of 1 or more");
}

// A group hands all that it says down to its layers.
static void list_layers(Map *map, const Layer *group) {
    for (Node node = node_first(group->node, "layers"); node.json && !map_failed(map);
         node = node_next(node)) {
        const char *type = node_text(node, "type");
        const Look look = look_of_name(node_text(node, "name"));
        const Layer layer = {
            .node = node,
            .offset = vec_add(group->offset, node_pair(node, "offsetx", "offsety")),
            .verdict = solid_first(solid_judge(map, node, "layer"), group->verdict),
            .look = look ? look : group->look,
            .hidden = group->hidden || !node_is_true(node, "visible", true),
            .has_tiles = strcmp(type, "tilelayer") == 0,
            .is_land = name_has_word(node_text(node, "name"), LAND_WORDS),
        };
        if (map->layers.count == MAX_LAYERS)
            node_fail(node, "too many layers: the limit is %d", MAX_LAYERS);
        else if (layer.has_tiles || strcmp(type, "objectgroup") == 0)
            array_push(&map->layers, layer);
        else
            list_layers(map, &layer);
    }
}

// A map of walls or objects alone gets ground under all of it.
static void lay_missing_ground(Map *map) {
    const int count = map->area.width * map->area.height;
    for (int i = 0; i < count; i++)
        if (map->cells[i].drawn && !map->cells[i].blocked)
            return;
    for (int i = 0; i < count; i++)
        map->cells[i].drawn = true;
}

Map *map_open(Project *project, Node root) {
    Map *map = memory_new(1, sizeof *map);
    *map = (Map){project, root, .link = NO_OBJECT};
    if (project->maps.count == MAX_LEVEL_PARTS)
        PAST_A_LIMIT(project, root, "too many maps: the limit is %d", MAX_LEVEL_PARTS);
    if (root.json && !map_failed(map) && can_import(map)) {
        tilesets_read(map);
        list_layers(map, &(Layer){.node = root});
        tile_layers_measure(map);
    }
    if (!root.json || map_failed(map)) {
        map_free(map);
        return NULL;
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    array_push(&project->maps, map);
    return map;
}

void map_convert(Map *map) {
    map->cells = memory_new((size_t)map->area.width * (size_t)map->area.height, sizeof *map->cells);
    ARRAY_EACH (const Layer, layer, &map->layers)
        object_layer_survey(map, layer);
    ARRAY_EACH (Layer, layer, &map->layers)
        mask_settle(map, layer);
    // Tiles first, since a collider takes its look from those under it.
    ARRAY_EACH (const Layer, layer, &map->layers)
        if (layer->has_tiles)
            tile_layer_read(map, layer);
    ARRAY_EACH (const Layer, layer, &map->layers)
        object_layer_read(map, layer);
    lay_missing_ground(map);
}

void map_free(Map *map) {
    ARRAY_EACH (Made, object, &map->objects)
        cJSON_Delete(object->json);
    ARRAY_EACH (Door, door, &map->doors)
        free(door->path);
    array_free(&map->uses);
    array_free(&map->layers);
    array_free(&map->markers);
    array_free(&map->objects);
    array_free(&map->doors);
    free(map->cells);
    free(map);
}
