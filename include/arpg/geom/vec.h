// Vectors in the plane. x grows to the right and y grows down.
#pragma once

#include <math.h>

typedef struct Vec {
    double x, y;
} Vec;

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}
static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}
static inline Vec vec_scale(Vec v, double factor) {
    return (Vec){v.x * factor, v.y * factor};
}
static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

// A quarter turn clockwise on the screen: right becomes down.
static inline Vec vec_perp(Vec v) {
    return (Vec){-v.y, v.x};
}

// Turned by the angle that the unit vector `turn` makes with "right".
static inline Vec vec_rotate(Vec v, Vec turn) {
    return vec_add(vec_scale(v, turn.x), vec_scale(vec_perp(v), turn.y));
}

// As from a mirror with that unit normal.
static inline Vec vec_reflect(Vec v, Vec normal) {
    return vec_sub(v, vec_scale(normal, 2 * vec_dot(v, normal)));
}

// IEEE 754 fixes every bit of sqrt, which it does not for hypot.
static inline double vec_length(Vec v) {
    return sqrt(vec_dot(v, v));
}
static inline double vec_distance(Vec a, Vec b) {
    return vec_length(vec_sub(a, b));
}

// The unit vector from one point toward another; down if they are the same.
Vec vec_toward(Vec from, Vec to);
// The unit vector at an angle counter-clockwise on the screen from "right".
// It has the same bits with any libm, and is exact at right angles.
Vec vec_from_degrees(double degrees);
