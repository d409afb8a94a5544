#include "arpg/geom/sat.h"

SatAxis sat_axis(const Obb *mover, const Obb *other, int index) {
    const Vec own_x = index < 2 ? mover->axis : other->axis;
    SatAxis axis = {.direction = index % 2 ? vec_perp(own_x) : own_x};
    axis.mover_radius = obb_projected_radius(mover, axis.direction);
    axis.other_radius = obb_projected_radius(other, axis.direction);
    axis.offset = vec_dot(vec_sub(other->center, mover->center), axis.direction);
    axis.depth = axis.mover_radius + axis.other_radius - fabs(axis.offset);
    return axis;
}

bool sat_overlap_turned(const Obb *mover, const Obb *other, Overlap *least) {
    for (int index = 0; index < SAT_AXES; index++) {
        const SatAxis axis = sat_axis(mover, other, index);
        if (axis.depth <= 0)
            return false;
        if (index == 0 || axis.depth < least->depth)
            *least = (Overlap){vec_scale(axis.direction, axis.offset < 0 ? -1 : 1), axis.depth};
    }
    return true;
}

bool sat_meets(const Obb *a, const Obb *b) {
    Overlap unused;
    return sat_overlap(a, b, &unused);
}
