#include "arpg/game/combat/attack.h"

#include "arpg/game/actors/link.h"
#include "arpg/physics/movement.h"

static const double LUNGE_SPEED = 11;
static const double LUNGE_REACH_UNITS = 0.9; // from centre to centre
static const double SPIN_SECONDS = 0.2;
static const double BOLT_SPEED = 9;
static const double BOLT_REACH_UNITS = 0.55;
static const double BOLT_OVERSHOOT_UNITS = 3;
static const double VOLLEY_SPREAD_DEGREES = 24;
static const double SAFE_SECONDS = 0.3; // longer than a swing, so that one swing is one hit

const Attack *attack_of(const Body *self) {
    return &body_traits(self)->attacks[self->actor->soldier->attack];
}

Vec attack_bolt_direction(const Body *self, int bolt) {
    const Vec aim = self->actor->soldier->aim;
    const Vec turn =
        vec_from_degrees((bolt - (attack_of(self)->bolts - 1) / 2.0) * VOLLEY_SPREAD_DEGREES);
    return vec_add(vec_scale(aim, turn.x), vec_scale(vec_perp(aim), turn.y));
}

static bool in_lane(Vec offset, Vec direction, double length, double half_width) {
    const double along = vec_dot(offset, direction);
    return along > 0 && along <= length && fabs(vec_dot(offset, vec_perp(direction))) <= half_width;
}

bool attack_threatens(const Body *self, Vec point) {
    const Attack *attack = attack_of(self);
    const Vec offset = vec_sub(point, body_position(self));
    if (attack->style == ATTACK_SPIN)
        return vec_length(offset) <= attack->range;
    if (attack->style == ATTACK_LUNGE)
        return in_lane(offset, self->actor->soldier->aim, attack->range + LUNGE_REACH_UNITS,
                       LUNGE_REACH_UNITS);
    for (int bolt = 0; bolt < attack->bolts; bolt++)
        if (in_lane(offset, attack_bolt_direction(self, bolt), attack->range + BOLT_OVERSHOOT_UNITS,
                    BOLT_REACH_UNITS))
            return true;
    return false;
}

static void enter_phase(World *world, Body *self, AttackPhase phase, double seconds) {
    self->actor->soldier->phase = phase;
    world_set_timer(world, self, TIMER_ATTACK, seconds);
}

bool attack_try(World *world, Body *self, double distance) {
    Actor *actor = self->actor;
    if (!body_traits(self)->attack_count || distance > attack_of(self)->range ||
        timers_find(&actor->timers, TIMER_KNOCKBACK) || !soldier_sees_link(world, self))
        return false;
    actor->soldier->aim = vec_toward(body_position(self), world_link_position(world));
    actor->dx = actor->dy = 0;
    enter_phase(world, self, ATTACK_WINDUP, attack_of(self)->windup);
    return true;
}

// A soldier's bolts are bodies of its own object, and follow it in the world's list.
static void shoot(World *world, const Body *self) {
    const Attack *attack = attack_of(self);
    int shot = 0;
    for (int index = self->index + 1;
         shot < attack->bolts && world_peek(world, index)->kind == BODY_BOLT; index++) {
        Body *bolt = world_body(world, index);
        bolt->box.axis = attack_bolt_direction(self, shot++);
        bolt->actor->shove = vec_scale(bolt->box.axis, BOLT_SPEED);
        world_move_body(world, bolt, body_position(self));
        world_set_present(world, bolt, true);
        world_set_timer(world, bolt, TIMER_ATTACK,
                        (attack->range + BOLT_OVERSHOOT_UNITS) / BOLT_SPEED);
    }
}

static void strike(World *world, Body *self) {
    const Attack *attack = attack_of(self);
    switch (attack->style) {
    case ATTACK_LUNGE:
        self->actor->shove = vec_scale(self->actor->soldier->aim, LUNGE_SPEED);
        enter_phase(world, self, ATTACK_STRIKE, attack->range / LUNGE_SPEED);
        break;
    case ATTACK_SPIN: enter_phase(world, self, ATTACK_STRIKE, SPIN_SECONDS); break;
    case ATTACK_SHOOT:
        shoot(world, self);
        enter_phase(world, self, ATTACK_RECOVER, attack->recover);
        break;
    }
}

void attack_next_phase(World *world, Body *self) {
    Soldier *soldier = self->actor->soldier;
    switch (soldier->phase) {
    case ATTACK_WINDUP: strike(world, self); break;
    case ATTACK_STRIKE:
        self->actor->shove = (Vec){0, 0};
        enter_phase(world, self, ATTACK_RECOVER, attack_of(self)->recover);
        break;
    case ATTACK_RECOVER:
        soldier->phase = ATTACK_READY;
        soldier->attack = (soldier->attack + 1) % body_traits(self)->attack_count;
        soldier_enter(world, self, SOLDIER_CHASING, REASON_SIGHTED);
        break;
    case ATTACK_READY: break;
    }
}

void attack_continue(World *world, Body *self) {
    if (self->actor->soldier->phase != ATTACK_STRIKE)
        return;
    const double reach =
        attack_of(self)->style == ATTACK_SPIN ? attack_of(self)->range : LUNGE_REACH_UNITS;
    if (vec_distance(body_position(self), world_link_position(world)) > reach ||
        !soldier_sees_link(world, self))
        return;
    link_hurt(world, body_traits(self)->damage, body_position(self));
    self->actor->shove = (Vec){0, 0};
}

static void reel(World *world, Body *self) {
    timers_cancel(&self->actor->timers, TIMER_ATTACK);
    self->actor->soldier->phase = ATTACK_READY;
    movement_knock_back(world, self, world_link_position(world));
}

void attack_take_hit(World *world, Body *self) {
    Actor *actor = self->actor;
    const Traits *traits = body_traits(self);
    if (timers_find(&actor->timers, TIMER_INVULNERABLE))
        return;
    const bool was_hale = 2 * actor->health > traits->health;
    actor->health = int_max(0, actor->health - link_sword_damage(world));
    journal_spark(&world->journal, world->step, actor->health ? SPARK_HIT : SPARK_KILL,
                  body_position(self));
    if (was_hale && 2 * actor->health <= traits->health)
        world_apply_effect(world, &traits->wounded);
    if (!actor->health) {
        world_spend_body(world, self);
        return;
    }
    world_set_timer(world, self, TIMER_INVULNERABLE, SAFE_SECONDS);
    if (!traits->steady)
        reel(world, self);
    if (actor->soldier->state != SOLDIER_CHASING) {
        timers_cancel(&actor->timers, TIMER_WAKE);
        soldier_enter(world, self, SOLDIER_CHASING, REASON_STRUCK);
    }
}
