// Tile layers become the terrain.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/game/level.h"
#include "arpg/level/usual_tiles.h"

#define MARKING_WORDS "collision collide collider meta walkable" // such a layer is no picture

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
    else if ((map->project->tiles += (int)(size.x * size.y)) > MAX_TILES)
        PAST_A_LIMIT(map->project, map->root,
                     "the maps have too many tiles together: the limit is %d", MAX_TILES);
    if (map_failed(map))
        return;
    map->area = (Rect){(int)all.min.x, (int)all.min.y, (int)size.x, (int)size.y};
}

static void paint(MapCell *cell, Look look, bool is_land) {
    cell->drawn = true;
    if (is_land && !cell->wall && cell->obstacle == LOOK_WATER)
        cell->obstacle = NO_LOOK;
    if (usual_tile(look, true))
        cell->obstacle = (uint8_t)look;
    else if (look != NO_LOOK) {
        cell->ground = (uint8_t)look;
        cell->obstacle = cell->wall ? cell->obstacle : NO_LOOK;
    }
}

// Where only a name made the water solid, a name lets land or a bridge cover it.
static void cover_water(Map *map, MapCell *cell) {
    if (!cell->wall || cell->obstacle != LOOK_WATER || map->names_solids ||
        map->project->solid_names)
        return;
    map->project->reasons.items[cell->reason].tiles--;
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

// What a layer's tiles of one gid do. Finding out takes far longer than doing it.
typedef struct Stamp {
    uint32_t gid;
    PlacedTile tile;
    Look look;
    Swatch swatch;
    Look look_by_color;
    Verdict verdict;
    bool is_solid;
    bool is_big; // it reaches into other cells
} Stamp;

static Stamp stamp_of(Map *map, const Layer *layer, uint32_t gid, bool is_picture) {
    Stamp stamp = {gid, .tile = tileset_find(map->uses.items, map->uses.count, gid)};
    const PlacedTile *tile = &stamp.tile;
    stamp.verdict = walls_judge_tile(map, tile, layer->verdict);
    stamp.is_solid = solid_counts(map, stamp.verdict);
    stamp.swatch = is_picture ? tile_swatch(map, tile) : (Swatch){0};
    stamp.look = tile->tile.look ? tile->tile.look : layer->look;
    if (stamp.swatch.covers)
        stamp.look_by_color = look_of_color(stamp.swatch.color, stamp.is_solid,
                                            node_member(tile->tile.node, "animation").json);
    if (!tile->tileset)
        return stamp;
    // A tileset's name is the vaguest sign of all.
    stamp.look = stamp.look || stamp.look_by_color ? stamp.look : tile->tileset->look;
    const Vec size = aabb_size(picture_of(map, tile, (Aabb){{0, 0}, map->tile_size}));
    stamp.is_big = size.x > map->tile_size.x || size.y > map->tile_size.y;
    return stamp;
}

static void add_as_object(Map *map, const Layer *layer, const PlacedTile *tile, Aabb box) {
    const Node node = tile->tile.node;
    Shape shape = shape_of_box(picture_of(map, tile, box), transform_of_map(map, layer->offset));
    if (map_afford(map, layer->node, WORK_OF_A_SHAPE))
        keys_add((Keys){map, .category = tile->tile.category},
                 map_add_ours(map, layer->node, tile->tile.category, "", &shape), &OBJECT_FIELD,
                 &node, 1, node_class(node));
    shape_free(&shape);
}

static bool add_as_door(Map *map, const Layer *layer, const PlacedTile *tile, Aabb box) {
    Shape shape = shape_of_box(box, transform_of_map(map, layer->offset));
    const bool is_door = door_read(map, &(MapObject){.own = tile->tile.node}, layer, &shape);
    shape_free(&shape);
    return is_door;
}

static void place_tile(Map *map, const Layer *layer, const Stamp *stamp, Vec at, MapCell *cell) {
    const PlacedTile *tile = &stamp->tile;
    const Vec corner = {at.x * map->tile_size.x, at.y * map->tile_size.y};
    const Aabb box = {corner, vec_add(corner, map->tile_size)};
    map->project->tiles_with_closed_sides += tile->tile.has_closed_sides && !stamp->is_solid;
    const bool is_door = tile->tile.may_be_door && add_as_door(map, layer, tile, box);
    if (tile->tile.category && !is_door) {
        cell->drawn = true;
        if (!layer->hidden || !category_is_seen(tile->tile.category))
            add_as_object(map, layer, tile, box);
        return;
    }
    const Look look = stamp->look ? stamp->look : stamp->look_by_color;
    if (!layer->hidden)
        paint(cell, look, layer->is_land);
    if (stamp->swatch.covers || (stamp->swatch.is_known && !cell->has_color)) {
        cell->color = stamp->swatch.color;
        cell->has_color = true;
    }
    if (stamp->look == LOOK_BRIDGE || (layer->is_land && look != LOOK_WATER))
        cover_water(map, cell);
    if (!stamp->is_solid)
        return;
    const bool has_own_box = tile->tile.first_shape.json || stamp->is_big;
    if (has_own_box || layer->offset.x != 0 || layer->offset.y != 0)
        walls_add_tile(map, layer->node, tile, has_own_box ? picture_of(map, tile, box) : box,
                       transform_of_map(map, layer->offset), look, stamp->verdict.reason);
    else
        walls_fill_cell(map, cell, look, stamp->verdict.reason);
}

typedef void TileVisitor(void *context, uint32_t gid, Vec at, MapCell *cell);

static void visit_tiles(Map *map, const Layer *layer, TileVisitor *visit, void *context) {
    const Vec offset = whole_offset(map, layer);
    for (Node part = first_part(map, layer); part.json && !map_failed(map);
         part = next_part(layer, part)) {
        const Aabb area = area_of(map, part);
        const int width = (int)aabb_size(area).x;
        const int count = width * (int)aabb_size(area).y;
        uint32_t *gids =
            map_afford(map, part, count) ? tile_data_read(layer->node, part, count) : NULL;
        for (int i = 0; gids && i < count && !map_failed(map); i++) {
            const int row = i / width;
            const Vec at = vec_add(area.min, (Vec){i % width, row});
            if (gids[i] & GID_MASK)
                visit(context, gids[i], at,
                      map_cell(map, (int)(at.x + offset.x), (int)(at.y + offset.y)));
        }
        free(gids);
    }
}

typedef struct Marks {
    const Map *map;
    bool *marked;
} Marks;

static void mark(void *context, uint32_t gid, Vec at, MapCell *cell) {
    (void)gid, (void)at;
    const Marks *marks = context;
    marks->marked[cell - marks->map->cells] = true;
}

bool *tile_layer_marks(Map *map, const Layer *layer) {
    Marks marks = {map, memory_new((size_t)map->area.width * (size_t)map->area.height, 1)};
    visit_tiles(map, layer, mark, &marks);
    return marks.marked;
}

typedef struct Stamper {
    Map *map;
    const Layer *layer;
    bool is_picture;
    bool has_warned;
    Stamp recent[128]; // by gid
} Stamper;

static void stamp_tile(void *context, uint32_t gid, Vec at, MapCell *cell) {
    Stamper *stamper = context;
    const Layer *layer = stamper->layer;
    Stamp *stamp = &stamper->recent[gid % COUNT_OF(stamper->recent)];
    if (stamp->gid != gid)
        *stamp = stamp_of(stamper->map, layer, gid, stamper->is_picture);
    const Category *category = stamp->tile.tile.category;
    if (category && layer->hidden && category_is_seen(category) && !stamper->has_warned) {
        node_warn(layer->node, "this layer is hidden, so its %s is left out", category->name);
        stamper->has_warned = true;
    }
    place_tile(stamper->map, layer, stamp, at, cell);
}

static void fill_unmarked(Map *map, const Layer *layer) {
    bool *marked = tile_layer_marks(map, layer);
    const int reason =
        reason_add(map->project, "all but the layer", node_text(layer->node, "name"));
    for (int i = 0; i < map->area.width * map->area.height; i++)
        if (!marked[i])
            walls_fill_cell(map, &map->cells[i], NO_LOOK, reason);
    free(marked);
}

void tile_layer_read(Map *map, const Layer *layer) {
    Stamper stamper = {map, layer,
                       .is_picture = !layer->hidden &&
                                     node_number(layer->node, "opacity", 1) > 0.5 &&
                                     !name_has_word(node_text(layer->node, "name"), MARKING_WORDS)};
    visit_tiles(map, layer, stamp_tile, &stamper);
    if (layer->is_inverted)
        fill_unmarked(map, layer);
}
