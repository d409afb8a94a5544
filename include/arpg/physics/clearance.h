// Whether a body has room among the static ones.
#pragma once

#include "arpg/physics/physics.h"

// Whether the box overlaps no static body. Resting against one is no overlap.
bool clearance_fits(const Physics *physics, Obb box, IntArray *scratch);
// Whether the box could move by `way` and overlap no static body of those groups.
bool clearance_along(const Physics *physics, Obb box, Vec way, Groups obstacles, IntArray *scratch);
// Corner correction. For a body whose last move, along one axis, met a static body head on: the
// least step aside, up to `most`, that clears it. Zero if there is none.
Vec clearance_round_corner(const Physics *physics, const Body *mover, Vec direction, double most,
                           IntArray *scratch);
// Whether a body that is inside a wall would be pushed out of it without going into or through
// another, or out of the bounds. A `step` any way first must not change that.
bool clearance_has_way_out(const Physics *physics, const Body *body, const Body *wall, double step,
                           IntArray *scratch);
