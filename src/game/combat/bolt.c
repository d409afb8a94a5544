#include "arpg/game/combat/bolt.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"

static const Traits DEFAULTS = {TRAITS_WITH_LOOK(LOOK_BOLT)};

static Groups targets_of(const Entity *self) {
    return ((const Bolt *)self->state)->targets;
}

void bolt_aim_at(const Entity *bolt, Groups targets) {
    ((Bolt *)bolt->state)->targets = targets;
    bolt->body->filter.mask = bolt->kind->filter.mask | targets;
}

void bolt_fire(World *world, Entity *bolt, Shot shot) {
    assert(bolt->kind == &BOLT_KIND);
    const double speed = hit_dealer(world, bolt) ? 2 * BOLT_SPEED : BOLT_SPEED;
    bolt_aim_at(bolt, shot.targets);
    bolt->body->box.axis = shot.direction;
    bolt->actor->motion.forced_velocity = vec_scale(shot.direction, speed);
    entity_move_to(world, bolt, shot.from);
    entity_set_present(world, bolt, true);
    entity_set_timer(world, bolt, TIMER_FLIGHT, shot.range / speed);
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    (void)world;
    Bolt *bolt = self->state;
    bolt_aim_at(self,
                (Groups)named_int(fields, "targets", bolt->targets, GROUP_PLAYER, 0, ALL_GROUPS));
    bolt->ignores_opening = named_field(fields, "ignores opening", bolt->ignores_opening);
}

static void start(World *world, Entity *self) {
    (void)world;
    bolt_aim_at(self, GROUP_PLAYER);
}

static void vanish(World *world, Entity *self) {
    entity_set_present(world, self, false);
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    if (phase == CONTACT_END || entity_is_in(other, GROUP_BLADE))
        return; // a blade deals its own hit
    if (entity_is_in(other, targets_of(self))) {
        Player *archer = hit_dealer(world, self);
        const Perks perks = perks_of(world->level, archer);
        const Hit hit = {
            .damage = archer ? ARROW_DAMAGE + perks.arrow_damage : entity_traits(self)->damage,
            .from = vec_sub(entity_position(other), self->actor->motion.forced_velocity),
            .player = archer,
            .ignores_opening = ((const Bolt *)self->state)->ignores_opening,
            .weapon = self};
        if (hit_deal(world, other, hit) == HIT_DODGED || perks.pierce)
            return;
    }
    vanish(world, self);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->player && hit_dealer(world, self)) // players do not cut down players' arrows
        return;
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
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .state_size = sizeof(Bolt),
    .start = start,
    .update = actor_move,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_hit = on_hit,
    .on_retry = vanish,
    .transfer = transfer,
};
