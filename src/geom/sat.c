// The separating axis test. Project both boxes on an axis, and each becomes an interval:
//
//     [--------o--------]            the mover's: its centre, and its radius to each side
//                    [-----o-----]   the other's
//              |---------->|         offset
//                    |--|            depth = both radii - |offset|
//
// If the intervals are apart on any axis, so are the boxes. Only their edges' directions need
// trying.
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
    SatAxis shallowest = {.depth = INFINITY};
    for (int index = 0; index < SAT_AXES; index++) {
        const SatAxis axis = sat_axis(mover, other, index);
        if (axis.depth <= 0)
            return false; // a separating axis: one is enough
        if (axis.depth < shallowest.depth)
            shallowest = axis;
    }
    // The shortest way out is along that axis. It is flipped, if need be, to point at the other
    // box.
    least->axis = vec_scale(shallowest.direction, shallowest.offset < 0 ? -1 : 1);
    least->depth = shallowest.depth;
    return true;
}
