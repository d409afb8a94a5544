#include "arpg/game/combat/attack.h"

#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "arpg/physics/clearance.h"
#include "arpg/physics/physics.h"

static const double BOLT_OVERSHOOT_UNITS = 3;
static const double VOLLEY_SPREAD_DEGREES = 24;

static const double CHARGE_OVERRUN_UNITS = 6;
static const double CHARGE_BRAKING_SECONDS = 0.4;
static const double SUMMON_RING_UNITS = 1;
static const double REACH_SLACK_UNITS = 0.05;
enum { MAX_VOLLEYS_IN_FLIGHT = 8, BOMBS_IN_STOCK = 3 };

const Attack DEFAULT_ATTACKS[ATTACK_STYLE_COUNT] = {
    [ATTACK_LUNGE] = {ATTACK_LUNGE, .range = 2.6, .windup = 0.8, .recover = 0.8, .bolts = 1},
    [ATTACK_SHOOT] = {ATTACK_SHOOT, .range = 8, .windup = 0.8, .recover = 0.8, .bolts = 1},
    [ATTACK_SPIN] = {ATTACK_SPIN, .range = 2.4, .windup = 0.8, .recover = 0.8, .bolts = 1},
    [ATTACK_CHARGE] = {ATTACK_CHARGE, .range = 6, .windup = 1, .recover = 3},
    [ATTACK_BOMB] = {ATTACK_BOMB, .range = 7, .windup = 0.8, .recover = 0.8, .pause = 1.5},
    [ATTACK_SUMMON] = {ATTACK_SUMMON, .range = 9, .windup = 1.2, .recover = 1, .minions = 3,
                       .pause = 2},
};

const Attack *attack_current(const Attacker *attacker) {
    assert(attacker->current < attacker->attacks.count);
    return &attacker->attacks.items[attacker->current];
}

static int volleys_in_flight(const Attack *attack, const Level *level) {
    const double flight = (attack->range + BOLT_OVERSHOOT_UNITS) / BOLT_SPEED;
    const double cycle = attack->windup * DIFFICULTY_RULES[DIFFICULTY_HARD].windup;
    return level_rules(level).stocks_many_volleys
               ? int_min((int)ceil(flight / cycle), MAX_VOLLEYS_IN_FLIGHT)
               : 1;
}

void attacks_add_stock(Attacks attacks, const Level *level, Stock *stock) {
    for (int i = 0; i < attacks.count; i++) {
        const Attack *attack = &attacks.items[i];
        if (attack->style == ATTACK_SHOOT)
            stock->bolts = int_max(stock->bolts, attack->bolts * volleys_in_flight(attack, level));
        else if (attack->style == ATTACK_BOMB)
            stock->bombs = BOMBS_IN_STOCK;
        else if (attack->style == ATTACK_SUMMON)
            stock->minions = int_max(stock->minions, attack->minions);
    }
}

Vec attack_bolt_direction(const Attacker *attacker, int bolt) {
    const double from_middle = bolt - (attack_current(attacker)->bolts - 1) / 2.0;
    return vec_rotate(attacker->aim, vec_from_degrees(from_middle * VOLLEY_SPREAD_DEGREES));
}

static bool in_lane(Vec offset, Vec direction, double length, double half_width) {
    const double along = vec_dot(offset, direction);
    return along > 0 && along <= length && fabs(vec_dot(offset, vec_perp(direction))) <= half_width;
}

// From its centre to that of a player whom a lunge or a charge hits.
static double body_reach(const Attacker *attacker) {
    return LUNGE_REACH_UNITS + entity_bulk(attacker->entity);
}

// Likewise, within which it starts the attack.
static double range_of(const Attacker *attacker) {
    return attack_current(attacker)->range + entity_bulk(attacker->entity);
}

double attack_reach(const Attacker *attacker) {
    const double range = range_of(attacker);
    switch (attack_current(attacker)->style) {
    case ATTACK_SPIN: return range;
    case ATTACK_LUNGE: return range + LUNGE_REACH_UNITS;
    case ATTACK_CHARGE: return range + CHARGE_OVERRUN_UNITS + LUNGE_REACH_UNITS;
    case ATTACK_SHOOT: return range + BOLT_OVERSHOOT_UNITS;
    default: return 0;
    }
}

bool attack_threatens(const Attacker *attacker, Vec point) {
    const Attack *attack = attack_current(attacker);
    const double reach = attack_reach(attacker);
    const Vec offset = vec_sub(point, entity_position(attacker->entity));
    if (attack->style == ATTACK_SPIN)
        return vec_length(offset) <= reach;
    if (attack->style != ATTACK_SHOOT)
        return in_lane(offset, attacker->aim, reach, body_reach(attacker)) ||
               (reach > 0 && vec_length(offset) <= body_reach(attacker));
    for (int bolt = 0; bolt < attack->bolts; bolt++)
        if (in_lane(offset, attack_bolt_direction(attacker, bolt), reach, BOLT_REACH_UNITS))
            return true;
    return false;
}

double attack_seconds_of_danger(const World *world, const Attacker *attacker, Vec point) {
    const bool is_under_way = attacker->phase == ATTACK_WINDUP || attacker->phase == ATTACK_STRIKE;
    if (!is_under_way ||
        vec_distance(entity_position(attacker->entity), point) > attack_reach(attacker))
        return 0;
    // No blow travels more slowly than a bolt.
    const double strike = real_max(SPIN_SECONDS, attack_reach(attacker) / BOLT_SPEED);
    return entity_timer_seconds(world, attacker->entity, TIMER_ATTACK) +
           (attacker->phase == ATTACK_WINDUP ? strike : 0);
}

static double windup_seconds(const World *world, const Attacker *attacker) {
    return attack_current(attacker)->windup * world_difficulty(world)->windup;
}

double attack_windup_progress(const World *world, const Attacker *attacker) {
    if (attacker->phase != ATTACK_WINDUP)
        return 1;
    return 1 - entity_timer_seconds(world, attacker->entity, TIMER_ATTACK) /
                   windup_seconds(world, attacker);
}

bool attack_leaves_open(const World *world, const Attacker *attacker) {
    return world->rules.has_openings && attacker->phase == ATTACK_RECOVER &&
           !attacker->stays_guarded;
}

static void enter_phase(const World *world, Attacker *attacker, AttackPhase phase, double seconds) {
    attacker->phase = phase;
    entity_set_timer(world, attacker->entity, TIMER_ATTACK, seconds);
}

static void recover(const World *world, Attacker *attacker) {
    enter_phase(world, attacker, ATTACK_RECOVER,
                attack_current(attacker)->recover * world_difficulty(world)->recover);
}

static void halt(const Attacker *attacker) {
    attacker->entity->actor->motion.forced_velocity = (Vec){0, 0};
}

static bool can_reach(World *world, const Entity *self, const Entity *target, double range) {
    return entity_distance(self, target) <= range && entity_sees(world, self, target);
}

// Whether a box could go from the attacker to within `reach` of the target.
static bool has_room(World *world, Obb box, const Entity *target, double reach, Groups obstacles) {
    const Vec to = entity_position(target);
    const double length = real_max(0, vec_distance(box.center, to) - reach);
    return clearance_along(&world->physics, box, vec_scale(vec_toward(box.center, to), length),
                           obstacles, &world->physics.nearby);
}

bool attack_has_line(World *world, const Attacker *attacker, const Entity *target) {
    const Entity *self = attacker->entity;
    if (!entity_sees(world, self, target))
        return false;
    if (!world->rules.attacks_need_room || !attacker->attacks.count)
        return true;
    const Obb bolt = {entity_position(self), vec_scale(BOLT_KIND.collider, 0.5),
                      vec_toward(entity_position(self), entity_position(target))};
    switch (attack_current(attacker)->style) {
    case ATTACK_LUNGE:
    case ATTACK_CHARGE:
        return has_room(world, self->body->box, target, body_reach(attacker) - REACH_SLACK_UNITS,
                        world_obstacles(world));
    case ATTACK_SHOOT: return has_room(world, bolt, target, BOLT_REACH_UNITS, GROUP_OPAQUE);
    default: return true;
    }
}

static int minions_wanted(World *world, const Attacker *attacker) {
    const Entity *self = attacker->entity;
    int wanted = attack_current(attacker)->minions;
    for (const Entity *minion = entity_next_in_stock(world, self, self->kind, self); minion;
         minion = entity_next_in_stock(world, self, self->kind, minion))
        wanted -= entity_is_present(minion);
    return int_min(wanted, entity_count_spares(world, self, self->kind));
}

static void go_on_to_next(Attacker *attacker) {
    attacker->current = (attacker->current + 1) % attacker->attacks.count;
}

bool attack_try(World *world, Attacker *attacker, const Entity *target) {
    const Entity *self = attacker->entity;
    if (!attacker->attacks.count || entity_has_timer(self, TIMER_KNOCKBACK) ||
        entity_has_timer(self, TIMER_REST) || entity_has_timer(self, TIMER_DAZE) ||
        (target->actor->frozen && world->rules.protects_arrivals) ||
        !can_reach(world, self, target, range_of(attacker)))
        return false;
    if (attack_current(attacker)->style == ATTACK_SUMMON
            ? minions_wanted(world, attacker) <= 0
            : !attack_has_line(world, attacker, target)) {
        go_on_to_next(attacker);
        return false;
    }
    attacker->aim = vec_toward(entity_position(self), entity_position(target));
    attacker->stays_guarded = false;
    self->actor->motion.dx = self->actor->motion.dy = 0;
    enter_phase(world, attacker, ATTACK_WINDUP, windup_seconds(world, attacker));
    return true;
}

static void shoot(World *world, Attacker *attacker) {
    const Entity *self = attacker->entity;
    const int bolts = attack_current(attacker)->bolts;
    const bool reuses = !world->rules.archers_wait_for_bolts;
    if (!reuses && entity_count_spares(world, self, &BOLT_KIND) < bolts) {
        enter_phase(world, attacker, ATTACK_WINDUP, world->step_seconds); // until some have fallen
        return;
    }
    const Entity *last = self;
    for (int i = 0; i < bolts; i++) {
        Entity *bolt = reuses ? entity_next_in_stock(world, self, &BOLT_KIND, last)
                              : entity_spare(world, self, &BOLT_KIND);
        bolt_fire(world, bolt,
                  (Shot){entity_position(self), attack_bolt_direction(attacker, i),
                         attack_reach(attacker), GROUP_PLAYER,
                         .spills = attack_current(attacker)->spills});
        last = bolt;
    }
    recover(world, attacker);
}

static void lob(World *world, const Attacker *attacker, const Entity *target) {
    const Entity *self = attacker->entity;
    Entity *bomb = entity_spare(world, self, &BOMB_KIND);
    if (!bomb)
        return;
    bomb_throw(world, bomb, entity_position(self), entity_position(target));
    bomb_fill(bomb, attack_current(attacker)->spills);
}

// In a ring round it, or on its own spot where a wall is in the way.
static void summon(World *world, const Attacker *attacker) {
    const Entity *self = attacker->entity;
    const Vec center = entity_position(self);
    const int count = minions_wanted(world, attacker);
    const double ring = SUMMON_RING_UNITS + entity_bulk(self);
    for (int i = 0; i < count; i++) {
        const Vec way = vec_from_degrees(360.0 * i / count);
        const bool blocked = query_ray(&world->physics, center,
                                       vec_add(center, vec_scale(way, ring + SUMMON_RING_UNITS)),
                                       GROUP_WALL, &world->physics.nearby) != NO_BODY;
        Entity *minion = entity_spare(world, self, self->kind);
        minion->kind->on_summon(world, minion, vec_add(center, vec_scale(way, blocked ? 0 : ring)));
    }
}

static void rush(const World *world, Attacker *attacker, double speed, double units) {
    timers_cancel(&attacker->entity->actor->timers, TIMER_KNOCKBACK);
    attacker->entity->actor->motion.forced_velocity = vec_scale(attacker->aim, speed);
    enter_phase(world, attacker, ATTACK_STRIKE, units / speed);
}

static void strike(World *world, Attacker *attacker, const Entity *target) {
    const Attack *attack = attack_current(attacker);
    switch (attack->style) {
    case ATTACK_LUNGE: rush(world, attacker, LUNGE_SPEED, attack->range); break;
    case ATTACK_CHARGE:
        rush(world, attacker, CHARGE_SPEED, attack->range + CHARGE_OVERRUN_UNITS);
        break;
    case ATTACK_SPIN: enter_phase(world, attacker, ATTACK_STRIKE, SPIN_SECONDS); break;
    case ATTACK_SHOOT: shoot(world, attacker); break;
    case ATTACK_BOMB:
        lob(world, attacker, target);
        recover(world, attacker);
        break;
    default:
        summon(world, attacker);
        recover(world, attacker);
        break;
    }
}

static void end_strike(World *world, Attacker *attacker) {
    const Attack *attack = attack_current(attacker);
    halt(attacker);
    ground_spill(world, attack->spills, entity_position(attacker->entity),
                 attack->style == ATTACK_SPIN ? range_of(attacker) : SPILL_UNITS);
    if (attack->style != ATTACK_CHARGE) {
        recover(world, attacker);
        return;
    }
    attacker->stays_guarded = true;
    enter_phase(world, attacker, ATTACK_RECOVER, CHARGE_BRAKING_SECONDS);
}

bool attack_next_phase(World *world, Attacker *attacker, const Entity *target) {
    switch (attacker->phase) {
    case ATTACK_WINDUP: strike(world, attacker, target); break;
    case ATTACK_STRIKE: end_strike(world, attacker); break;
    case ATTACK_RECOVER:
        if (attack_current(attacker)->pause > 0)
            attack_put_off(world, attacker->entity, TIMER_REST, attack_current(attacker)->pause);
        attack_interrupt(attacker);
        go_on_to_next(attacker);
        return true;
    case ATTACK_READY: break;
    }
    return false;
}

static bool has_crashed(const World *world, const Attacker *attacker) {
    ARRAY_EACH (const Contact, contact, &attacker->entity->body->contacts)
        if (physics_body(&world->physics, contact->other)->type == BODY_STATIC &&
            vec_dot(contact->overlap.axis, attacker->aim) > 0.4)
            return true;
    return false;
}

// Returns whether it met anybody.
static bool strike_players(World *world, const Attacker *attacker) {
    const Attack *attack = attack_current(attacker);
    const Entity *self = attacker->entity;
    const double reach = attack->style == ATTACK_SPIN ? range_of(attacker) : body_reach(attacker);
    const Hit hit = {.damage = entity_traits(self)->damage,
                     .from = entity_position(self),
                     .weapon = self,
                     .launch = attack->launch ? LAUNCH_SPEED : 0};
    bool has_met = false;
    for (int number = 0; number < world->players.count; number++) {
        const Player *player = world_player(world, number);
        if (player_is_standing(player) && can_reach(world, self, player->entity, reach))
            has_met |= hit_deal(world, player->entity, hit) != HIT_DODGED;
    }
    return has_met;
}

void attack_update(World *world, Attacker *attacker) {
    if (attacker->phase != ATTACK_STRIKE)
        return;
    const Attack *attack = attack_current(attacker);
    const Entity *self = attacker->entity;
    if (strike_players(world, attacker)) {
        halt(attacker);
        attacker->stays_guarded = world->rules.has_openings;
    } else if (attack->style == ATTACK_CHARGE && !attacker->stays_guarded &&
               has_crashed(world, attacker)) {
        halt(attacker);
        world_add_spark(world, SPARK_KILL, entity_position(self));
        recover(world, attacker);
    }
}

void attack_interrupt(Attacker *attacker) {
    timers_cancel(&attacker->entity->actor->timers, TIMER_ATTACK);
    attacker->phase = ATTACK_READY;
    attacker->stays_guarded = false;
}

void attack_put_off(const World *world, Entity *enemy, TimerKind timer, double seconds) {
    timers_cancel(&enemy->actor->timers, timer == TIMER_REST ? TIMER_DAZE : TIMER_REST);
    entity_set_timer(world, enemy, timer, seconds);
}

void attack_transfer(NamedFields fields, Attacker *attacker) {
    const int count = attacker->attacks.count;
    attacker->phase = (AttackPhase)named_int(fields, "phase", (int)attacker->phase, ATTACK_READY, 0,
                                             count ? ATTACK_RECOVER : ATTACK_READY);
    attacker->current = named_int(fields, "attack", attacker->current, 0, 0, int_max(0, count - 1));
    attacker->aim = named_direction(fields, "aim", attacker->aim, (Vec){0, 0});
    attacker->stays_guarded = named_field(fields, "guarded", attacker->stays_guarded);
}
