// A soldier's three states. docs/simulation.md has the same table, with its numbers.
//
//   patrol   -> chasing   the target is in sight
//   chasing  -> patrol    the target is too far
//   chasing  -> sleep     the pathfinder gives no waypoint
//   sleep    -> chasing   the target comes near
//   not chasing -> chasing   it hears a noise, and then chases that until it sees the target
//   chasing  -> sleep     there is nothing where the noise was
//   any      -> sleep     it is lulled
//   any      -> sleep     a timer, set on patrol
//   any      -> patrol    a timer, set in sleep
//
// On reaching its waypoint it enters the same state again, which picks the next one.
#include "arpg/game/actors/soldier.h"

enum { MAX_PATROL_SECONDS = 10, MAX_SLEEP_SECONDS = 5 };
// Without this, two players side by side would make a soldier dither.
static const double TARGET_MARGIN_UNITS = 2;
// A provoked soldier gives up once it is this much further off than when it was hit.
static const double PURSUIT_MARGIN_UNITS = 8;
static const double MAX_SPREAD_UNITS = 12;
static const double SEARCH_SECONDS = 7;
static const double AT_NOISE_UNITS = 1;
static const double WARY_SECONDS = 3;

// The player's distance, with the soldier's preferences counted in.
static double target_cost(World *world, const Soldier *soldier, const Entity *player) {
    const SoldierTraits *traits = soldier->traits;
    const double distance = entity_distance(soldier->entity, player);
    if (soldier->state == SOLDIER_CHASING && player == soldier->target)
        return distance - TARGET_MARGIN_UNITS;
    const bool is_hidden = traits->watchful && (distance > real_max(traits->sight, traits->wake) ||
                                                !entity_sees(world, soldier->entity, player));
    return is_hidden ? distance + 2 * MAX_WORLD_UNITS : distance;
}

void soldier_choose_target(World *world, Soldier *soldier) {
    if (soldier->pursuit_units > 0 && player_is_standing(player_of(soldier->target)))
        return;
    Entity *best = soldier->target;
    double least = HUGE_VAL;
    for (int number = 0; number < world->players.count; number++) {
        const Player *player = world_player(world, number);
        const double cost =
            player_is_standing(player) ? target_cost(world, soldier, player->entity) : HUGE_VAL;
        best = cost < least ? player->entity : best;
        least = real_min(least, cost);
    }
    soldier->target = best;
}

// Top-left, bottom-left, bottom-right, top-right.
static Vec patrol_corner(Aabb rect, int corner) {
    return (Vec){corner < 2 ? rect.min.x : rect.max.x,
                 corner == 1 || corner == 2 ? rect.max.y : rect.min.y};
}

// Each of a crowd makes for a place of its own, which closes on the target as it comes nearer.
static Vec own_goal(const Soldier *soldier) {
    const double distance =
        real_min(entity_distance(soldier->entity, soldier->target), MAX_SPREAD_UNITS);
    const Vec side = vec_from_degrees(hash_point(soldier->entity->index, 0) % 360);
    return vec_add(entity_position(soldier->target),
                   vec_scale(side, soldier->traits->spread * distance));
}

// Its target, or a place at its chosen distance from one that it can see. One that has stalled
// gives up its own goal, or two streams that meet head-on would block each other for ever.
static Vec chase_goal(World *world, const Soldier *soldier) {
    const Vec target = entity_position(soldier->target);
    if (soldier->is_lured)
        return soldier->lure;
    if (soldier->traits->keep_away <= 0 ||
        !attack_has_line(world, &soldier->attacker, soldier->target))
        return soldier->traits->spread > 0 && !soldier->steering.stalled ? own_goal(soldier)
                                                                         : target;
    return vec_add(target, vec_scale(vec_toward(target, entity_position(soldier->entity)),
                                     soldier->traits->keep_away + entity_bulk(soldier->entity)));
}

static bool find_waypoint(World *world, Soldier *soldier) {
    const Vec goal = chase_goal(world, soldier);
    return (soldier->traits->spread > 0 &&
            steering_go_straight(world, &soldier->steering, soldier->entity, goal)) ||
           steering_request(world, &soldier->steering, entity_position(soldier->entity), goal);
}

void soldier_enter(World *world, Soldier *soldier, SoldierState state, Reason reason) {
    Actor *actor = soldier->entity->actor;
    if (state == SOLDIER_CHASING && !find_waypoint(world, soldier)) {
        state = SOLDIER_SLEEP;
        reason = REASON_NO_WAYPOINT;
    }
    switch (state) {
    case SOLDIER_PATROL:
        soldier->corner = (soldier->corner + 1) % PATROL_CORNERS;
        soldier->steering.waypoint = patrol_corner(soldier->patrol, soldier->corner);
        actor->motion.speed_limit = soldier->traits->patrol_speed;
        break;
    case SOLDIER_CHASING:
        if (soldier->traits->watchful)
            timers_cancel(&actor->timers, TIMER_DOZE);
        actor->motion.speed_limit = soldier->traits->chase_speed;
        break;
    case SOLDIER_SLEEP: actor->motion.speed_limit = 0; break;
    }
    soldier->steering.stalled = false;
    if (state != SOLDIER_CHASING) {
        soldier->pursuit_units = 0;
        soldier->is_lured = false;
    }
    if (state != soldier->state || reason == REASON_START) {
        soldier->state = state;
        state_log_add(&soldier->log,
                      (StateChange){world->tick, state, reason,
                                    entity_distance(soldier->entity, soldier->target)});
    }
}

void soldier_provoke(Soldier *soldier, const Player *player) {
    soldier->target = player->entity;
    soldier->is_lured = false;
    soldier->pursuit_units =
        entity_distance(soldier->entity, player->entity) + PURSUIT_MARGIN_UNITS;
    timers_cancel(&soldier->entity->actor->timers, TIMER_DOZE);
}

void soldier_alert(World *world, Soldier *soldier, Reason reason) {
    if (soldier->state == SOLDIER_CHASING)
        return;
    timers_cancel(&soldier->entity->actor->timers, TIMER_WAKE);
    timers_cancel(&soldier->entity->actor->timers, TIMER_LULLED);
    soldier_enter(world, soldier, SOLDIER_CHASING, reason);
}

Vec soldier_shield_direction(const Soldier *soldier) {
    if (soldier->attacker.phase != ATTACK_READY)
        return soldier->attacker.aim;
    if (soldier->state == SOLDIER_CHASING)
        return vec_toward(entity_position(soldier->entity), entity_position(soldier->target));
    return facing_vector(soldier->entity->actor->facing);
}

void soldier_hear(World *world, Entity *self, Vec noise) {
    Soldier *soldier = self->state;
    if ((soldier->state == SOLDIER_CHASING && !soldier->is_lured) ||
        entity_has_timer(soldier->entity, TIMER_LULLED))
        return;
    soldier->is_lured = true;
    soldier->lure = noise;
    entity_set_timer(world, soldier->entity, TIMER_SEARCH, SEARCH_SECONDS);
    soldier_alert(world, soldier, REASON_HEARD);
}

void soldier_lull(World *world, Soldier *soldier, double seconds) {
    Entity *self = soldier->entity;
    if (seconds <= 0 || entity_bulk(self) > 0 || entity_has_timer(self, TIMER_WARY))
        return;
    if (soldier->state != SOLDIER_SLEEP)
        entity_set_timer(world, self, TIMER_WAKE, seconds);
    entity_set_timer(world, self, TIMER_LULLED, seconds);
    entity_set_timer(world, self, TIMER_WARY, seconds + WARY_SECONDS);
    attack_interrupt(&soldier->attacker);
    soldier_enter(world, soldier, SOLDIER_SLEEP, REASON_LULLED);
}

static bool can_notice_target(World *world, const Soldier *soldier) {
    return !soldier->traits->watchful || entity_sees(world, soldier->entity, soldier->target);
}

static void set_timer_once(World *world, const Soldier *soldier, TimerKind kind, int max_seconds) {
    if (!entity_has_timer(soldier->entity, kind))
        entity_set_timer(world, soldier->entity, kind,
                         random_between(&world->random, 1, max_seconds));
}

static void patrol(World *world, Soldier *soldier, bool reached, double distance) {
    if (reached)
        soldier_enter(world, soldier, SOLDIER_PATROL, REASON_CARRYING_ON);
    else if (distance < soldier->traits->sight && can_notice_target(world, soldier))
        soldier_enter(world, soldier, SOLDIER_CHASING, REASON_SIGHTED);
    else
        set_timer_once(world, soldier, TIMER_DOZE, MAX_PATROL_SECONDS);
}

static bool has_found_nothing(const Soldier *soldier) {
    return !entity_has_timer(soldier->entity, TIMER_SEARCH) ||
           vec_distance(entity_position(soldier->entity), soldier->lure) < AT_NOISE_UNITS;
}

static void chase(World *world, Soldier *soldier, bool reached, double distance) {
    if (soldier->is_lured && distance < soldier->traits->sight && can_notice_target(world, soldier))
        soldier->is_lured = false;
    if (soldier->is_lured && has_found_nothing(soldier)) {
        soldier_enter(world, soldier, SOLDIER_SLEEP, REASON_FOUND_NOTHING);
    } else if (reached) {
        soldier_enter(world, soldier, SOLDIER_CHASING, REASON_CARRYING_ON);
    } else if (!soldier->is_lured &&
               distance > real_max(soldier->traits->give_up, soldier->pursuit_units)) {
        soldier_enter(world, soldier, SOLDIER_PATROL, REASON_TOO_FAR);
    } else if (steering_is_overdue(world, &soldier->steering)) {
        soldier_enter(world, soldier, SOLDIER_CHASING, REASON_CARRYING_ON);
        // It has not got there in time, so it is probably caught on a corner: see steering.h.
        soldier->steering.stalled = soldier->state == SOLDIER_CHASING;
    }
}

static void sleep_on(World *world, Soldier *soldier, double distance) {
    if (distance <= soldier->traits->wake && !entity_has_timer(soldier->entity, TIMER_LULLED) &&
        can_notice_target(world, soldier))
        soldier_alert(world, soldier, REASON_WOKEN);
    else if (!soldier->traits->sleeper)
        set_timer_once(world, soldier, TIMER_WAKE, MAX_SLEEP_SECONDS);
}

void soldier_think(World *world, Soldier *soldier, bool reached) {
    const double distance = entity_distance(soldier->entity, soldier->target);
    switch (soldier->state) {
    case SOLDIER_PATROL: patrol(world, soldier, reached, distance); break;
    case SOLDIER_CHASING: chase(world, soldier, reached, distance); break;
    case SOLDIER_SLEEP: sleep_on(world, soldier, distance); break;
    }
}

void soldier_on_timer(World *world, Soldier *soldier, TimerKind timer) {
    if (timer == TIMER_DOZE)
        soldier_enter(world, soldier, SOLDIER_SLEEP, REASON_DOZED);
    else if (timer == TIMER_WAKE)
        soldier_enter(world, soldier, SOLDIER_PATROL, REASON_RESTED);
}
