// From Tiled's shapes, in pixels and turned about a corner, to ours.
#include "tiled/map.h"

#include <string.h>

enum { ELLIPSE_SIDES = 16 };
static const double SAME_UNITS = 1e-4;
static const double DEGREES_A_RADIAN = 57.29577951308232;

static Vec turn(Transform transform, Vec v) {
    return vec_add(vec_scale(transform.x, v.x), vec_scale(transform.y, v.y));
}

static Vec apply(Transform transform, Vec point) {
    return vec_add(turn(transform, point), transform.origin);
}

Transform transform_then(Transform first, Transform second) {
    return (Transform){turn(second, first.x), turn(second, first.y), apply(second, first.origin)};
}

Transform transform_of_map(const Map *map, Vec offset) {
    const Vec scale = {1 / map->tile_size.x, 1 / map->tile_size.y};
    return (Transform){{scale.x, 0}, {0, scale.y}, {offset.x * scale.x, offset.y * scale.y}};
}

Vec tile_pixels(const PlacedTile *tile) {
    return tile->tile.size.x > 0 ? tile->tile.size : tile->tileset->tile_size;
}

// It goes by way of a square of side 1, where flipping is simple. The diagonal flip comes first.
Transform transform_of_tile(const PlacedTile *tile, Aabb box) {
    const Vec pixels = tile_pixels(tile);
    Transform transform = {{1 / pixels.x, 0}, {0, 1 / pixels.y}, {0, 0}};
    if (tile->flips & FLIP_DIAGONAL)
        transform = transform_then(transform, (Transform){{0, 1}, {1, 0}, {0, 0}});
    if (tile->flips & FLIP_ACROSS)
        transform = transform_then(transform, (Transform){{-1, 0}, {0, 1}, {1, 0}});
    if (tile->flips & FLIP_DOWN)
        transform = transform_then(transform, (Transform){{1, 0}, {0, -1}, {0, 1}});
    return transform_then(transform,
                          (Transform){{aabb_size(box).x, 0}, {0, aabb_size(box).y}, box.min});
}

Node object_holder(const MapObject *object, const char *key) {
    return node_member(object->own, key).json || !object->base.json ? object->own : object->base;
}

static double number_of(const MapObject *object, const char *key, double absent) {
    return node_number(object_holder(object, key), key, absent);
}

// How far across and down its picture a tile object's position is.
static Vec anchor_of(const Tileset *tileset) {
    const char *name = node_text(tileset->node, "objectalignment");
    if (!*name || strcmp(name, "unspecified") == 0)
        return (Vec){0, 1};
    return (Vec){0.5 * (1 - !!strstr(name, "left") + !!strstr(name, "right")),
                 0.5 * (1 - !!strstr(name, "top") + !!strstr(name, "bottom"))};
}

Transform object_transform(const MapObject *object, Aabb *box) {
    const PlacedTile *tile = &object->tile;
    const Vec pixels = tile->tileset ? tile_pixels(tile) : (Vec){0, 0};
    Vec size = {number_of(object, "width", 0), number_of(object, "height", 0)};
    size = size.x == 0 && size.y == 0 ? pixels : size;
    *box = (Aabb){{0, 0}, size};
    if (tile->tileset) {
        const Vec anchor = anchor_of(tile->tileset);
        const Vec shift = node_pair(node_member(tile->tileset->node, "tileoffset"), "x", "y");
        box->min = (Vec){size.x * (shift.x / pixels.x - anchor.x),
                         size.y * (shift.y / pixels.y - anchor.y)};
        box->max = vec_add(box->min, size);
    }
    const Vec axis =
        vec_from_degrees(-fmod(number_of(object, "rotation", 0), 360)); // Tiled's is clockwise
    return (Transform){axis, vec_perp(axis), node_pair(object->own, "x", "y")};
}

// A list in JSON, and in XML text such as "0,0 4,3".
static void read_points(Node node, const char *key, Transform transform, VecArray *points) {
    const Node member = node_member(node, key);
    for (Node point = node_first(node, key); cJSON_IsArray(member.json) && point.json;
         point = node_next(point))
        array_push(points, apply(transform, node_pair(point, "x", "y")));
    for (const char *text = node_text(member, "points"); text[strspn(text, " ")];) {
        char *comma = NULL;
        char *end = NULL;
        const double x = strtod(text, &comma);
        const Vec point = {x, strtod(comma + (*comma == ','), &end)};
        if (*comma != ',' || end == comma + 1 || !(vec_length(point) < UINT32_MAX)) {
            node_fail(member, "points must be pairs of numbers, as in \"0,0 4,3\"");
            return;
        }
        array_push(points, apply(transform, point));
        text = end;
    }
}

static bool is_rectangle(const VecArray *points) {
    const Vec *corners = points->items;
    return points->count == 4 &&
           vec_distance(vec_add(corners[0], corners[2]), vec_add(corners[1], corners[3])) <
               SAME_UNITS &&
           fabs(vec_distance(corners[0], corners[2]) - vec_distance(corners[1], corners[3])) <
               SAME_UNITS;
}

// A segment's thickness lies clockwise of it, so going clockwise keeps the walls inside.
static void close_clockwise(VecArray *points) {
    Vec *items = points->items;
    double area = 0;
    for (int i = 0; i < points->count; i++)
        area += vec_dot(vec_perp(items[i]), items[(i + 1) % points->count]);
    for (int i = 0, j = points->count - 1; area < 0 && i < j; i++, j--) {
        const Vec first = items[i];
        items[i] = items[j];
        items[j] = first;
    }
    const Vec first = items[0];
    array_push(points, first);
}

// Takes over the points.
static Shape shape_of_polygon(VecArray points) {
    Shape shape = {SHAPE_POLYLINE, .points = points};
    if (points.count > 1 && vec_distance(points.items[0], *array_last(&points)) < SAME_UNITS)
        shape.points.count--;
    if (!is_rectangle(&shape.points) && !(points.count == 4 && is_rectangle(&points))) {
        if (shape.points.count > 2)
            close_clockwise(&shape.points);
        return shape;
    }
    const Vec side = vec_sub(points.items[1], points.items[0]);
    Shape box = shape_of_rect(shape_bounds(&shape));
    if (real_min(fabs(side.x), fabs(side.y)) > SAME_UNITS)
        box = (Shape){SHAPE_ROTATED,
                      box.center,
                      {vec_length(side), vec_distance(points.items[1], points.items[2])},
                      .degrees = atan2(-side.y, side.x) * DEGREES_A_RADIAN};
    shape_free(&shape);
    return box;
}

Shape shape_of_box(Aabb box, Transform to_units) {
    const Obb upright = obb_from_aabb(box);
    Vec corners[4];
    obb_corners(&upright, corners);
    VecArray points = {0};
    for (int i = 0; i < COUNT_OF(corners); i++)
        array_push(&points, apply(to_units, corners[i]));
    return shape_of_polygon(points);
}

static bool is_marked(const MapObject *object, const char *key) {
    const cJSON *mark = node_member(object_holder(object, key), key).json;
    return mark && !cJSON_IsFalse(mark);
}

Shape object_shape(const MapObject *object, Transform to_units) {
    Aabb box;
    const Transform transform = transform_then(object_transform(object, &box), to_units);
    const Vec half = vec_scale(aabb_size(box), 0.5);
    VecArray points = {0};
    if (is_marked(object, "polyline")) {
        read_points(object_holder(object, "polyline"), "polyline", transform, &points);
        return (Shape){SHAPE_POLYLINE, .points = points};
    }
    if (is_marked(object, "polygon")) {
        read_points(object_holder(object, "polygon"), "polygon", transform, &points);
        return shape_of_polygon(points);
    }
    if ((half.x == 0 && half.y == 0) || is_marked(object, "point") || is_marked(object, "text"))
        return (Shape){SHAPE_AT, .center = transform.origin, .size = {1, 1}};
    if (!is_marked(object, "ellipse") && !is_marked(object, "capsule"))
        return shape_of_box(box, transform);
    // A capsule is a circle, with its halves drawn apart.
    const double least = real_min(half.x, half.y);
    const Vec radius = is_marked(object, "capsule") ? (Vec){least, least} : half;
    const Vec apart = vec_sub(half, radius);
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec side = vec_from_degrees(90.0 * quarter + 45);
        const Vec center =
            vec_add(half, (Vec){copysign(apart.x, side.x), copysign(apart.y, side.y)});
        for (int i = 0; i <= ELLIPSE_SIDES / 4; i++) {
            const Vec way = vec_from_degrees(90.0 * quarter + 360.0 * i / ELLIPSE_SIDES);
            const Vec point =
                apply(transform, vec_add(center, (Vec){radius.x * way.x, radius.y * way.y}));
            if (!points.count || vec_distance(point, *array_last(&points)) > SAME_UNITS)
                array_push(&points, point);
        }
    }
    return shape_of_polygon(points);
}

Node outline_from(Node object) {
    for (; object.json; object = node_next(object)) {
        Shape shape =
            object_shape(&(MapObject){.own = object}, (Transform){{1, 0}, {0, 1}, {0, 0}});
        const bool is_point = shape.kind == SHAPE_AT;
        shape_free(&shape);
        if (!is_point)
            break;
    }
    return object;
}
