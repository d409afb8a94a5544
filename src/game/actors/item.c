// Items: triggers that Link picks up by walking over them.
#include "arpg/game/world.h"

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (other->actor->frozen)
        return;
    const int flag = body_traits(self)->item;
    const Requirement one = {.flag = flag, .count = 1};
    if (flag != NO_FLAG) {
        world_apply_effect(world, &(Effect){.give = {&one, 1}});
        world_apply_effect(world, &world->level->flags.items[flag].on_pickup);
    }
    journal_spark(&world->journal, world->step, SPARK_GLINT, body_position(self));
    world_spend_body(world, self);
}

static bool touches(const Body *other) {
    return other->kind == BODY_LINK;
}

const BodyRules ITEM_RULES = {
    .name = "item",
    .solidity = SOLID_NONE,
    .phase = PHASE_TRIGGERS,
    .collider = {1, 1},
    .defaults = {NO_FLAGS, .look = LOOK_ITEM},
    .touches = touches,
    .begin = begin,
};
