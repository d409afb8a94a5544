// Small helpers for numbers.
#pragma once

#include <math.h>
#include <stdbool.h>

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}
static inline int int_max(int a, int b) {
    return a > b ? a : b;
}
static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

// Like %, but never negative.
static inline int int_wrap(int value, int count) {
    return (value % count + count) % count;
}

// Unlike fmin and fmax these ignore NaN, and so compile to one instruction.
static inline double real_min(double a, double b) {
    return a < b ? a : b;
}
static inline double real_max(double a, double b) {
    return a > b ? a : b;
}
static inline double real_clamp(double value, double low, double high) {
    return real_max(low, real_min(value, high));
}
static inline int real_sign(double value) {
    return (value > 0) - (value < 0);
}

// Rounds down. The value must fit an int.
static inline int real_floor(double value) {
    const int whole = (int)value;
    return whole - (value < whole);
}

// As ==, but 0 and -0 differ.
static inline bool real_is_identical(double a, double b) {
    return a == b && !signbit(a) == !signbit(b);
}
