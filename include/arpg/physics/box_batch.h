// Sixteen coarse boxes, laid out so that one box is tested against them all at once.
//
// A quadtree query spends its time rejecting the boxes that straddle the big nodes. As 16-bit
// numbers, eight sides fit a vector register, and the test has no branch to mispredict.
#pragma once

#include <stdint.h>

enum { BATCH_BOXES = 16, COARSE_MAX = INT16_MAX };

// From 0 to COARSE_MAX. Rounding keeps order, so boxes that meet still meet when made coarse.
typedef struct CoarseBox {
    int16_t left, top, right, bottom;
} CoarseBox;

// The compiler's portable vector type: operators work lane by lane, and "true" is all ones.
enum { LANES = 8 };
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

typedef struct BoxBatch {
    Lanes left[2], top[2], right[2], bottom[2];
} BoxBatch;

static inline void box_batch_set(BoxBatch *batch, unsigned slot, CoarseBox box) {
    batch->left[slot / LANES][slot % LANES] = box.left;
    batch->top[slot / LANES][slot % LANES] = box.top;
    batch->right[slot / LANES][slot % LANES] = box.right;
    batch->bottom[slot / LANES][slot % LANES] = box.bottom;
}

static inline Lanes box_batch_half_misses(const BoxBatch *batch, int half, CoarseBox box) {
    return (batch->left[half] > box.right) | (batch->right[half] < box.left) |
           (batch->top[half] > box.bottom) | (batch->bottom[half] < box.top);
}

// Bit n says whether the box in slot n meets `box`.
static inline unsigned box_batch_meets(const BoxBatch *batch, CoarseBox box) {
    const Lanes low_bits = {1, 2, 4, 8, 16, 32, 64, 128};
    const Lanes high_bits = {256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
    const union {
        Lanes lanes;
        uint64_t words[2];
    } bits = {(~box_batch_half_misses(batch, 0, box) & low_bits) |
              (~box_batch_half_misses(batch, 1, box) & high_bits)};
    // The multiplication adds up a word's four lanes in its top one.
    return (unsigned)((bits.words[0] | bits.words[1]) * 0x0001000100010001U >> 48);
}
