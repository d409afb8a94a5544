// The separating axis test: the narrow phase.
//
// Two boxes are apart exactly when their shadows are apart on one of their four edge directions.
#pragma once

#include "arpg/geom/obb.h"

enum { SAT_AXES = 4 };

// Both boxes' shadows on one axis.
typedef struct SatAxis {
    Vec direction;
    double mover_radius;
    double other_radius;
    double offset; // from the mover's centre to the other's, along `direction`
    double depth;  // how far the shadows overlap; 0 or less separates
} SatAxis;

typedef struct Overlap {
    Vec axis; // from the mover toward the other
    double depth;
} Overlap;

// Axes 0 to 3 are the mover's x and y, then the other's x and y.
SatAxis sat_axis(const Obb *mover, const Obb *other, int index);
// The test in full, for boxes at any angle. Call sat_overlap, which has a short cut.
bool sat_overlap_turned(const Obb *mover, const Obb *other, Overlap *least);

// Touching is not overlap. `least` gets the axis of least depth, the first on a tie.
static inline bool sat_overlap(const Obb *mover, const Obb *other, Overlap *least) {
    if (!obb_is_axis_aligned(mover) || !obb_is_axis_aligned(other))
        return sat_overlap_turned(mover, other, least);

    // Upright boxes share their axes, and their shadows are their own sizes. In a crowd each side
    // is as likely as another, so tables are quicker than branches.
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

bool sat_meets(const Obb *a, const Obb *b);
