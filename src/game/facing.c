#include "arpg/game/facing.h"

const char *const FACING_NAMES[FACING_COUNT] = {"left",    "right",    "up",        "down",
                                                "up-left", "up-right", "down-left", "down-right"};

Vec facing_vector(Facing facing) {
    static const Vec VECTORS[FACING_COUNT] = {{-1, 0},
                                              {1, 0},
                                              {0, -1},
                                              {0, 1},
                                              {-M_SQRT1_2, -M_SQRT1_2},
                                              {M_SQRT1_2, -M_SQRT1_2},
                                              {-M_SQRT1_2, M_SQRT1_2},
                                              {M_SQRT1_2, M_SQRT1_2}};
    return VECTORS[facing];
}

Facing facing_after(Facing facing, int dx, int dy) {
    if (dy)
        return dy < 0 ? FACING_UP : FACING_DOWN;
    if (dx)
        return dx < 0 ? FACING_LEFT : FACING_RIGHT;
    return facing;
}

Facing facing_nearest(Vec direction, Facing last) {
    Facing best = FACING_LEFT;
    for (Facing facing = FACING_RIGHT; facing <= last; facing++)
        if (vec_dot(direction, facing_vector(facing)) > vec_dot(direction, facing_vector(best)))
            best = facing;
    return best;
}
