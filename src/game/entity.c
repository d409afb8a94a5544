#include "arpg/game/entity.h"

const char *const FACING_NAMES[4] = {"left", "right", "up", "down"};

const BodyRules *const BODY_RULES[BODY_KIND_COUNT] = {
    [BODY_STATIC] = &STATIC_RULES, [BODY_LINK] = &LINK_RULES,     [BODY_SOLDIER] = &SOLDIER_RULES,
    [BODY_NPC] = &NPC_RULES,       [BODY_PORTAL] = &PORTAL_RULES, [BODY_ITEM] = &ITEM_RULES,
    [BODY_SWITCH] = &SWITCH_RULES, [BODY_BOLT] = &BOLT_RULES,     [BODY_SWORD] = &SWORD_RULES,
};

Aabb body_sprite_box(const Body *body) {
    const Vec size = body_rules(body)->sprite;
    return size.x > 0 ? aabb_around(body_position(body), vec_scale(size, 0.5))
                      : obb_bounds(&body->box);
}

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
