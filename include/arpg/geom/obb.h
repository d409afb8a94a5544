// Oriented bounding boxes: the shape of every collider.
#pragma once

#include "arpg/geom/aabb.h"

typedef struct Obb {
    Vec center;
    Vec half; // half the width and height, along its own axes
    Vec axis; // its own x as a unit vector; its own y is vec_perp(axis)
} Obb;

static inline Obb obb_axis_aligned(Vec center, Vec half) {
    return (Obb){center, half, {1, 0}};
}
static inline Obb obb_from_aabb(Aabb box) {
    return obb_axis_aligned(aabb_center(box), vec_scale(aabb_size(box), 0.5));
}
static inline bool obb_is_axis_aligned(const Obb *box) {
    return box->axis.x == 1 && box->axis.y == 0;
}

// Half the length of the box's projection on a unit vector.
static inline double obb_projected_radius(const Obb *box, Vec direction) {
    return box->half.x * fabs(vec_dot(box->axis, direction)) +
           box->half.y * fabs(vec_dot(vec_perp(box->axis), direction));
}

static inline Aabb obb_bounds(const Obb *box) {
    const Vec lean = {fabs(box->axis.x), fabs(box->axis.y)};
    return aabb_around(box->center, (Vec){box->half.x * lean.x + box->half.y * lean.y,
                                          box->half.x * lean.y + box->half.y * lean.x});
}

// A thin box that has the segment as one of its long edges, and lies clockwise of it.
Obb obb_along_segment(Vec from, Vec to, double thickness);
// In order round the box, from its own top-left.
void obb_corners(const Obb *box, Vec corners[4]);
bool obb_holds(const Obb *box, Vec point);
// Whether the segment meets the box, and if so at what fraction of its length (0 from inside).
bool obb_raycast(const Obb *box, Vec from, Vec to, double *fraction);
