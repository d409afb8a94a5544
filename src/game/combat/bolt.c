// Bolts: what a soldier shoots (attack.c). One flies straight until it meets Link, his sword or a
// wall.
#include "arpg/game/actors/link.h"
#include "arpg/physics/movement.h"
#include "arpg/physics/query.h"

static bool touches(const Body *other) {
    return other->kind == BODY_LINK || other->kind == BODY_SWORD || body_blocks_sight(other);
}

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (other->kind == BODY_LINK)
        link_hurt(world, body_traits(self)->damage,
                  vec_sub(body_position(other), self->actor->shove));
    if (other->kind == BODY_SWORD)
        journal_spark(&world->journal, world->step, SPARK_GLINT, body_position(self));
    world_set_present(world, self, false);
}

static void fall(World *world, Body *self, TimerKind kind) {
    (void)kind;
    world_set_present(world, self, false);
}

const BodyRules BOLT_RULES = {
    .name = "bolt",
    .solidity = SOLID_NONE,
    .collider = {0.5, 0.3},
    .defaults = {NO_FLAGS, .look = LOOK_BOLT},
    .update = movement_advance,
    .timer = fall,
    .touches = touches,
    .begin = begin,
};
