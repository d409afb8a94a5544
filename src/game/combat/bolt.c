#include "arpg/game/combat/bolt.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/hit.h"

static const double SPEED = 9;

static const BoltTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_BOLT)}, .targets = GROUP_PLAYER};

static Groups targets_of(const Entity *self) {
    return ((const BoltTraits *)entity_traits(self))->targets;
}

void bolt_fire(World *world, Entity *bolt, Vec from, Vec direction, double range) {
    assert(bolt->kind == &BOLT_KIND);
    bolt->body->box.axis = direction;
    bolt->actor->motion.forced_velocity = vec_scale(direction, SPEED);
    entity_move_to(world, bolt, from);
    entity_set_present(world, bolt, true);
    entity_set_timer(world, bolt, TIMER_ATTACK, range / SPEED);
}

static void start(World *world, Entity *self) {
    (void)world;
    self->body->filter.mask |= targets_of(self);
}

static void vanish(World *world, Entity *self) {
    entity_set_present(world, self, false);
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    if (phase == CONTACT_END || entity_is_in(other, GROUP_BLADE))
        return; // a blade deals its own hit
    if (entity_is_in(other, targets_of(self))) {
        const Vec behind = vec_sub(entity_position(other), self->actor->motion.forced_velocity);
        hit_deal(world, other, (Hit){.damage = entity_traits(self)->damage, .from = behind});
    }
    vanish(world, self);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    (void)hit;
    world_add_spark(world, SPARK_GLINT, entity_position(self));
    vanish(world, self);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    (void)timer;
    vanish(world, self);
}

const Kind BOLT_KIND = {
    .name = "bolt",
    .phase = PHASE_ACTORS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_PROJECTILE, GROUP_OPAQUE | GROUP_BLADE},
    .collider = {0.5, 0.3},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .start = start,
    .update = actor_move,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_hit = on_hit,
    .on_retry = vanish,
};
