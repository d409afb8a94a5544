// Statics: walls of every sort. A level can make one cuttable, or a door that a key opens.
#include "arpg/game/world.h"

static void try_key(World *world, Body *self) {
    const Traits *traits = body_traits(self);
    if (traits->key != NO_FLAG && world->flags.counts[traits->key]) {
        journal_spark(&world->journal, world->step, SPARK_GLINT, body_position(self));
        world_spend_body(world, self);
    } else if (traits->locked) {
        journal_say(&world->journal, world->step, traits->locked);
    }
}

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (other->kind == BODY_LINK) {
        try_key(world, self);
    } else if (other->kind == BODY_SWORD) {
        journal_spark(&world->journal, world->step, SPARK_CUT, body_position(self));
        world_spend_body(world, self);
    }
}

const BodyRules STATIC_RULES = {
    .name = "static",
    .solidity = SOLID_STATIC,
    .defaults = {NO_FLAGS, .look = LOOK_WALL},
    .begin = begin,
};
