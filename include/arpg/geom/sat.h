// The separating axis test: the narrow phase.
//
// Two boxes are apart exactly when their shadows are apart on one of their four edge directions.
#pragma once

#include "arpg/geom/obb.h"

enum { SAT_AXES = 4 };

// Both boxes' shadows on one axis.
typedef struct SatAxis {
    Vec direction;
    double mover_reach;
    double other_reach;
    double offset; // from the mover's centre to the other's, along `direction`
    double depth;  // how far the shadows overlap; 0 or less separates
} SatAxis;

typedef struct Overlap {
    Vec axis; // from the mover toward the other
    double depth;
} Overlap;

// Axes 0 to 3 are the mover's x and y, then the other's x and y.
SatAxis sat_axis(const Obb *mover, const Obb *other, int index);
// Touching is not overlap. `least` gets the axis of least depth, the first on a tie.
bool sat_overlap(const Obb *mover, const Obb *other, Overlap *least);
bool sat_meets(const Obb *a, const Obb *b);
