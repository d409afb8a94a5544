// Tile layers become the terrain.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/game/level.h"
#include "arpg/level/usual_tiles.h"

// A layer's data is in chunks if the map is infinite, and otherwise in the layer itself.
// A layer's data is in chunks if the map is infinite, and otherwise in the layer itself.
static Node first_part(const Map *map, const Layer *layer) {
    const bool has_chunks =
        node_member(layer->node, "chunks").json || node_is_true(map->root, "infinite", false);
    return has_chunks ? node_first(layer->node, "chunks") : layer->node;
}

static Node next_part(const Layer *layer, Node part) {
    return part.json == layer->node.json ? (Node){part.file, NULL} : node_next(part);
}

// In tiles, before the layer's offset.
static Aabb area_of(const Map *map, Node part) {
    const Vec corner = node_pair(part, "x", "y");
    const Vec size = {node_number(part, "width", node_number(map->root, "width", 0)),
                      node_number(part, "height", node_number(map->root, "height", 0))};
    const Vec whole = {floor(corner.x), floor(corner.y)};
    return (Aabb){whole,
                  vec_add(whole, (Vec){floor(real_max(size.x, 0)), floor(real_max(size.y, 0))})};
}

static Vec whole_offset(const Map *map, const Layer *layer) {
    return (Vec){round(layer->offset.x / map->tile_size.x),
                 round(layer->offset.y / map->tile_size.y)};
}

void tile_layers_measure(Map *map) {
    Aabb all = area_of(map, map->root);
    bool has_any = !node_is_true(map->root, "infinite", false);
    ARRAY_EACH (const Layer, layer, &map->layers)
        for (Node part = first_part(map, layer); layer->has_tiles && part.json;
             part = next_part(layer, part)) {
            const Aabb area = area_of(map, part);
            const Aabb placed = {vec_add(area.min, whole_offset(map, layer)),
                                 vec_add(area.max, whole_offset(map, layer))};
            all = has_any ? aabb_union(all, placed) : placed;
            has_any = true;
        }
    const Vec size = aabb_size(all);
    if (size.x < 1 || size.y < 1)
        node_fail(map->root, "the map has no width or no height");
    else if (size.x * size.y > MAX_TILES || real_max(size.x, size.y) > MAX_WORLD_UNITS)
        node_fail(map->root,
                  "the map is %.0f by %.0f tiles: the limit is %d tiles, and %.0f each way", size.x,
                  size.y, MAX_TILES, MAX_WORLD_UNITS);
    else if (real_max(vec_length(all.min), vec_length(all.max)) > MAX_COORDINATE)
        node_fail(map->root, "its tiles are too far from the origin: the limit is %.0f",
                  MAX_COORDINATE);
    if (map_failed(map))
        return;
    map->area = (Rect){(int)all.min.x, (int)all.min.y, (int)size.x, (int)size.y};
    map->cells = memory_new((size_t)(size.x * size.y), sizeof *map->cells);
}

static void paint(MapCell *cell, Look look) {
    cell->drawn = true;
    if (usual_tile(look, true))
        cell->obstacle = (uint8_t)look;
    else if (look != NO_LOOK) {
        cell->ground = (uint8_t)look;
        cell->obstacle = cell->wall ? cell->obstacle : NO_LOOK;
    }
}

// Where only a name made the water solid, a name lets land or a bridge cover it.
static void cover_water(Map *map, MapCell *cell) {
    if (!cell->wall || cell->obstacle != LOOK_WATER || map->names_solids || map->solid_names)
        return;
    map->reasons.items[cell->reason].tiles--;
    cell->wall = cell->blocked = false;
    cell->obstacle = NO_LOOK;
}

// Tiled stands a tile's picture on the bottom-left of its cell.
static Aabb picture_of(const Map *map, const PlacedTile *tile, Aabb cell) {
    Vec size = tile_pixels(tile);
    size = tile->flips & FLIP_DIAGONAL ? (Vec){size.y, size.x} : size;
    if (text_same_name(node_text(tile->tileset->node, "tilerendersize"), "grid"))
        size = map->tile_size;
    const Vec shift = node_pair(node_member(tile->tileset->node, "tileoffset"), "x", "y");
    const Vec corner = vec_add((Vec){cell.min.x, cell.max.y - size.y}, shift);
    return (Aabb){corner, vec_add(corner, size)};
}

static void place_tile(Map *map, const Layer *layer, uint32_t gid, Vec at) {
    const PlacedTile tile = tileset_find(map->uses.items, map->uses.count, gid);
    const Vec shifted = vec_add(at, whole_offset(map, layer));
    MapCell *cell = map_cell(map, (int)shifted.x, (int)shifted.y);
    Look look = tile.tile.look ? tile.tile.look : layer->look;
    look = look || !tile.tileset ? look : tile.tileset->look;
    if (!layer->hidden)
        paint(cell, look);
    if (look == LOOK_BRIDGE || (layer->is_land && look != LOOK_WATER))
        cover_water(map, cell);

    const Verdict verdict = walls_judge_tile(map, &tile, layer->verdict);
    if (!solid_counts(map, verdict))
        return;
    const Vec corner = {at.x * map->tile_size.x, at.y * map->tile_size.y};
    const Aabb box = {corner, vec_add(corner, map->tile_size)};
    if (tile_first_shape(&tile).json || layer->offset.x != 0 || layer->offset.y != 0)
        walls_add_tile(map, layer->node, &tile,
                       tile.tileset && tile_first_shape(&tile).json ? picture_of(map, &tile, box)
                                                                    : box,
                       transform_of_map(map, layer->offset), look, verdict.reason);
    else
        walls_fill_cell(map, cell, look, verdict.reason);
}

void tile_layer_read(Map *map, const Layer *layer) {
    for (Node part = first_part(map, layer); part.json && !map_failed(map);
         part = next_part(layer, part)) {
        const Aabb area = area_of(map, part);
        const int width = (int)aabb_size(area).x;
        const int count = width * (int)aabb_size(area).y;
        uint32_t *gids =
            map_afford(map, part, count) ? tile_data_read(layer->node, part, count) : NULL;
        for (int i = 0; gids && i < count && !map_failed(map); i++) {
            const int row = i / width;
            if (gids[i] & GID_MASK)
                place_tile(map, layer, gids[i], vec_add(area.min, (Vec){i % width, row}));
        }
        free(gids);
    }
}
