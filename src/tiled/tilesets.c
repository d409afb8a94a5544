// Tilesets: which tile a gid is, and what its tileset says of it.
#include "tiled/map.h"

#include "arpg/base/text.h"

#include <string.h>

enum { MAX_TERRAIN_NAMES = 256 };

static int compare_ids(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int by_id(const void *a, const void *b) {
    return compare_ids(((const Tile *)a)->id, ((const Tile *)b)->id);
}

static int by_first_gid(const void *a, const void *b) {
    return compare_ids(((const TilesetUse *)a)->first_gid, ((const TilesetUse *)b)->first_gid);
}

static uint32_t id_of(Node node, const char *key) {
    double id = node_number(node, key, 0);
    if (node.json->string) // old JSON has an object by id, not a list
        text_to_real(node.json->string, &id);
    return (uint32_t)real_clamp(id, 0, GID_MASK);
}

// The looks of a list of named terrains, the first at `first`.
static void read_terrains(Node terrain, int first, Look looks[MAX_TERRAIN_NAMES]) {
    for (int i = first; terrain.json && i < MAX_TERRAIN_NAMES; terrain = node_next(terrain))
        looks[i++] = look_of_name(node_text(terrain, "name"));
}

// A tile has a terrain at each corner or edge: a list in JSON, and in XML text with commas.
static Look commonest_look(const cJSON *corners, const Look looks[MAX_TERRAIN_NAMES]) {
    int votes[LOOK_COUNT] = {0};
    for (const cJSON *corner = corners ? corners->child : NULL; corner; corner = corner->next)
        if (corner->valueint >= 0 && corner->valueint < MAX_TERRAIN_NAMES)
            votes[looks[corner->valueint]]++;
    for (const char *text = cJSON_GetStringValue(corners); text; text = strchr(text, ',')) {
        char *end = NULL;
        text += *text == ',';
        const long index = strtol(text, &end, 10);
        if (end > text && index >= 0 && index < MAX_TERRAIN_NAMES)
            votes[looks[index]]++;
    }
    Look best = NO_LOOK;
    votes[NO_LOOK] = 0;
    for (Look look = 0; look < LOOK_COUNT; look++)
        best = votes[look] > votes[best] ? look : best;
    return best;
}

static Look look_of_tile(Node tile, const Look terrains[MAX_TERRAIN_NAMES]) {
    const char *image = node_image(tile);
    const Look looks[] = {look_of_name(node_class(tile)),
                          look_of_name(strrchr(image, '/') ? strrchr(image, '/') : image),
                          commonest_look(node_member(tile, "terrain").json, terrains)};
    return looks[0] ? looks[0] : looks[looks[1] ? 1 : 2];
}

static void read_wang_tiles(Tileset *tileset) {
    for (Node set = node_first(tileset->node, "wangsets"); set.json; set = node_next(set)) {
        Look looks[MAX_TERRAIN_NAMES] = {0};
        read_terrains(node_first(set, "colors"), 1, looks);
        for (Node tile = node_first(set, "wangtiles"); tile.json; tile = node_next(tile))
            array_push(&tileset->tiles,
                       (Tile){id_of(tile, "tileid"),
                              .look = commonest_look(node_member(tile, "wangid").json, looks)});
    }
}

// Several parts of a tileset can speak of one tile.
static void merge_tiles(Tileset *tileset) {
    Tile *tiles = tileset->tiles.items;
    if (!tiles)
        return;
    qsort(tiles, (size_t)tileset->tiles.count, sizeof *tiles, by_id);
    Tile *kept = tiles;
    ARRAY_EACH (const Tile, tile, &tileset->tiles) {
        if (tile->id != kept->id)
            *++kept = *tile;
        // Whatever the order, so that the result does not depend on qsort.
        Tile merged = tile->node.json ? *tile : *kept;
        merged.look = kept->look > tile->look ? kept->look : tile->look;
        merged.verdict = solid_first(kept->verdict, tile->verdict);
        *kept = merged;
    }
    tileset->tiles.count = (int)(kept - tiles) + 1;
}

// Many games have a tile of the class "door" or "Ground" that is only its picture.
static const Category *category_of_tile(Node tile) {
    const Category *category = category_named(node_class(tile));
    const Category *like = category_like(node_class(tile));
    if (like)
        node_warn(tile, "the class \"%.60s\" makes this tile no object; did you mean \"%s\"?",
                  node_class(tile), like->name);
    if (!category || text_same_name(category->name, "Ground"))
        return NULL;
    const bool is_actor = name_has_word(category->name, "soldier link npc");
    return is_actor || strcmp(category->name, node_class(tile)) == 0 ? category : NULL;
}

static Vec size_of_tile(Node node) {
    const Vec sizes[] = {node_pair(node, "width", "height"),
                         node_pair(node, "imagewidth", "imageheight"),
                         node_pair(node_member(node, "image"), "width", "height")};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i].x >= 1 && sizes[i].y >= 1)
            return sizes[i];
    return (Vec){0, 0};
}

static bool mentions_a_map(Node tile) {
    for (Node property = node_first(tile, "properties"); property.json;
         property = node_next(property))
        if (name_has_word(property_name(property), "map mapname destmap") ||
            strstr(property_text(property), ".tm"))
            return true;
    return false;
}

static bool has_closed_sides(Node tile) {
    const char *sides = property_text(property_find(tile, "enter_from"));
    return *sides && !(strstr(sides, "up") && strstr(sides, "down") && strstr(sides, "left") &&
                       strstr(sides, "right"));
}

static void read_tiles(Map *map, Tileset *tileset) {
    Look terrains[MAX_TERRAIN_NAMES] = {0};
    read_terrains(node_first(tileset->node, "terrains"), 0, terrains);
    for (Node tile = node_first(tileset->node, "tiles"); tile.json; tile = node_next(tile))
        array_push(&tileset->tiles,
                   (Tile){id_of(tile, "id"), tile, look_of_tile(tile, terrains),
                          solid_judge(map, tile, "tile"),
                          outline_from(node_first(node_member(tile, "objectgroup"), "objects")),
                          size_of_tile(tile), category_of_tile(tile), mentions_a_map(tile),
                          has_closed_sides(tile)});
    // Before version 1.2, JSON kept the properties apart.
    for (Node own = node_first(tileset->node, "tileproperties"); own.json; own = node_next(own))
        array_push(&tileset->tiles, (Tile){id_of(own, "id"),
                                           .verdict = solid_judge_properties(
                                               map, (Node){own.file, own.json->child}, (Node){0})});
    read_wang_tiles(tileset);
    merge_tiles(tileset);
}

static Tileset *read_tileset(Map *map, Node node) {
    ARRAY_EACH (Tileset *, known, &map->project->tilesets)
        if ((*known)->node.json == node.json)
            return *known;
    Tileset *tileset = memory_new(1, sizeof *tileset);
    const Vec size = node_pair(node, "tilewidth", "tileheight");
    *tileset = (Tileset){node, look_of_name(node_text(node, "name")),
                         .tile_size = size.x >= 1 && size.y >= 1 ? size : map->tile_size};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    array_push(&map->project->tilesets, tileset);
    // Other maps use it too, so what it says is kept apart from what this one does.
    Map blank = {map->project, .root = map->root};
    read_tiles(&blank, tileset);
    tileset->names_solids = blank.names_solids;
    return tileset;
}

TilesetUse tileset_open(Map *map, Node reference) {
    const char *source = node_text(reference, "source");
    // One that is built into Tiled is no file, and has no walls.
    const Node node = *source && !text_starts_with(source, ":/")
                          ? project_open_file(map->project, reference, "source", "tileset")
                          : reference;
    Tileset *tileset = read_tileset(map, node);
    map->names_solids |= tileset->names_solids;
    return (TilesetUse){(uint32_t)real_clamp(node_number(reference, "firstgid", 1), 1, GID_MASK),
                        tileset};
}

void tilesets_read(Map *map) {
    for (Node node = node_first(map->root, "tilesets");
         node.json && map_afford(map, node, map->uses.count); node = node_next(node))
        array_push(&map->uses, tileset_open(map, node));
    if (map->uses.count)
        qsort(map->uses.items, (size_t)map->uses.count, sizeof(TilesetUse), by_first_gid);
}

PlacedTile tileset_find(const TilesetUse *uses, int count, uint32_t gid) {
    int after = 0; // the first that starts above the gid
    while (after < count) {
        const int middle = (after + count) / 2;
        if (uses[middle].first_gid <= (gid & GID_MASK))
            after = middle + 1;
        else
            count = middle;
    }
    if (!after)
        return (PlacedTile){0};
    Tileset *tileset = uses[after - 1].tileset;
    const Tile plain = {.id = (gid & GID_MASK) - uses[after - 1].first_gid};
    const Tile *tile = tileset->tiles.count
                           ? bsearch(&plain, tileset->tiles.items, (size_t)tileset->tiles.count,
                                     sizeof plain, by_id)
                           : NULL;
    return (PlacedTile){tileset, tile ? *tile : plain, gid & ~GID_MASK};
}
