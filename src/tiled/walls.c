// Adds objects and solid shapes to the level, and notes which cells they take.
#include "tiled/map.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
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
    map->project->points += shape->points.count;
    const Aabb limits = {{-MAX_COORDINATE, -MAX_COORDINATE}, {MAX_COORDINATE, MAX_COORDINATE}};
    if (!aabb_holds(limits, shape_bounds(shape)))
        return node_fail(node, "this is too far away: the limit is %.0f tiles", MAX_COORDINATE);
    if (++map->project->objects > MAX_MADE_OBJECTS)
        return PAST_A_LIMIT(map->project, node,
                            "too many objects and collision shapes: the limit is %d",
                            MAX_MADE_OBJECTS);
    return map->project->points <= MAX_POINTS ||
           PAST_A_LIMIT(map->project, node, "too many corners of polygons: the limit is %d",
                        MAX_POINTS);
}

static void block(Map *map, Vec point) {
    MapCell *cell = map_cell_at(map, point);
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

static bool is_whole(Vec point) {
    return vec_distance(point, (Vec){round(point.x), round(point.y)}) < MIN_WALL_UNITS &&
           vec_length(point) < MAX_COORDINATE;
}

// The cells that it covers exactly; none unless they are all on the map.
static Rect cells_covered(const Map *map, const Shape *shape) {
    const Aabb bounds = shape_bounds(shape);
    if (shape->kind != SHAPE_RECT || !is_whole(bounds.min) || !is_whole(bounds.max))
        return (Rect){0};
    const Rect cells = {(int)round(bounds.min.x), (int)round(bounds.min.y),
                        (int)round(shape->size.x), (int)round(shape->size.y)};
    return map_cell(map, cells.x, cells.y) &&
                   map_cell(map, cells.x + cells.width - 1, cells.y + cells.height - 1)
               ? cells
               : (Rect){0};
}

// Many games draw a wall with tiles, and its collider over them.
static Look look_under(const Map *map, const Shape *shape) {
    const Aabb bounds = shape_bounds(shape);
    const MapCell *middle = map_cell_at(map, aabb_center(bounds));
    if (middle && middle->obstacle)
        return middle->obstacle;
    // One collider may hold a house and the tree beside it.
    for (int quarter = 1; quarter < 4; quarter++) {
        const MapCell *cell =
            map_cell_at(map, vec_add(bounds.min, vec_scale(aabb_size(bounds), quarter / 4.0)));
        if (!cell || !cell->has_color || look_of_color(cell->color, true, false) != LOOK_TREE)
            return LOOK_WALL;
    }
    return LOOK_TREE;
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
    map->project->reasons.items[reason].shapes++;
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

cJSON *map_add_ours(Map *map, Node node, const Category *category, const char *name, Shape *shape) {
    cJSON *json = json_with(cJSON_CreateObject(), "category", cJSON_CreateString(category->name));
    if (*name)
        json_with(json, "name", cJSON_CreateString(name));
    fit_shape(shape, category);
    if (category->kind == &LINK_KIND)
        map->link = map->objects.count;
    if (map_add_object(map, node, json, shape) && category->kind == &WALL_KIND &&
        category->look != LOOK_DOOR)
        walls_block(map, node, shape);
    map->project->objects_kept++;
    return json;
}

// One that fills whole cells is terrain, which merges with its neighbours.
static void add_part_of_tile(Map *map, Node node, Shape shape, Look look, int reason) {
    const Rect cells = cells_covered(map, &shape);
    const int count = cells.width * cells.height;
    if (!count)
        walls_add(map, node, &shape, look, reason);
    for (int i = 0; i < count && map_afford(map, node, 1); i++)
        walls_fill_cell(map, map_cell(map, cells.x + i % cells.width, cells.y + i / cells.width),
                        look, reason);
    shape_free(&shape);
}

void walls_fill_cell(Map *map, MapCell *cell, Look look, int reason) {
    map->project->reasons.items[reason].tiles++;
    cell->wall = cell->blocked = true;
    cell->reason = (uint8_t)reason;
    if (usual_tile(look, true))
        cell->obstacle = (uint8_t)look;
}

Verdict walls_judge_tile(Map *map, const PlacedTile *tile, Verdict place) {
    const Verdict verdict = solid_first(place, tile->tile.verdict);
    if (verdict.solidity >= SOLIDITY_SOLID || map->project->solid_names ||
        !tile->tile.first_shape.json)
        return verdict;
    return (Verdict){SOLIDITY_SOLID, reason_add(map->project, "the tiles' collision shapes", "")};
}

void walls_add_tile(Map *map, Node node, const PlacedTile *tile, Aabb box, Transform to_units,
                    Look look, int reason) {
    Node part = tile->tile.first_shape;
    if (!part.json)
        add_part_of_tile(map, node, shape_of_box(box, to_units), look, reason);
    for (; part.json && map_afford(map, node, WORK_OF_A_SHAPE / 8) && !map_failed(map);
         part = node_next(part))
        add_part_of_tile(map, node,
                         object_shape(&(MapObject){.own = part},
                                      transform_then(transform_of_tile(tile, box), to_units)),
                         look, reason);
}
