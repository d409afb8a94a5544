// The order of the importer's steps, and what it refuses.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_tokens.h"

#include <string.h>

enum { MAX_LAYERS = 1000 };
#define LAND_WORDS "ground land island terrain floor grass sand beach dirt path road"

static bool is_key_among(const Buffer *text, JsonToken token, const char *const *keys) {
    char key[16] = "";
    if (token.first == '"' && !token.unclosed && token.end - token.start - 2 < sizeof key)
        memcpy(key, text->data + token.start + 1, token.end - token.start - 2);
    return text_find_name(key, keys) >= 0 && json_token_at(text, token.end).first == ':';
}

// A level stays one, whatever other keys it has.
bool tiled_is_map(const Buffer *text) {
    static const char *const OF_LEVELS[] = {"objects", "terrain", "arpg", NULL};
    static const char *const OF_MAPS[] = {"tilewidth",   "tiledversion", "tilesets", "orientation",
                                          "jsonVersion", "__header__",   NULL};
    JsonToken token = json_token_at(text, 0);
    if (token.first != '{')
        return token.first == '<';
    bool is_map = false;
    for (int depth = 0; token.end > token.start; token = json_token_at(text, token.end)) {
        depth += json_token_opens(token) - json_token_closes(token);
        if (depth == 1 && is_key_among(text, token, OF_LEVELS))
            return false;
        is_map |= depth == 1 && is_key_among(text, token, OF_MAPS);
    }
    return is_map;
}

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

static void explain_objects(const Map *map) {
    if (map->objects_kept || map->objects_left_out)
        buffer_format(
            map->import->notes,
            "objects: %d kept by their class, %d left out as neither solid nor of a category\n",
            map->objects_kept, map->objects_left_out);
}

static void convert(Map *map, Buffer *level) {
    solid_read_names(map);
    tilesets_read(map);
    list_layers(map, &(Layer){.node = map->root});
    tile_layers_measure(map);
    ARRAY_EACH (const Layer, layer, &map->layers)
        object_layer_survey(map, layer);
    // Tiles first, since a collider takes its look from those under it.
    ARRAY_EACH (const Layer, layer, &map->layers)
        if (layer->has_tiles)
            tile_layer_read(map, layer);
    ARRAY_EACH (const Layer, layer, &map->layers)
        object_layer_read(map, layer);
    solid_explain(map);
    if (map_failed(map))
        return;
    explain_objects(map);
    lay_missing_ground(map);
    if (!map->has_link)
        start_add_link(map);
    map_write(map, level);
}

static void map_free(Map *map) {
    for (int i = 0; i < map->files.count; i++)
        map_file_free(map->files.items[i]);
    for (int i = 0; i < map->tilesets.count; i++) {
        Tileset *tileset = map->tilesets.items[i];
        array_free(&tileset->tiles);
        free(tileset);
    }
    ARRAY_EACH (Made, object, &map->objects)
        cJSON_Delete(object->json);
    cJSON_Delete(map->solid_names);
    cJSON_Delete(map->solid_names_met);
    array_free(&map->files);
    array_free(&map->tilesets);
    array_free(&map->uses);
    array_free(&map->layers);
    array_free(&map->reasons);
    array_free(&map->objects);
    free(map->cells);
}

bool tiled_import(const TiledImport *import, const char *path, Buffer *text, Problems *problems) {
    Problems found = {0};
    Map map = {.import = import, .problems = &found, .bytes_read = text->size};
    MapFile *file = map_file_parse(path, text, &found);
    array_push(&map.files, file);
    map.root = (Node){file, file->tree.root};
    if (map.root.json && can_import(&map))
        convert(&map, text);
    const bool imported = !map_failed(&map);
    if (!imported)
        buffer_truncate(import->notes, 0);
    map_free(&map);
    problems_move(problems, &found);
    return imported;
}
