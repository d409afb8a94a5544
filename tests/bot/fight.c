#include "fight.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"
#include "travel.h"

static const double ENGAGE_UNITS = 8;
static const double DETOUR_UNITS = 20;
static const double TOUCHING_UNITS = 0.7;
static const double MID_SWING_SECONDS = 0.1;
static const double BOW_LEAST_UNITS = 3;
static const double CROWD_UNITS = 4;
static const double FLANK_UNITS = 1.3;
enum { CROWD = 7, SPARE_ARROWS = 8, LURE_DIRECTIONS = 12 };

static double seconds_left(const Senses *senses, const Soldier *foe) {
    return entity_timer_seconds(senses->world, foe->entity, TIMER_ATTACK);
}

// Where it will be in the middle of a swing that is pressed now.
static Vec foresee(const Senses *senses, const Soldier *foe) {
    const Entity *entity = foe->entity;
    const Motion *motion = &entity->actor->motion;
    const Vec at = entity_position(entity);
    const double seconds = senses->stance.time + MID_SWING_SECONDS;
    const double carried = foe->attacker.phase == ATTACK_STRIKE
                               ? seconds_left(senses, foe)
                               : entity_timer_seconds(senses->world, entity, TIMER_KNOCKBACK);
    if (carried > 0 || foe->attacker.phase != ATTACK_READY)
        return vec_add(at, vec_scale(motion->forced_velocity, real_min(carried, seconds)));
    if (foe->state != SOLDIER_CHASING || foe->traits->keep_away > 0)
        return vec_add(at, vec_scale(motion->velocity, seconds));
    const bool will_stop = foe->attacker.attacks.count && !entity_has_timer(entity, TIMER_REST) &&
                           !entity_has_timer(entity, TIMER_DAZE);
    const double gap = vec_distance(at, senses->stance.position) - entity_bulk(entity) -
                       (will_stop ? attack_current(&foe->attacker)->range : TOUCHING_UNITS);
    return vec_add(at, vec_scale(vec_toward(at, senses->stance.position),
                                 real_clamp(gap, 0, motion->speed_limit * seconds)));
}

static double gap_to(const Senses *senses, const Soldier *foe) {
    return vec_distance(foresee(senses, foe), senses->stance.position) - entity_bulk(foe->entity);
}

static bool can_hurt(const Senses *senses, const Soldier *foe) {
    const bool guards =
        foe->traits->armor || (foe->traits->shield && foe->state == SOLDIER_CHASING);
    const bool holds_still = foe->attacker.phase == ATTACK_RECOVER &&
                             seconds_left(senses, foe) > senses->stance.time + MID_SWING_SECONDS;
    return !soldier_parries(senses->world, foe, senses->stance.position) &&
           (!guards || holds_still);
}

static bool is_within_swing(const Senses *senses, const Soldier *foe) {
    const Vec way = vec_sub(foresee(senses, foe), senses->stance.position);
    const Vec ahead = facing_vector(senses->stance.facing);
    if (senses->world->rules.sword_turns_about_center)
        return vec_length(way) < SWORD_REACH_UNITS + 0.1 + entity_bulk(foe->entity) &&
               vec_dot(way, ahead) > -0.1;
    // The older sword turns about a point in front of the bot.
    return vec_distance(way, vec_scale(ahead, 0.8)) < 0.95;
}

// NULL unless it is an enemy in the fight.
static const Soldier *as_foe(const Senses *senses, int index, const Entity *quarry) {
    const Entity *entity = world_peek(senses->world, index);
    const Soldier *foe = soldier_of(entity);
    const double distance = vec_distance(entity_position(entity), senses->stance.position);
    return foe && entity_is_present(entity) && distance < ENGAGE_UNITS &&
                   (foe->state == SOLDIER_CHASING || entity == quarry || distance < 2) &&
                   entity_sees(senses->world, entity, senses->player->entity)
               ? foe
               : NULL;
}

// An opening is worth a few steps, and so is the one who summons the rest.
static double cost_of(const Senses *senses, const Soldier *foe) {
    return gap_to(senses, foe) - 3 * attack_leaves_open(senses->world, &foe->attacker) -
           4 * (foe->traits->minion && can_hurt(senses, foe)) + 3 * !can_hurt(senses, foe);
}

typedef struct Survey {
    const Soldier *best, *nearest;
    bool swing_would_hurt;
    int crowd;
} Survey;

static Survey survey(const Senses *senses, const Entity *quarry) {
    Survey found = {0};
    ARRAY_EACH (const int, index, &senses->world->turns[PHASE_ACTORS]) {
        const Soldier *foe = as_foe(senses, *index, quarry);
        if (!foe)
            continue;
        if (!found.best || cost_of(senses, foe) < cost_of(senses, found.best))
            found.best = foe;
        if (!found.nearest || gap_to(senses, foe) < gap_to(senses, found.nearest))
            found.nearest = foe;
        found.swing_would_hurt |= is_within_swing(senses, foe) && can_hurt(senses, foe);
        found.crowd += gap_to(senses, foe) < CROWD_UNITS;
    }
    return found;
}

static bool should_shoot(const Senses *senses) {
    const Stance *stance = &senses->stance;
    const int arrows = gear_arrows(senses->world, senses->player);
    const Entity *target = arrows > 0 && stance->time >= stance->can_shoot
                               ? bow_target(senses->world, stance->position, stance->facing)
                               : NULL;
    const Soldier *foe = target ? soldier_of(target) : NULL;
    return foe && can_hurt(senses, foe) && gap_to(senses, foe) > BOW_LEAST_UNITS &&
           (foe->traits->keep_away > 0 || arrows > SPARE_ARROWS);
}

static bool has_wall_behind(Senses *senses, const Soldier *foe, Vec place) {
    const Vec from = entity_position(foe->entity);
    const double run = attack_current(&foe->attacker)->range + 4;
    return query_ray(&senses->world->physics, from,
                     vec_add(from, vec_scale(vec_toward(from, place), run)), GROUP_WALL,
                     &senses->nearby) != NO_BODY;
}

// The nearest place from which a charge at the bot would end in a wall.
static Vec lure(Senses *senses, const Soldier *foe) {
    const Vec here = senses->stance.position;
    Vec best = here;
    double least = has_wall_behind(senses, foe, here) ? 0 : HUGE_VAL;
    for (int i = 0; i < LURE_DIRECTIONS; i++) {
        const Vec way = vec_from_degrees(360.0 * i / LURE_DIRECTIONS);
        const Vec place = vec_add(entity_position(foe->entity), vec_scale(way, CROWD_UNITS));
        if (vec_distance(place, here) < least &&
            wayfinder_fits(&senses->finder, place, WALLS_ALL) &&
            has_wall_behind(senses, foe, place)) {
            best = place;
            least = vec_distance(place, here);
        }
    }
    return best;
}

// Beside and a little behind its shield, on the side that the bot is on.
static Vec flank(const Senses *senses, const Soldier *foe) {
    const Vec at = entity_position(foe->entity);
    const Vec front = soldier_shield_direction(foe);
    const double side = vec_dot(vec_sub(senses->stance.position, at), vec_perp(front)) < 0 ? -1 : 1;
    return vec_add(at, vec_scale(vec_sub(vec_scale(vec_perp(front), side), vec_scale(front, 0.4)),
                                 FLANK_UNITS + entity_bulk(foe->entity)));
}

// Where to be, for an enemy that cannot be hurt from here.
static Vec bait(Senses *senses, const Soldier *foe) {
    const Vec here = senses->stance.position;
    if (foe->attacker.phase == ATTACK_RECOVER && foe->traits->shield)
        return flank(senses, foe);
    if (foe->attacker.phase == ATTACK_RECOVER &&
        attack_current(&foe->attacker)->style == ATTACK_CHARGE)
        return lure(senses, foe);
    if (foe->attacker.phase != ATTACK_READY || !foe->attacker.attacks.count)
        return here;
    const Attack *next = attack_current(&foe->attacker);
    if (entity_distance(foe->entity, senses->player->entity) > next->range + 1)
        return entity_position(foe->entity);
    return next->style == ATTACK_CHARGE ? lure(senses, foe) : here;
}

static bool close_in(Senses *senses, const Soldier *foe, Command *press) {
    const Vec here = senses->stance.position;
    const Vec goal = can_hurt(senses, foe) ? foresee(senses, foe) : bait(senses, foe);
    *press = (Command){0};
    if (vec_distance(goal, here) >= STRIDE_UNITS / 2)
        return travel_toward(senses, goal, DETOUR_UNITS, press);
    // It waits facing the enemy, so as to lose no time when that opens.
    const Vec way = vec_sub(entity_position(foe->entity), here);
    if (foe->traits->keep_away > 0 && vec_dot(way, facing_vector(senses->stance.facing)) < 0)
        *press = press_walk(facing_toward(here, entity_position(foe->entity)));
    return true;
}

bool fight_with_care(Senses *senses, const Entity *quarry, Command *press) {
    const Stance *stance = &senses->stance;
    const Survey found = survey(senses, quarry);
    if (!found.best || !story_allows(senses->world, senses->player, gear_of(senses->player)->sword))
        return false;
    const bool only_bombs_will_do = found.best->traits->armor &&
                                    !found.best->attacker.attacks.count &&
                                    gap_to(senses, found.best) < SWORD_REACH_UNITS;
    if ((found.crowd >= CROWD || only_bombs_will_do) &&
        gear_bombs(senses->world, senses->player) > 0 && !travel_awaits_blast(senses))
        *press = (Command){.bomb = true};
    else if (found.swing_would_hurt)
        *press = (Command){.attack = stance->time >= stance->can_swing};
    else if (should_shoot(senses))
        *press = (Command){.bow = true};
    else
        return close_in(senses, found.best, press);
    return true;
}

bool fight_by_mashing(Senses *senses, const Entity *quarry, Command *press) {
    const Soldier *foe = survey(senses, quarry).nearest;
    if (!foe || !travel_toward(senses, entity_position(foe->entity), DETOUR_UNITS, press))
        return false;
    press->attack = true;
    return true;
}
