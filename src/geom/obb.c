#include "arpg/geom/obb.h"

// The point as seen from the box's centre, along the box's own axes.
static Vec to_local(const Obb *box, Vec point) {
    const Vec offset = vec_sub(point, box->center);
    return (Vec){vec_dot(offset, box->axis), vec_dot(offset, vec_perp(box->axis))};
}

Obb obb_along_segment(Vec from, Vec to, double thickness) {
    const Vec along = vec_toward(from, to);
    const Vec middle = vec_scale(vec_add(from, to), 0.5);
    return (Obb){vec_add(middle, vec_scale(vec_perp(along), thickness / 2)),
                 {vec_distance(from, to) / 2, thickness / 2},
                 along};
}

void obb_corners(const Obb *box, Vec corners[4]) {
    const Vec across = vec_scale(box->axis, box->half.x);
    const Vec down = vec_scale(vec_perp(box->axis), box->half.y);
    corners[0] = vec_sub(vec_sub(box->center, across), down);
    corners[1] = vec_sub(vec_add(box->center, across), down);
    corners[2] = vec_add(vec_add(box->center, across), down);
    corners[3] = vec_add(vec_sub(box->center, across), down);
}

bool obb_holds(const Obb *box, Vec point) {
    const Vec local = to_local(box, point);
    return fabs(local.x) <= box->half.x && fabs(local.y) <= box->half.y;
}

// Narrows [*enter, *leave] to the part of the segment that lies between -half and half.
static bool clip_to_slab(double from, double to, double half, double *enter, double *leave) {
    if (from == to)
        return fabs(from) <= half;
    const double low = (-half - from) / (to - from);
    const double high = (half - from) / (to - from);
    *enter = real_max(*enter, real_min(low, high));
    *leave = real_min(*leave, real_max(low, high));
    return *enter <= *leave;
}

bool obb_raycast(const Obb *box, Vec from, Vec to, double *fraction) {
    const Vec start = to_local(box, from);
    const Vec end = to_local(box, to);
    double leave = 1;
    *fraction = 0;
    return clip_to_slab(start.x, end.x, box->half.x, fraction, &leave) &&
           clip_to_slab(start.y, end.y, box->half.y, fraction, &leave);
}
