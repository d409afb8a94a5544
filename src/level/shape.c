#include "arpg/level/shape.h"

#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

const char *const SHAPE_KEYS[SHAPE_KINDS + 1] = {"rect", "rotRect", "multiline", "at", NULL};

static double number_of(const cJSON *value) {
    return value && cJSON_IsNumber(value) ? value->valuedouble : 0;
}

static Vec pair_of(const cJSON *object, const char *x_key, const char *y_key) {
    return (Vec){number_of(json_get(object, x_key)), number_of(json_get(object, y_key))};
}

Vec shape_read_point(const cJSON *value) {
    return cJSON_IsArray(value) ? (Vec){number_of(cJSON_GetArrayItem(value, 0)),
                                        number_of(cJSON_GetArrayItem(value, 1))}
                                : pair_of(value, "x", "y");
}

Aabb shape_read_rect(const cJSON *value) {
    const Vec corner = pair_of(value, "x", "y");
    return (Aabb){corner, vec_add(corner, pair_of(value, "width", "height"))};
}

Shape shape_of_rect(Aabb rect) {
    return (Shape){SHAPE_RECT, .center = aabb_center(rect), .size = aabb_size(rect)};
}

Shape shape_read(const cJSON *object, const Category *category) {
    Shape shape = {.size = {1, 1}};
    while (shape.kind < SHAPE_AT && !json_get(object, SHAPE_KEYS[shape.kind]))
        shape.kind++;
    const cJSON *value = json_get(object, SHAPE_KEYS[shape.kind]);
    if (shape.kind == SHAPE_RECT) {
        Aabb rect = shape_read_rect(value);
        if (category && category->kind && category->kind->sprite.x > 0)
            rect.max = vec_add(rect.min, category->kind->sprite);
        shape = shape_of_rect(rect);
    } else if (shape.kind == SHAPE_ROTATED) {
        shape.center = pair_of(value, "cx", "cy");
        shape.size = pair_of(value, "width", "height");
        shape.degrees = number_of(json_get(value, "angle"));
    } else if (shape.kind == SHAPE_POLYLINE) {
        for (const cJSON *point = value->child; point; point = point->next)
            array_push(&shape.points, shape_read_point(point));
    } else {
        shape.center = shape_read_point(value);
    }
    return shape;
}

static cJSON *with_pair(cJSON *object, const char *x_key, const char *y_key, Vec pair) {
    return json_with(json_with(object, x_key, json_rounded(pair.x)), y_key, json_rounded(pair.y));
}

cJSON *shape_to_json(const Shape *shape, bool for_upstream) {
    if (shape->kind == SHAPE_AT)
        return json_pair(shape->center.x, shape->center.y);
    if (shape->kind == SHAPE_POLYLINE) {
        cJSON *list = cJSON_CreateArray();
        ARRAY_EACH (const Vec, point, &shape->points)
            json_with(list, NULL,
                      for_upstream ? with_pair(cJSON_CreateObject(), "x", "y", *point)
                                   : json_pair(point->x, point->y));
        return list;
    }
    cJSON *box = cJSON_CreateObject();
    if (shape->kind == SHAPE_RECT)
        with_pair(box, "x", "y", vec_sub(shape->center, vec_scale(shape->size, 0.5)));
    else
        with_pair(box, "cx", "cy", shape->center);
    with_pair(box, "width", "height", shape->size);
    if (shape->kind == SHAPE_ROTATED)
        json_with(box, "angle", json_rounded(shape->degrees));
    return for_upstream ? json_with(box, "yUp", cJSON_CreateFalse()) : box;
}

Obb shape_box(const Shape *shape) {
    return (Obb){shape->center, vec_scale(shape->size, 0.5), vec_from_degrees(shape->degrees)};
}

Aabb shape_bounds(const Shape *shape) {
    const Obb box = shape_box(shape);
    if (!shape->points.count)
        return obb_bounds(&box);
    Aabb bounds = {shape->points.items[0], shape->points.items[0]};
    ARRAY_EACH (const Vec, point, &shape->points)
        bounds = aabb_union(bounds, (Aabb){*point, *point});
    return bounds;
}

Shape shape_copy(const Shape *shape) {
    Shape copy = {shape->kind, shape->center, shape->size, shape->degrees, {0}};
    ARRAY_EACH (const Vec, point, &shape->points)
        array_push(&copy.points, *point);
    return copy;
}

void shape_free(Shape *shape) {
    array_free(&shape->points);
}
