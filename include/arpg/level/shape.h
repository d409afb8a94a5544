// An object's shape as its file gives it, for the tools that write levels.
#pragma once

#include "arpg/level/categories.h"

#include <cJSON.h>

typedef ARRAY(Vec) VecArray;
typedef enum ShapeKind {
    SHAPE_RECT,
    SHAPE_ROTATED,
    SHAPE_POLYLINE,
    SHAPE_AT,
    SHAPE_KINDS
} ShapeKind;
extern const char *const SHAPE_KEYS[SHAPE_KINDS + 1];

typedef struct Shape {
    ShapeKind kind;
    Vec center, size; // of any but a polyline
    double degrees;
    VecArray points; // of a polyline
} Shape;

// The object must be one that compiles. `category` may be NULL.
Shape shape_read(const cJSON *object, const Category *category);
Shape shape_of_rect(Aabb rect);
// The value for its key in SHAPE_KEYS, with all that upstream's editor writes if that is wanted.
cJSON *shape_to_json(const Shape *shape, bool for_upstream);
Obb shape_box(const Shape *shape);
Aabb shape_bounds(const Shape *shape);
Shape shape_copy(const Shape *shape);
void shape_free(Shape *shape);

Vec shape_read_point(const cJSON *value);
Aabb shape_read_rect(const cJSON *value);
