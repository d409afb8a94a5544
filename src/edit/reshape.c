// Moving, rotating and resizing an object.
#include "arpg/edit/object.h"

#include <string.h>

enum { CORNERS = 4 };

void object_move(Object *object, Vec by) {
    object->shape.center = vec_add(object->shape.center, by);
    ARRAY_EACH (Vec, point, &object->shape.points)
        *point = vec_add(*point, by);
    object->patrol = (Aabb){vec_add(object->patrol.min, by), vec_add(object->patrol.max, by)};
}

static Vec rotated(Vec point, Vec about, Vec axis) {
    const Vec arm = vec_sub(point, about);
    return vec_add(about, vec_add(vec_scale(axis, arm.x), vec_scale(vec_perp(axis), arm.y)));
}

void object_rotate(Object *object, Vec about, double degrees) {
    Shape *shape = &object->shape;
    const Vec axis = vec_from_degrees(degrees);
    if (shape->kind == SHAPE_POLYLINE) {
        ARRAY_EACH (Vec, point, &shape->points)
            *point = rotated(*point, about, axis);
        return;
    }
    object_move(object, vec_sub(rotated(shape->center, about, axis), shape->center));
    if (object_has_size(object)) {
        shape->kind = SHAPE_ROTATED;
        shape->degrees = remainder(shape->degrees + degrees, 360);
    }
}

static void add_corners(VecArray *handles, Obb box) {
    Vec corners[CORNERS];
    obb_corners(&box, corners);
    for (int i = 0; i < CORNERS; i++)
        array_push(handles, corners[i]);
}

void object_list_handles(const Object *object, VecArray *handles) {
    const Shape *shape = &object->shape;
    for (int i = 0; i < shape->points.count; i++) {
        const Vec point = shape->points.items[i];
        if (i)
            array_push(handles, vec_scale(vec_add(shape->points.items[i - 1], point), 0.5));
        array_push(handles, point);
    }
    if (shape->kind == SHAPE_POLYLINE)
        return;
    if (object_has_size(object))
        add_corners(handles, shape_box(shape));
    else if (object->has_patrol)
        add_corners(handles, obb_from_aabb(object->patrol));
}

// The opposite corner stays where it is.
static void drag_corner(Shape *shape, int corner, Vec by, double min_size) {
    const Obb box = shape_box(shape);
    const Vec down = vec_perp(box.axis);
    const Vec way = {corner == 1 || corner == 2 ? 1 : -1, corner >= 2 ? 1 : -1};
    const Vec size = {
        real_max(shape->size.x + way.x * vec_dot(by, box.axis), real_min(min_size, shape->size.x)),
        real_max(shape->size.y + way.y * vec_dot(by, down), real_min(min_size, shape->size.y))};
    const Vec growth = vec_scale(vec_sub(size, shape->size), 0.5);
    shape->center = vec_add(shape->center, vec_add(vec_scale(box.axis, way.x * growth.x),
                                                   vec_scale(down, way.y * growth.y)));
    shape->size = size;
    shape->kind = shape->kind == SHAPE_AT ? SHAPE_RECT : shape->kind;
}

static void drag_point(VecArray *points, int handle, Vec by) {
    const int index = (handle + 1) / 2;
    if (handle % 2) {
        const Vec middle = vec_scale(vec_add(points->items[index - 1], points->items[index]), 0.5);
        array_push(points, middle);
        memmove(&points->items[index + 1], &points->items[index],
                (size_t)(points->count - 1 - index) * sizeof(Vec));
        points->items[index] = middle;
    }
    // The two ends of a closed one go together.
    Vec *last = array_last(points);
    const bool is_joint = points->count > 2 && (index == 0 || index == points->count - 1) &&
                          vec_distance(points->items[0], *last) == 0;
    points->items[index] = vec_add(points->items[index], by);
    if (is_joint)
        points->items[0] = *last = points->items[index];
}

void object_drag_handle(Object *object, int handle, Vec by, double min_size) {
    if (vec_length(by) == 0)
        return;
    if (object->shape.kind == SHAPE_POLYLINE) {
        drag_point(&object->shape.points, handle, by);
    } else if (object_has_size(object)) {
        drag_corner(&object->shape, handle, by, min_size);
    } else {
        Shape patrol = shape_of_rect(object->patrol);
        drag_corner(&patrol, handle, by, 0);
        object->patrol = shape_bounds(&patrol);
    }
}

bool object_remove_handle(Object *object, int handle) {
    VecArray *points = &object->shape.points;
    const int index = handle / 2;
    if (points->count <= 2 || handle % 2)
        return false;
    points->count--;
    memmove(&points->items[index], &points->items[index + 1],
            (size_t)(points->count - index) * sizeof(Vec));
    return true;
}
