#include "bot/fight.h"

#include "bot/travel.h"

static const double ENGAGE_UNITS = 8;
static const double DETOUR_UNITS = 20;
static const double TOUCHING_UNITS = 0.7;
static const double MID_SWING_SECONDS = 0.1;
static const double BOW_LEAST_UNITS = 3;
static const double BOW_MOST_UNITS = 12;
static const double CROWD_UNITS = 4;
static const double FLANK_UNITS = 1.3;
static const double SHIELD_COSINE = 0.3; // of half the angle that a shield covers
static const double SMALL_HALF_UNITS = 0.4;
static const double STONE_SPEED = 18;
static const double KEG_UNITS = 3.5;
enum { CROWD = 7, TOUGH_HEALTH = 12, SPARE_ARROWS = 8, LURE_DIRECTIONS = 12 };

typedef arpg_sighting Foe;

// What its size adds to the reach of a blow at it.
static double bulk_of(const Foe *foe) {
    return foe->half.x > SMALL_HALF_UNITS ? foe->half.x - 0.24 : 0;
}

static bool keeps_away(const Foe *foe) {
    return foe->attack == ARPG_ATTACK_SHOOT || foe->attack == ARPG_ATTACK_BOMB ||
           foe->attack == ARPG_ATTACK_SUMMON;
}

static bool is_stunned(const Foe *foe) {
    return foe->is & ARPG_IS_STUNNED;
}

static bool is_attacking(const Foe *foe) {
    return foe->state >= ARPG_STATE_WINDING_UP;
}

// Where it will be in the middle of a swing that is pressed now.
static Vec foresee(const Senses *senses, const Foe *foe) {
    const Vec at = vec_of(foe->at);
    const Vec velocity = vec_of(foe->velocity);
    const double seconds = senses->stance.time + MID_SWING_SECONDS;
    if (foe->carried_for > 0 || is_attacking(foe) || is_stunned(foe))
        return vec_add(at, vec_scale(velocity, real_min(foe->carried_for, seconds)));
    if (foe->state != ARPG_STATE_CHASING || keeps_away(foe))
        return vec_add(at, vec_scale(velocity, seconds));
    const double gap = vec_distance(at, senses->stance.position) - bulk_of(foe);
    // One that is within its range and still comes on is resting from its last attack.
    const double stop = foe->attack && gap > foe->range ? foe->range : TOUCHING_UNITS;
    return vec_add(at, vec_scale(vec_toward(at, senses->stance.position),
                                 real_clamp(gap - stop, 0, vec_length(velocity) * seconds)));
}

static double gap_to(const Senses *senses, const Foe *foe) {
    return vec_distance(foresee(senses, foe), senses->stance.position) - bulk_of(foe);
}

static bool can_hurt(const Senses *senses, const Foe *foe) {
    const double flight = has_weapon(senses, "sling") ? gap_to(senses, foe) / STONE_SPEED : 0;
    const bool holds_still = (foe->state == ARPG_STATE_RECOVERING || is_stunned(foe)) &&
                             foe->time_left > senses->stance.time + MID_SWING_SECONDS + flight;
    if (foe->is & ARPG_IS_OPEN &&
        (foe->state == ARPG_STATE_ASLEEP || (is_stunned(foe) && holds_still)))
        return true;
    if (foe->is & ARPG_IS_ARMORED && !(foe->is & ARPG_IS_OPEN && holds_still))
        return false;
    const Vec to_bot = vec_toward(vec_of(foe->at), senses->stance.position);
    return !(foe->is & ARPG_IS_SHIELDED) || (vec_dot(to_bot, vec_of(foe->facing)) < SHIELD_COSINE &&
                                             (holds_still || foe->state < ARPG_STATE_CHASING));
}

static bool is_within_swing(const Senses *senses, const Foe *foe) {
    const Vec way = vec_sub(foresee(senses, foe), senses->stance.position);
    const Vec ahead = senses->stance.facing;
    if (can_aim(senses))
        return vec_length(way) < senses->seen->self.reach + 0.1 + bulk_of(foe);
    if (senses->seen->level_format >= 2)
        return vec_length(way) < senses->seen->self.reach + 0.1 + bulk_of(foe) &&
               vec_dot(way, ahead) > -0.1;
    // The older sword turns about a point in front of the player.
    return vec_distance(way, vec_scale(ahead, 0.8)) < 0.95;
}

static bool is_in_the_fight(Senses *senses, const arpg_sighting *body, int quarry) {
    const double distance = vec_distance(vec_of(body->at), senses->stance.position);
    return body->kind == ARPG_KIND_ENEMY && distance < ENGAGE_UNITS &&
           (body->state >= ARPG_STATE_CHASING || body->body == quarry || distance < 2) &&
           chart_has_line(&senses->chart, vec_of(senses->seen->self.at), vec_of(body->at),
                          WALLS_HIGH);
}

// An opening is worth a few steps, and so is a chief, who may have summoned the rest.
static double cost_of(const Senses *senses, const Foe *foe) {
    const bool is_chief = foe->attack == ARPG_ATTACK_SUMMON || bulk_of(foe) > 0;
    return gap_to(senses, foe) - 3 * !!(foe->is & ARPG_IS_OPEN) +
           (can_hurt(senses, foe) ? -4 * is_chief : 3);
}

// Of those in reach, one that is about to strike comes first.
static double urgency_of(const Senses *senses, const Foe *foe) {
    return cost_of(senses, foe) - 2 * (foe->state == ARPG_STATE_WINDING_UP);
}

typedef struct Field {
    const Foe *best, *nearest;
    const Foe *victim; // the best of those that a swing would hurt
    int crowd;
} Field;

static Field look_over(Senses *senses, int quarry) {
    Field found = {0};
    EACH_SIGHTING (foe, senses->seen) {
        if (!is_in_the_fight(senses, foe, quarry))
            continue;
        if (!found.best || cost_of(senses, foe) < cost_of(senses, found.best))
            found.best = foe;
        if (!found.nearest || gap_to(senses, foe) < gap_to(senses, found.nearest))
            found.nearest = foe;
        if (is_within_swing(senses, foe) && can_hurt(senses, foe) &&
            (!found.victim || urgency_of(senses, foe) < urgency_of(senses, found.victim)))
            found.victim = foe;
        found.crowd += gap_to(senses, foe) < CROWD_UNITS;
    }
    return found;
}

// An arrow aims itself at the nearest enemy in the quarter that the player faces.
static const Foe *bow_target(Senses *senses) {
    const Vec here = senses->stance.position;
    const Foe *target = NULL;
    double least = BOW_MOST_UNITS;
    EACH_SIGHTING (foe, senses->seen) {
        const Vec at = vec_of(foe->at);
        if (foe->kind == ARPG_KIND_ENEMY && vec_distance(here, at) < least &&
            vec_dot(vec_toward(here, at), senses->stance.facing) >= sqrt(0.5) &&
            chart_has_line(&senses->chart, here, at, WALLS_HIGH)) {
            target = foe;
            least = vec_distance(here, at);
        }
    }
    return target;
}

static bool should_shoot(Senses *senses) {
    const int arrows = senses->seen->self.arrows;
    const Foe *foe =
        arrows > 0 && senses->stance.time >= senses->stance.can_shoot ? bow_target(senses) : NULL;
    return foe && can_hurt(senses, foe) && gap_to(senses, foe) > BOW_LEAST_UNITS &&
           (keeps_away(foe) || arrows > SPARE_ARROWS);
}

static bool has_wall_behind(Senses *senses, const Foe *foe, Vec place) {
    const Vec from = vec_of(foe->at);
    return !chart_has_line(&senses->chart, from,
                           vec_add(from, vec_scale(vec_toward(from, place), foe->range + 4)),
                           WALLS_ALL);
}

// The nearest place from which a charge at the bot would end in a wall.
static Vec lure(Senses *senses, const Foe *foe) {
    const Vec here = senses->stance.position;
    Vec best = here;
    double least = has_wall_behind(senses, foe, here) ? 0 : HUGE_VAL;
    for (int i = 0; i < LURE_DIRECTIONS; i++) {
        const Vec way = vec_from_degrees(360.0 * i / LURE_DIRECTIONS);
        const Vec place = vec_add(vec_of(foe->at), vec_scale(way, CROWD_UNITS));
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
static Vec flank(const Senses *senses, const Foe *foe) {
    const Vec at = vec_of(foe->at);
    const Vec front = vec_of(foe->facing);
    const double side = vec_dot(vec_sub(senses->stance.position, at), vec_perp(front)) < 0 ? -1 : 1;
    return vec_add(at, vec_scale(vec_sub(vec_scale(vec_perp(front), side), vec_scale(front, 0.4)),
                                 FLANK_UNITS + bulk_of(foe)));
}

// Where to be, for an enemy that cannot be hurt from here.
static Vec bait(Senses *senses, const Foe *foe) {
    const Vec here = senses->stance.position;
    if (foe->state == ARPG_STATE_RECOVERING && foe->is & ARPG_IS_SHIELDED)
        return flank(senses, foe);
    if (foe->state == ARPG_STATE_RECOVERING && foe->attack == ARPG_ATTACK_CHARGE)
        return lure(senses, foe);
    if (is_attacking(foe) || !foe->attack)
        return here;
    if (vec_distance(vec_of(foe->at), vec_of(senses->seen->self.at)) > foe->range + 1)
        return vec_of(foe->at);
    return foe->attack == ARPG_ATTACK_CHARGE ? lure(senses, foe) : here;
}

static bool close_in(Senses *senses, const Foe *foe, arpg_command *press) {
    const Vec here = senses->stance.position;
    const Vec goal = can_hurt(senses, foe) ? foresee(senses, foe) : bait(senses, foe);
    *press = (arpg_command){0};
    senses->sees_opening =
        can_aim(senses) && foe->is & ARPG_IS_OPEN && can_hurt(senses, foe) && bulk_of(foe) > 0;
    if (vec_distance(goal, here) >= senses->stride / 2)
        return travel_toward(senses, goal, DETOUR_UNITS, press);
    // It waits facing the enemy, so as to lose no time when that opens.
    if (keeps_away(foe) && vec_dot(vec_sub(vec_of(foe->at), here), senses->stance.facing) < 0)
        *press = press_walk(way_toward(here, vec_of(foe->at)));
    return true;
}

static arpg_command strike(const Senses *senses, unsigned button, Vec at) {
    return can_aim(senses) ? press_aimed(button, vec_sub(at, senses->stance.position))
                           : press_if(true, button);
}

// Each hero's own move, but for the parry, which is a way of dodging.
static bool should_use_special(const Senses *senses, const Field *field) {
    const Foe *foe = field->nearest;
    const double gap = gap_to(senses, foe);
    const bool is_small = bulk_of(foe) <= 0;
    if (has_special(senses, "slam"))
        return gap < 2.4 && is_small && (field->crowd >= 2 || !can_hurt(senses, foe));
    if (has_special(senses, "rush"))
        return gap < CROWD_UNITS && can_hurt(senses, foe) && field->crowd < CROWD;
    return has_special(senses, "lullaby") && is_small && foe->state >= ARPG_STATE_CHASING;
}

// A keg in reach, with enemies where it would roll to, or for a sling, round it.
static const arpg_sighting *useful_keg(Senses *senses, const Field *field) {
    const Vec here = senses->stance.position;
    if (field->crowd < CROWD && bulk_of(field->best) <= 0)
        return NULL;
    EACH_SIGHTING (crate, senses->seen) {
        const Vec at = vec_of(crate->at);
        if (crate->kind == ARPG_KIND_CRATE && vec_distance(at, here) < senses->seen->self.reach &&
            vec_dot(vec_toward(here, at), vec_toward(at, vec_of(field->best->at))) > 0.9 &&
            gap_to(senses, field->best) > KEG_UNITS)
            return crate;
    }
    return NULL;
}

static bool should_bomb(const Senses *senses, const Field *field) {
    const arpg_self *self = &senses->seen->self;
    const Foe *foe = field->best;
    const bool is_near = gap_to(senses, foe) < real_min(self->reach, CROWD_UNITS);
    const bool only_bombs_will_do = foe->is & ARPG_IS_ARMORED && !foe->attack && is_near;
    const bool is_bombers_mark =
        senses->options.style == BOT_BOMBER && foe->health >= TOUGH_HEALTH && is_near;
    return (field->crowd >= CROWD || only_bombs_will_do || is_bombers_mark) && self->bombs > 0 &&
           !travel_awaits_blast(senses);
}

bool fight_with_care(Senses *senses, int quarry, arpg_command *press) {
    const Stance *stance = &senses->stance;
    const arpg_self *self = &senses->seen->self;
    const Field field = look_over(senses, quarry);
    if (!field.best || self->sword_in < 0)
        return false;
    const bool can_swing = stance->time >= stance->can_swing;
    const arpg_sighting *keg = can_swing ? useful_keg(senses, &field) : NULL;
    if (should_bomb(senses, &field))
        *press = strike(senses, ARPG_BOMB, vec_of(field.best->at));
    else if (should_use_special(senses, &field))
        *press = strike(senses, ARPG_SPECIAL, foresee(senses, field.nearest));
    else if (field.victim)
        *press = can_swing ? strike(senses, ARPG_ATTACK, foresee(senses, field.victim))
                           : (arpg_command){0};
    else if (keg)
        *press = strike(senses, ARPG_ATTACK, vec_of(keg->at));
    else if (should_shoot(senses))
        *press = press_if(true, ARPG_BOW);
    else
        return close_in(senses, field.best, press);
    return true;
}

bool fight_by_mashing(Senses *senses, int quarry, arpg_command *press) {
    const Foe *foe = look_over(senses, quarry).nearest;
    if (!foe || !travel_toward(senses, vec_of(foe->at), DETOUR_UNITS, press))
        return false;
    press->presses |= ARPG_ATTACK;
    return true;
}
