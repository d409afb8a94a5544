#include "arpg/game/actors/portal.h"

#include "arpg/game/actors/link.h"

static const double STAGE_SECONDS = 1;

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (other->kind != BODY_LINK || other->actor->frozen || self->actor->disarmed ||
        self->spec->partner == NO_BODY || world->outcome != OUTCOME_PLAYING)
        return;
    other->actor->frozen = true;
    world_set_timer(world, self, TIMER_CARRY, STAGE_SECONDS);
}

static void end(World *world, Body *self, Body *other) {
    (void)world;
    if (other->kind == BODY_LINK)
        self->actor->disarmed = false;
}

static void timer(World *world, Body *self, TimerKind kind) {
    if (kind == TIMER_CARRY && self->spec->partner != NO_BODY) {
        link_arrive(world, body_position(world_peek(world, self->spec->partner)));
        world_set_timer(world, self, TIMER_THAW, STAGE_SECONDS);
    } else {
        world_body(world, world->link)->actor->frozen = false;
        world->flags_changed = true; // its own `when` may have failed while it held him
    }
}

double portal_iris(const World *world) {
    if (!world_peek(world, world->link)->actor->frozen)
        return 1;
    ARRAY_EACH (const int, index, &world->turns[PHASE_TRIGGERS]) {
        const Body *body = world_peek(world, *index);
        if (body->kind != BODY_PORTAL || !body->actor->timers.count)
            continue;
        const Timer *pending = &body->actor->timers.pending[0];
        const double left =
            real_clamp((double)(pending->due - world->step) * world->dt / STAGE_SECONDS, 0, 1);
        return pending->kind == TIMER_CARRY ? left : 1 - left;
    }
    return 1;
}

const BodyRules PORTAL_RULES = {
    .name = "portal",
    .solidity = SOLID_NONE,
    .phase = PHASE_TRIGGERS,
    .defaults = {NO_FLAGS, .look = LOOK_PORTAL},
    .timer = timer,
    .begin = begin,
    .end = end,
};
