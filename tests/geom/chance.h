// Seeded random shapes, and comparisons with a tolerance.
#pragma once

#include "arpg/base/random.h"
#include "arpg/geom/obb.h"
#include "support/suite.h"

#define assert_near(got, wanted)                                                                   \
    cr_assert(fabs((got) - (wanted)) < 1e-9, "%s is %.12g, not %.12g", #got, (double)(got),        \
              (double)(wanted))

#define assert_at(point, wanted_x, wanted_y)                                                       \
    cr_assert(vec_distance((point), (Vec){(wanted_x), (wanted_y)}) < 1e-9,                         \
              "%s is (%.12g, %.12g), not (%.12g, %.12g)", #point, (point).x, (point).y,            \
              (double)(wanted_x), (double)(wanted_y))

static inline bool one_in(Random *random, int count) {
    return random_between(random, 1, count) == 1;
}

static inline double some_real(Random *random, double low, double high) {
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}

static inline Vec some_point(Random *random, Aabb area) {
    const double x = some_real(random, area.min.x, area.max.x);
    return (Vec){x, some_real(random, area.min.y, area.max.y)};
}

// Half of them are axis-aligned.
static inline Obb some_box(Random *random, Aabb area, double longest_half) {
    Obb box = {.center = some_point(random, area)};
    box.half = some_point(random, (Aabb){{0.05, 0.05}, {longest_half, longest_half}});
    box.axis = vec_from_degrees(one_in(random, 2) ? 0 : some_real(random, 0, 360));
    return box;
}
