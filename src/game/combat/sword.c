#include "arpg/game/combat/sword.h"

#include "arpg/physics/contacts.h"

static const struct {
    Vec corner; // of its sprite box, from that of Link's
    double start_degrees;
    double sweep_degrees;
} POSES[] = {
    [FACING_RIGHT] = {{5.0 / 16, -3.0 / 16}, 90, -180},
    [FACING_LEFT] = {{-21.0 / 16, -3.0 / 16}, -90, 180},
    [FACING_UP] = {{-11.0 / 16, -1}, 0, 180},
    [FACING_DOWN] = {{-5.0 / 16, 8.0 / 16}, 0, 180},
};

Obb sword_pose(const World *world, double t) {
    const Body *link = world_peek(world, world->link);
    const Facing facing = link->actor->facing;
    const Vec corner = vec_add(body_sprite_box(link).min, POSES[facing].corner);
    return (Obb){vec_add(corner, vec_scale(SWORD_RULES.sprite, 0.5)),
                 vec_scale(SWORD_RULES.collider, 0.5),
                 vec_from_degrees(POSES[facing].start_degrees + t * POSES[facing].sweep_degrees)};
}

double sword_progress(const World *world) {
    return (double)(world->step - world->swing) / (double)world_steps(world, SWING_SECONDS);
}

// Not world_move_body: the blade may stick out of the world's bounds.
static void follow_link(World *world, Body *sword) {
    sword->box = sword_pose(world, sword_progress(world));
    world_set_present(world, sword, true);
    fast_quadtree_place(&world->tree, sword->index, obb_bounds(&sword->box));
}

void sword_swing(World *world) {
    world->swing = world->step;
    follow_link(world, world_body(world, world->sword));
}

static void update(World *world, Body *self) {
    if (sword_progress(world) >= 1) {
        world_set_present(world, self, false);
        return;
    }
    follow_link(world, self);
    collision_detect(world, self);
}

// What it touches decides for itself what a cut does.
static bool touches(const Body *other) {
    return other->kind == BODY_SOLDIER || other->kind == BODY_BOLT || body_traits(other)->cuttable;
}

const BodyRules SWORD_RULES = {
    .name = "sword",
    .solidity = SOLID_NONE,
    .phase = PHASE_SWORD,
    .sprite = {2, 2},
    .collider = {1.5, 0.2},
    .defaults = {NO_FLAGS, .look = LOOK_SWORD},
    .update = update,
    .touches = touches,
};
