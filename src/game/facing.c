#include "arpg/game/facing.h"

const char *const FACING_NAMES[4] = {"left", "right", "up", "down"};

Vec facing_vector(Facing facing) {
    static const Vec VECTORS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return VECTORS[facing];
}

Facing facing_after(Facing facing, int dx, int dy) {
    if (dy)
        return dy < 0 ? FACING_UP : FACING_DOWN;
    if (dx)
        return dx < 0 ? FACING_LEFT : FACING_RIGHT;
    return facing;
}
