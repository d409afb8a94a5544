// The ways that an actor can face. Only a player faces diagonally, and only where the rules say so.
#pragma once

#include "arpg/geom/vec.h"

// Saves hold these by number.
typedef enum Facing {
    FACING_LEFT,
    FACING_RIGHT,
    FACING_UP,
    FACING_DOWN,
    FACING_UP_LEFT,
    FACING_UP_RIGHT,
    FACING_DOWN_LEFT,
    FACING_DOWN_RIGHT,
    FACING_COUNT
} Facing;
extern const char *const FACING_NAMES[FACING_COUNT];

// Of length 1.
Vec facing_vector(Facing facing);
// The way it faces after being given these directions: one of the first four.
Facing facing_after(Facing facing, int dx, int dy);
// Of the facings up to `last`, the one that is nearest to a direction.
Facing facing_nearest(Vec direction, Facing last);
