#include "arpg/geom/sat.h"

static inline SatAxis shadows(Vec direction, double mover_reach, double other_reach,
                              double offset) {
    return (SatAxis){direction, mover_reach, other_reach, offset,
                     mover_reach + other_reach - fabs(offset)};
}

SatAxis sat_axis(const Obb *mover, const Obb *other, int index) {
    const Vec own_x = index < 2 ? mover->axis : other->axis;
    const Vec direction = index % 2 ? vec_perp(own_x) : own_x;
    return shadows(direction, obb_reach(mover, direction), obb_reach(other, direction),
                   vec_dot(vec_sub(other->center, mover->center), direction));
}

static inline Overlap overlap_on(SatAxis axis) {
    return (Overlap){vec_scale(axis.direction, 1 - 2 * (axis.offset < 0)), axis.depth};
}

// Upright boxes share their axes, and their shadows are their own sizes: the same sums, fewer of
// them.
static bool upright_overlap(const Obb *mover, const Obb *other, Overlap *least) {
    const Vec offset = vec_sub(other->center, mover->center);
    const Overlap overlaps[] = {
        overlap_on(shadows((Vec){1, 0}, mover->half.x, other->half.x, offset.x)),
        overlap_on(shadows((Vec){0, 1}, mover->half.y, other->half.y, offset.y))};
    // In a crowd either axis is as likely, so an index is quicker than a branch.
    *least = overlaps[overlaps[1].depth < overlaps[0].depth];
    return least->depth > 0;
}

bool sat_overlap(const Obb *mover, const Obb *other, Overlap *least) {
    if (obb_is_upright(mover) && obb_is_upright(other))
        return upright_overlap(mover, other, least);
    for (int index = 0; index < SAT_AXES; index++) {
        const SatAxis axis = sat_axis(mover, other, index);
        if (axis.depth <= 0)
            return false;
        if (index == 0 || axis.depth < least->depth)
            *least = overlap_on(axis);
    }
    return true;
}

bool sat_meets(const Obb *a, const Obb *b) {
    Overlap unused;
    return sat_overlap(a, b, &unused);
}
