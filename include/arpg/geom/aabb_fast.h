// The tests of aabb.h, with x and y in one vector register and no branch to mispredict.
#pragma once

#include "arpg/geom/aabb.h"

#include <stdint.h>
#if defined __SSE2__ && !defined NO_SSE2
#define USE_SSE2
#include <emmintrin.h>
#endif

// The compiler's portable vector types: operators work lane by lane, and "true" is all ones.
typedef double VecLanes __attribute__((vector_size(2 * sizeof(double))));
typedef int64_t Truths __attribute__((vector_size(2 * sizeof(int64_t))));

// It meets nothing, and holds nothing.
static const Aabb NO_AABB = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

// Two of these are passed in registers. An Aabb is passed in memory, and stalls the callee.
static inline VecLanes vec_lanes(Vec v) {
    return (VecLanes){v.x, v.y};
}

static inline Aabb aabb_of_lanes(VecLanes min, VecLanes max) {
    return (Aabb){{min[0], min[1]}, {max[0], max[1]}};
}

// 1 if a <= b and c <= d on both axes, else 0.
static inline uint64_t both_in_order(VecLanes a, VecLanes b, VecLanes c, VecLanes d) {
#ifdef USE_SSE2
    // gcc makes three times as many instructions of the portable form.
    return _mm_movemask_pd(_mm_and_pd(_mm_cmple_pd(a, b), _mm_cmple_pd(c, d))) == 3;
#else
    const Truths both = (Truths)(a <= b) & (Truths)(c <= d);
    return (uint64_t)(both[0] & both[1]) & 1;
#endif
}

// Each lane, kept from 0 to `most`.
static inline VecLanes lanes_clamp(VecLanes lanes, double most) {
#ifdef USE_SSE2
    return _mm_min_pd(_mm_max_pd(lanes, _mm_setzero_pd()), _mm_set1_pd(most));
#else
    return (VecLanes){real_clamp(lanes[0], 0, most), real_clamp(lanes[1], 0, most)};
#endif
}

static inline uint64_t aabb_fast_meets(const Aabb *box, VecLanes min, VecLanes max) {
    return both_in_order(vec_lanes(box->min), max, min, vec_lanes(box->max));
}

static inline uint64_t aabb_fast_holds(const Aabb *box, VecLanes min, VecLanes max) {
    return both_in_order(vec_lanes(box->min), min, max, vec_lanes(box->max));
}

static inline uint64_t aabb_fast_is_within(const Aabb *box, VecLanes min, VecLanes max) {
    return both_in_order(min, vec_lanes(box->min), vec_lanes(box->max), max);
}
