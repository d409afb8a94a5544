// Switches: triggers that act when Link steps on them, once or each time. Checkpoints and unseen
// zones are switches with another look.
#include "arpg/game/world.h"

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (self->spent || self->actor->disarmed || other->actor->frozen)
        return;
    self->actor->disarmed = true; // `begin` comes on every tick of a contact
    self->spent = !body_traits(self)->repeats;
    if (body_traits(self)->look != LOOK_HIDDEN)
        journal_spark(&world->journal, world->step, SPARK_GLINT, body_position(self));
    world_apply_effect(world, &body_traits(self)->effect);
}

static void end(World *world, Body *self, Body *other) {
    (void)world;
    (void)other;
    self->actor->disarmed = false;
}

static bool touches(const Body *other) {
    return other->kind == BODY_LINK;
}

const BodyRules SWITCH_RULES = {
    .name = "switch",
    .solidity = SOLID_NONE,
    .phase = PHASE_TRIGGERS,
    .defaults = {NO_FLAGS, .look = LOOK_SWITCH},
    .touches = touches,
    .begin = begin,
    .end = end,
};
