// Axis-aligned bounding boxes.
#pragma once

#include "arpg/base/number.h"
#include "arpg/geom/vec.h"

#include <stdbool.h>

typedef struct Aabb {
    Vec min, max;
} Aabb;

static inline Aabb aabb_around(Vec center, Vec half) {
    return (Aabb){vec_sub(center, half), vec_add(center, half)};
}
static inline Vec aabb_center(Aabb box) {
    return vec_scale(vec_add(box.min, box.max), 0.5);
}
static inline Vec aabb_size(Aabb box) {
    return vec_sub(box.max, box.min);
}
static inline Aabb aabb_grow(Aabb box, Vec margin) {
    return (Aabb){vec_sub(box.min, margin), vec_add(box.max, margin)};
}
static inline Aabb aabb_union(Aabb a, Aabb b) {
    return (Aabb){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
                  {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}

// Quarters 0 to 3 are the top-left, top-right, bottom-left and bottom-right.
static inline Aabb aabb_quarter(Aabb box, int quarter) {
    const Vec middle = aabb_center(box);
    const double xs[] = {box.min.x, middle.x, box.max.x};
    const double ys[] = {box.min.y, middle.y, box.max.y};
    return (Aabb){{xs[quarter % 2], ys[quarter / 2]}, {xs[quarter % 2 + 1], ys[quarter / 2 + 1]}};
}
// The smallest square that holds the box and shares its top-left; at least `min_side` wide.
static inline Aabb aabb_square(Aabb box, double min_side) {
    const Vec size = aabb_size(box);
    const double side = real_max(min_side, real_max(size.x, size.y));
    return (Aabb){box.min, vec_add(box.min, (Vec){side, side})};
}

// Boxes that only touch meet too: the broad phase may offer too much, never too little.
static inline bool aabb_meets(Aabb a, Aabb b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
static inline bool aabb_holds(Aabb outer, Aabb inner) {
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y;
}

// The point of the box that is nearest to `point`.
static inline Vec aabb_clamp(Aabb box, Vec point) {
    return (Vec){real_clamp(point.x, box.min.x, box.max.x),
                 real_clamp(point.y, box.min.y, box.max.y)};
}
