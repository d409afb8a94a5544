// Makes tiled bodies act as one wall.
//
// Merging tiles cannot remove every seam: an L needs two boxes. A body that slides along one box
// meets the next one's end, and SAT may find the least depth there, on a face that is not exposed.
#pragma once

#include "arpg/physics/physics.h"

// Whether the mover's contact with a tiled box should push nothing: its face is covered by another
// such box, or an earlier contact has already pushed the same way.
bool seam_hides(const Physics *physics, const Body *mover, const Contact *contact);
