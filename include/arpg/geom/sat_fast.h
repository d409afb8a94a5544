// The answers of sat.h, with a short cut for the usual case of two axis-aligned boxes.
#pragma once

#include "arpg/geom/sat.h"

// Whether the other's y axis separates them. It is the likeliest to, since a wall is long and thin.
static inline bool sat_fast_is_clear_of_side(const Obb *mover, const Obb *other) {
    const Vec across = vec_perp(other->axis);
    const double radii = obb_projected_radius(mover, across) + obb_projected_radius(other, across);
    return radii - fabs(vec_dot(vec_sub(other->center, mover->center), across)) <= 0;
}

static inline bool sat_fast_overlap(const Obb *mover, const Obb *other, Overlap *least) {
    if (!obb_is_axis_aligned(mover) || !obb_is_axis_aligned(other))
        return !sat_fast_is_clear_of_side(mover, other) && sat_overlap(mover, other, least);

    // They share their axes, and their projections are their own sizes. In a crowd each side is as
    // likely as another, so tables are quicker than branches.
    static const Vec AXES[] = {{1, 0}, {0, 1}};
    static const double SIGNS[] = {1, -1};
    const Vec offset = vec_sub(other->center, mover->center);
    const double depth_x = mover->half.x + other->half.x - fabs(offset.x);
    const double depth_y = mover->half.y + other->half.y - fabs(offset.y);
    const bool vertical = depth_y < depth_x;
    const double offsets[] = {offset.x, offset.y};
    least->axis = vec_scale(AXES[vertical], SIGNS[offsets[vertical] < 0]);
    least->depth = real_min(depth_y, depth_x);
    return least->depth > 0;
}

static inline bool sat_fast_meets(const Obb *a, const Obb *b) {
    Overlap unused;
    return sat_fast_overlap(a, b, &unused);
}
