#include "arpg/game/combat/attack.h"

#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/hit.h"

static const double LUNGE_SPEED = 11;
static const double LUNGE_REACH_UNITS = 0.9; // from centre to centre
static const double SPIN_SECONDS = 0.2;
static const double BOLT_REACH_UNITS = 0.55;
static const double BOLT_OVERSHOOT_UNITS = 3;
static const double VOLLEY_SPREAD_DEGREES = 24;

const Attack DEFAULT_ATTACKS[3] = {
    [ATTACK_LUNGE] = {ATTACK_LUNGE, .range = 2.6, .windup = 0.8, .recover = 0.8, .bolts = 1},
    [ATTACK_SHOOT] = {ATTACK_SHOOT, .range = 8, .windup = 0.8, .recover = 0.8, .bolts = 1},
    [ATTACK_SPIN] = {ATTACK_SPIN, .range = 2.4, .windup = 0.8, .recover = 0.8, .bolts = 1},
};

const Attack *attack_current(const Attacker *attacker) {
    assert(attacker->current < attacker->attacks.count);
    return &attacker->attacks.items[attacker->current];
}

int attacks_bolt_count(Attacks attacks) {
    int bolts = 0;
    for (int i = 0; i < attacks.count; i++)
        if (attacks.items[i].style == ATTACK_SHOOT)
            bolts = int_max(bolts, attacks.items[i].bolts);
    return bolts;
}

static Vec bolt_direction(const Attacker *attacker, int bolt) {
    const double from_middle = bolt - (attack_current(attacker)->bolts - 1) / 2.0;
    const Vec turn = vec_from_degrees(from_middle * VOLLEY_SPREAD_DEGREES);
    return vec_add(vec_scale(attacker->aim, turn.x), vec_scale(vec_perp(attacker->aim), turn.y));
}

static bool in_lane(Vec offset, Vec direction, double length, double half_width) {
    const double along = vec_dot(offset, direction);
    return along > 0 && along <= length && fabs(vec_dot(offset, vec_perp(direction))) <= half_width;
}

bool attack_threatens(const Attacker *attacker, Vec point) {
    const Attack *attack = attack_current(attacker);
    const Vec offset = vec_sub(point, entity_position(attacker->entity));
    if (attack->style == ATTACK_SPIN)
        return vec_length(offset) <= attack->range;
    if (attack->style == ATTACK_LUNGE)
        return in_lane(offset, attacker->aim, attack->range + LUNGE_REACH_UNITS, LUNGE_REACH_UNITS);
    for (int bolt = 0; bolt < attack->bolts; bolt++)
        if (in_lane(offset, bolt_direction(attacker, bolt), attack->range + BOLT_OVERSHOOT_UNITS,
                    BOLT_REACH_UNITS))
            return true;
    return false;
}

static void enter_phase(const World *world, Attacker *attacker, AttackPhase phase, double seconds) {
    attacker->phase = phase;
    entity_set_timer(world, attacker->entity, TIMER_ATTACK, seconds);
}

static bool can_reach(World *world, const Entity *self, const Entity *target, double range) {
    return entity_distance(self, target) <= range && entity_sees(world, self, target);
}

bool attack_try(World *world, Attacker *attacker, const Entity *target) {
    const Entity *self = attacker->entity;
    if (!attacker->attacks.count || entity_has_timer(self, TIMER_KNOCKBACK) ||
        !can_reach(world, self, target, attack_current(attacker)->range))
        return false;
    attacker->aim = vec_toward(entity_position(self), entity_position(target));
    self->actor->motion.dx = self->actor->motion.dy = 0;
    enter_phase(world, attacker, ATTACK_WINDUP, attack_current(attacker)->windup);
    return true;
}

static void shoot(World *world, const Attacker *attacker) {
    const Attack *attack = attack_current(attacker);
    const Entity *self = attacker->entity;
    for (int i = 0; i < attack->bolts; i++) {
        Entity *bolt = world_entity(world, self->spec->weapon + i);
        assert(bolt->spec->id == self->spec->id);
        bolt_fire(world, bolt,
                  (Shot){entity_position(self), bolt_direction(attacker, i),
                         attack->range + BOLT_OVERSHOOT_UNITS, GROUP_PLAYER});
    }
}

static void strike(World *world, Attacker *attacker) {
    const Attack *attack = attack_current(attacker);
    switch (attack->style) {
    case ATTACK_LUNGE:
        attacker->entity->actor->motion.forced_velocity = vec_scale(attacker->aim, LUNGE_SPEED);
        enter_phase(world, attacker, ATTACK_STRIKE, attack->range / LUNGE_SPEED);
        break;
    case ATTACK_SPIN: enter_phase(world, attacker, ATTACK_STRIKE, SPIN_SECONDS); break;
    case ATTACK_SHOOT:
        shoot(world, attacker);
        enter_phase(world, attacker, ATTACK_RECOVER, attack->recover);
        break;
    }
}

bool attack_next_phase(World *world, Attacker *attacker) {
    switch (attacker->phase) {
    case ATTACK_WINDUP: strike(world, attacker); break;
    case ATTACK_STRIKE:
        attacker->entity->actor->motion.forced_velocity = (Vec){0, 0};
        enter_phase(world, attacker, ATTACK_RECOVER, attack_current(attacker)->recover);
        break;
    case ATTACK_RECOVER:
        attacker->phase = ATTACK_READY;
        attacker->current = (attacker->current + 1) % attacker->attacks.count;
        return true;
    case ATTACK_READY: break;
    }
    return false;
}

void attack_update(World *world, const Attacker *attacker, Entity *target) {
    if (attacker->phase != ATTACK_STRIKE)
        return;
    const Attack *attack = attack_current(attacker);
    const Entity *self = attacker->entity;
    const double reach = attack->style == ATTACK_SPIN ? attack->range : LUNGE_REACH_UNITS;
    if (!can_reach(world, self, target, reach))
        return;
    hit_deal(world, target,
             (Hit){.damage = entity_traits(self)->damage, .from = entity_position(self)});
    self->actor->motion.forced_velocity = (Vec){0, 0};
}

void attack_interrupt(Attacker *attacker) {
    timers_cancel(&attacker->entity->actor->timers, TIMER_ATTACK);
    attacker->phase = ATTACK_READY;
}
