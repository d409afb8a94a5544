#include "dodge.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/hit.h"
#include "arpg/physics/physics.h"

static const double NOTICE_UNITS = 16;
static const double MARGIN_UNITS = 0.25;
static const double MARGIN_SECONDS = 0.08;
static const double HORIZON_SECONDS = 2.4; // outlasts a fuse
static const double DASH_COST = 2.5;       // in strides: it is better kept for the next blow
enum { MAX_STRIDES = 6 };

static void add_bolt(Hazards *hazards, World *world, Vec from, Vec velocity, double start,
                     double seconds) {
    IntArray walls = {0};
    const Vec to = vec_add(from, vec_scale(velocity, seconds));
    const int wall = query_ray(&world->physics, from, to, GROUP_OPAQUE, &walls);
    double share = 1;
    if (wall != NO_BODY)
        obb_raycast(&world_peek(world, wall)->body->box, from, to, &share);
    array_push(hazards, (Hazard){from, velocity, BOLT_REACH_UNITS, start, start + share * seconds});
    array_free(&walls);
}

static void add_attack(Hazards *hazards, World *world, const Attacker *attacker) {
    if (attacker->phase != ATTACK_WINDUP && attacker->phase != ATTACK_STRIKE)
        return;
    const Attack *attack = attack_current(attacker);
    const Vec at = entity_position(attacker->entity);
    const double left = entity_timer_seconds(world, attacker->entity, TIMER_ATTACK);
    const bool winding = attacker->phase == ATTACK_WINDUP;
    const double start = winding ? left : 0;
    const double reach = attack_reach(attacker);
    if (attack->style == ATTACK_SPIN) {
        array_push(hazards, (Hazard){at, {0, 0}, reach, start, left + winding * SPIN_SECONDS});
    } else if (attack->style == ATTACK_SHOOT) {
        for (int bolt = 0; bolt < attack->bolts; bolt++)
            add_bolt(hazards, world, at,
                     vec_scale(attack_bolt_direction(attacker, bolt), BOLT_SPEED), start,
                     reach / BOLT_SPEED);
    } else if (reach > 0) {
        const double speed = attack->style == ATTACK_CHARGE ? CHARGE_SPEED : LUNGE_SPEED;
        const double radius = LUNGE_REACH_UNITS + entity_bulk(attacker->entity);
        array_push(hazards, (Hazard){at, vec_scale(attacker->aim, speed), radius, start,
                                     left + winding * (reach - radius) / speed});
    }
}

void hazards_find(Hazards *hazards, World *world, Vec near) {
    hazards->count = 0;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        if (!entity_is_present(entity) ||
            vec_distance(entity_position(entity), near) > NOTICE_UNITS)
            continue;
        const double left = entity_timer_seconds(
            world, entity, entity->kind == &BOMB_KIND ? TIMER_FUSE : TIMER_FLIGHT);
        if (soldier_of(entity))
            add_attack(hazards, world, &soldier_of(entity)->attacker);
        else if (entity->kind == &BOMB_KIND)
            array_push(
                hazards,
                (Hazard){
                    bomb_landing(world, entity), {0, 0}, bomb_radius(world, entity), left, left});
        else if (entity->kind == &BOLT_KIND && !hit_dealer(world, entity))
            add_bolt(hazards, world, entity_position(entity), entity->actor->motion.forced_velocity,
                     0, left);
    }
}

// Whether the hazard passes over the point between those times.
static bool sweeps(const Hazard *hazard, Vec point, double from, double until) {
    from = real_max(from - MARGIN_SECONDS, hazard->start);
    until = real_min(until + MARGIN_SECONDS, hazard->end);
    if (from > until)
        return false;
    const Vec offset = vec_sub(point, hazard->at);
    const double speed_squared = real_max(vec_dot(hazard->velocity, hazard->velocity), 1e-9);
    const double nearest = real_clamp(vec_dot(offset, hazard->velocity) / speed_squared,
                                      from - hazard->start, until - hazard->start);
    return vec_distance(offset, vec_scale(hazard->velocity, nearest)) <=
           hazard->radius + MARGIN_UNITS;
}

static bool is_safe(const Hazards *hazards, Stance stance, double from, double until) {
    from = real_max(from, stance.safe_until);
    ARRAY_EACH (const Hazard, hazard, hazards)
        if (from <= until && sweeps(hazard, stance.position, from, until))
            return false;
    return true;
}

static bool can_stay(const Hazards *hazards, Stance stance) {
    return is_safe(hazards, stance, stance.time, HORIZON_SECONDS);
}

// Moves the stance on by the press, and returns whether the bot comes through it unhurt.
static bool survives(Wayfinder *finder, const Hazards *hazards, Stance *stance, Command press) {
    Stance before = *stance;
    *stance = stance_after(finder, before, press);
    before.safe_until = stance->safe_until;
    const double middle = (before.time + stance->time) / 2;
    return is_safe(hazards, before, before.time, before.time) &&
           is_safe(hazards, *stance, middle, stance->time);
}

static bool can_dash_clear(Wayfinder *finder, const Hazards *hazards, Stance stance) {
    return stance.time >= stance.can_dash &&
           survives(finder, hazards, &stance, (Command){.dash = true}) && can_stay(hazards, stance);
}

// The fewest strides that way to safety, with a dash at the end if that is quicker.
static double straight_cost(Wayfinder *finder, const Hazards *hazards, Stance stance, Facing way) {
    double least = HUGE_VAL;
    for (int strides = 1; strides <= MAX_STRIDES && strides < least; strides++) {
        if (!survives(finder, hazards, &stance, press_walk(way)))
            break;
        if (can_stay(hazards, stance))
            least = strides;
        else if (strides + DASH_COST < least && can_dash_clear(finder, hazards, stance))
            least = strides + DASH_COST;
    }
    return least;
}

// Likewise, with a turn after one of the first strides.
static double bent_cost(Wayfinder *finder, const Hazards *hazards, Stance stance, Facing way) {
    double least = HUGE_VAL;
    for (int strides = 1;
         strides <= MAX_STRIDES / 2 && survives(finder, hazards, &stance, press_walk(way));
         strides++)
        for (int turn = 0; turn < FACINGS; turn++)
            if (vec_dot(facing_vector(way), facing_vector((Facing)turn)) == 0)
                least =
                    real_min(least, strides + straight_cost(finder, hazards, stance, (Facing)turn));
    return least;
}

// False if there is no way out.
static bool find_escape(Wayfinder *finder, const Hazards *hazards, Stance stance, Command *first) {
    *first = (Command){0};
    if (can_stay(hazards, stance))
        return true;
    *first = (Command){.dash = true};
    double least = can_dash_clear(finder, hazards, stance) ? DASH_COST : HUGE_VAL;
    for (int bends = 0; bends <= 1 && (!bends || isinf(least)); bends++)
        for (int way = 0; way < FACINGS; way++) {
            const double cost =
                (bends ? bent_cost : straight_cost)(finder, hazards, stance, (Facing)way);
            if (cost < least) {
                least = cost;
                *first = press_walk((Facing)way);
            }
        }
    return !isinf(least);
}

Command dodge_or(Wayfinder *finder, const Hazards *hazards, Stance stance, Command wish) {
    Stance after = stance;
    Command escape;
    // Only a blow is worth lingering on a mark for.
    if (!press_is_idle(wish) && survives(finder, hazards, &after, wish) &&
        (can_stay(hazards, after) || (wish.attack && find_escape(finder, hazards, after, &escape))))
        return wish;
    if (find_escape(finder, hazards, stance, &escape))
        return escape;
    after = stance;
    return survives(finder, hazards, &after, (Command){0}) ? wish : (Command){.dash = true};
}
