// The four ways that an actor can face.
#pragma once

#include "arpg/geom/vec.h"

typedef enum Facing { FACING_LEFT, FACING_RIGHT, FACING_UP, FACING_DOWN } Facing;
extern const char *const FACING_NAMES[4];

Vec facing_vector(Facing facing);
// The way it faces after being given these directions.
Facing facing_after(Facing facing, int dx, int dy);
