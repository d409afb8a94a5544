// The separating axis test (SAT): the narrow phase.
//
// Two boxes are apart exactly when their projections are apart on one of their four edge
// directions. Play uses sat_fast.h, which is tested against this.
#pragma once

#include "arpg/geom/obb.h"

enum { SAT_AXES = 4 };

// Both boxes, projected on one axis.
typedef struct SatAxis {
    Vec direction;
    double mover_radius; // half the length of its projection
    double other_radius;
    double offset; // from the mover's centre to the other's, along `direction`
    double depth;  // how far the projections overlap; 0 or less separates
} SatAxis;

// The minimum translation vector, as a direction and a length.
typedef struct Overlap {
    Vec axis; // from the mover toward the other
    double depth;
} Overlap;

// Axes 0 to 3 are the mover's x and y, then the other's x and y.
SatAxis sat_axis(const Obb *mover, const Obb *other, int index);
// Touching is not overlap. `least` gets the axis of least depth, the first on a tie.
bool sat_overlap(const Obb *mover, const Obb *other, Overlap *least);
