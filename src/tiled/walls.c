// Adds solid shapes to the level, and notes which cells they take.
#include "tiled/map.h"

#include "arpg/game/level.h"
#include "arpg/level/usual_tiles.h"
#include "arpg/parse/json_values.h"

// Together they keep the level within the limit on its JSON's objects and lists.
enum { MAX_MADE_OBJECTS = 140000, MAX_POINTS = 200000 };
static const double MIN_WALL_UNITS = 1e-3;
static const double LINE_STEP_UNITS = 0.25;

bool map_add_object(Map *map, Node node, cJSON *object, const Shape *shape) {
    json_with(object, SHAPE_KEYS[shape->kind], shape_to_json(shape, false));
    array_push(&map->objects, (Made){object, node});
    map->points += shape->points.count;
    const Aabb limits = {{-MAX_COORDINATE, -MAX_COORDINATE}, {MAX_COORDINATE, MAX_COORDINATE}};
    if (!aabb_holds(limits, shape_bounds(shape)))
        return node_fail(node, "this is too far away: the limit is %.0f tiles", MAX_COORDINATE);
    if (map->objects.count > MAX_MADE_OBJECTS)
        return node_fail(node, "too many objects and collision shapes: the limit is %d",
                         MAX_MADE_OBJECTS);
    return map->points <= MAX_POINTS ||
           node_fail(node, "too many corners of polygons: the limit is %d", MAX_POINTS);
}

static void block(Map *map, Vec point) {
    MapCell *cell = map_cell(map, real_floor(point.x), real_floor(point.y));
    if (cell)
        cell->blocked = true;
}

static void block_line(Map *map, Node node, Vec from, Vec to) {
    const int steps = 1 + (int)(vec_distance(from, to) / LINE_STEP_UNITS);
    if (map_afford(map, node, steps))
        for (int i = 0; i <= steps; i++)
            block(map, vec_add(from, vec_scale(vec_sub(to, from), (double)i / steps)));
}

// By how many sides a ray to the right crosses.
static bool encloses(const Vec *points, int count, Vec point) {
    bool inside = false;
    for (int i = 1; i < count; i++) {
        const Vec a = points[i - 1];
        const Vec b = points[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

void walls_block(Map *map, Node node, const Shape *shape) {
    const Obb box = shape_box(shape);
    Vec corners[5];
    obb_corners(&box, corners);
    corners[4] = corners[0];
    const Vec *points = shape->kind == SHAPE_POLYLINE ? shape->points.items : corners;
    const int count = shape->kind == SHAPE_POLYLINE ? shape->points.count : COUNT_OF(corners);
    const bool is_upright = shape->kind == SHAPE_RECT || shape->kind == SHAPE_AT;
    for (int i = 1; i < count && !is_upright; i++)
        block_line(map, node, points[i - 1], points[i]);
    if (count < 2 || vec_distance(points[0], points[count - 1]) > 0)
        return;
    const Aabb bounds = aabb_grow(shape_bounds(shape), (Vec){-MIN_WALL_UNITS, -MIN_WALL_UNITS});
    const Rect area = map->area;
    const int left = int_max(real_floor(bounds.min.x), area.x);
    const int right = int_min(real_floor(bounds.max.x), area.x + area.width - 1);
    const int bottom = int_min(real_floor(bounds.max.y), area.y + area.height - 1);
    for (int y = int_max(real_floor(bounds.min.y), area.y);
         y <= bottom &&
         map_afford(map, node, (int64_t)int_max(right - left, 1) * (is_upright ? 1 : count / 4));
         y++)
        for (int x = left; x <= right; x++)
            if (is_upright || encloses(points, count, (Vec){x + 0.5, y + 0.5}))
                block(map, (Vec){x, y});
}

// The cell that it covers exactly, or NULL.
static MapCell *cell_covered(const Map *map, const Shape *shape) {
    const Vec corner = {floor(shape->center.x), floor(shape->center.y)};
    const Aabb bounds = shape_bounds(shape);
    const bool fits = shape->kind == SHAPE_RECT &&
                      vec_distance(bounds.min, corner) < MIN_WALL_UNITS &&
                      vec_distance(shape->size, (Vec){1, 1}) < MIN_WALL_UNITS &&
                      vec_length(corner) < MAX_COORDINATE;
    return fits ? map_cell(map, (int)corner.x, (int)corner.y) : NULL;
}

// Many games draw a wall with tiles, and its collider over them.
static Look look_under(const Map *map, const Shape *shape) {
    const Vec center = aabb_center(shape_bounds(shape));
    const MapCell *cell = vec_length(center) < MAX_COORDINATE
                              ? map_cell(map, real_floor(center.x), real_floor(center.y))
                              : NULL;
    return cell && cell->obstacle ? cell->obstacle : LOOK_WALL;
}

void walls_add(Map *map, Node node, const Shape *shape, Look look, int reason) {
    const bool is_empty =
        shape->kind == SHAPE_POLYLINE ? shape->points.count < 2 : shape->kind == SHAPE_AT;
    if (is_empty || !map_afford(map, node, WORK_OF_A_SHAPE + shape->points.count) ||
        map_failed(map))
        return;
    const UsualTile *tile =
        usual_tile(usual_tile(look, true) ? look : look_under(map, shape), true);
    cJSON *object = json_with(cJSON_CreateObject(), "category", cJSON_CreateString("Static"));
    if (map_add_object(map, node, object, shape))
        walls_block(map, node, shape);
    if (tile->look != LOOK_WALL)
        json_with(object, "look", cJSON_CreateString(LOOK_NAMES[tile->look]));
    if (tile->is_low)
        json_with(object, "low", cJSON_CreateTrue());
    map->reasons.items[reason].shapes++;
}

// One that fills a cell is terrain, which merges with its neighbours.
static void add_part_of_tile(Map *map, Node node, Shape shape, Look look, int reason) {
    MapCell *cell = cell_covered(map, &shape);
    if (cell)
        walls_fill_cell(map, cell, look, reason);
    else
        walls_add(map, node, &shape, look, reason);
    shape_free(&shape);
}

void walls_fill_cell(Map *map, MapCell *cell, Look look, int reason) {
    map->reasons.items[reason].tiles++;
    cell->wall = cell->blocked = true;
    cell->reason = (uint8_t)reason;
    if (usual_tile(look, true))
        cell->obstacle = (uint8_t)look;
}

Node tile_first_shape(const PlacedTile *tile) {
    return node_first(node_member(tile->tile.node, "objectgroup"), "objects");
}

Verdict walls_judge_tile(Map *map, const PlacedTile *tile, Verdict place) {
    const Verdict verdict = solid_first(place, tile->tile.verdict);
    if (verdict.solidity >= SOLIDITY_SOLID || map->solid_names || !tile_first_shape(tile).json)
        return verdict;
    return (Verdict){SOLIDITY_SOLID, solid_reason(map, "the tiles' collision shapes", "")};
}

void walls_add_tile(Map *map, Node node, const PlacedTile *tile, Aabb box, Transform to_units,
                    Look look, int reason) {
    Node part = tile_first_shape(tile);
    if (!part.json)
        add_part_of_tile(map, node, shape_of_box(box, to_units), look, reason);
    for (; part.json && map_afford(map, node, WORK_OF_A_SHAPE / 8) && !map_failed(map);
         part = node_next(part))
        add_part_of_tile(map, node,
                         object_shape(&(MapObject){.own = part},
                                      transform_then(transform_of_tile(tile, box), to_units)),
                         look, reason);
}
