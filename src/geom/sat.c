#include "arpg/geom/sat.h"

SatAxis sat_axis(const Obb *mover, const Obb *other, int index) {
    const Vec directions[SAT_AXES] = {mover->axis, vec_perp(mover->axis), other->axis,
                                      vec_perp(other->axis)};
    SatAxis axis = {.direction = directions[index]};
    axis.mover_radius = obb_projected_radius(mover, axis.direction);
    axis.other_radius = obb_projected_radius(other, axis.direction);
    axis.offset = vec_dot(vec_sub(other->center, mover->center), axis.direction);
    axis.depth = axis.mover_radius + axis.other_radius - fabs(axis.offset);
    return axis;
}

bool sat_overlap(const Obb *mover, const Obb *other, Overlap *least) {
    least->depth = INFINITY;
    for (int index = 0; index < SAT_AXES; index++) {
        const SatAxis axis = sat_axis(mover, other, index);
        if (axis.depth <= 0)
            return false; // a separating axis: one is enough
        if (axis.depth < least->depth) {
            least->axis = axis.offset < 0 ? vec_scale(axis.direction, -1) : axis.direction;
            least->depth = axis.depth;
        }
    }
    return true;
}
