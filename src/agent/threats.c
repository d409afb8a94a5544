// The threats of an observation. As on the screen, fog hides a bolt, but not the mark of an attack
// or a bomb.
#include "agent/parts.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"

static int compare_numbers(const void *body, const void *sighting) {
    return *(const int *)body - ((const arpg_sighting *)sighting)->body;
}

static int number_if_seen(const Observer *observer, const Entity *entity) {
    return observer->sightings.count && bsearch(&entity->index, observer->sightings.items,
                                                (size_t)observer->sightings.count,
                                                sizeof(arpg_sighting), compare_numbers)
               ? entity->index
               : NO_BODY;
}

static void add(const Survey *survey, arpg_threat threat) {
    array_push(&survey->observer->threats, threat);
}

// It ends at the first high wall.
static void add_bolt(const Survey *survey, int body, Vec from, Vec velocity, double start,
                     double seconds) {
    const Vec to = vec_add(from, vec_scale(velocity, seconds));
    const int wall =
        query_ray(&survey->world->physics, from, to, GROUP_OPAQUE, &survey->observer->scratch);
    double share = 1;
    if (wall != NO_BODY)
        obb_raycast(&world_peek(survey->world, wall)->body->box, from, to, &share);
    add(survey, (arpg_threat){body, public_vec(from), public_vec(velocity), BOLT_REACH_UNITS, start,
                              start + share * seconds});
}

static void add_attack(const Survey *survey, const Attacker *attacker) {
    if (attacker->phase != ATTACK_WINDUP && attacker->phase != ATTACK_STRIKE)
        return;
    const Attack *attack = attack_current(attacker);
    const int body = number_if_seen(survey->observer, attacker->entity);
    const Vec at = entity_position(attacker->entity);
    const double left = entity_timer_seconds(survey->world, attacker->entity, TIMER_ATTACK);
    const bool is_winding = attacker->phase == ATTACK_WINDUP;
    const double start = is_winding ? left : 0;
    const double reach = attack_reach(attacker);
    if (attack->style == ATTACK_SPIN) {
        add(survey,
            (arpg_threat){
                body, public_vec(at), {0, 0}, reach, start, left + is_winding * SPIN_SECONDS});
    } else if (attack->style == ATTACK_SHOOT) {
        for (int bolt = 0; bolt < attack->bolts; bolt++)
            add_bolt(survey, body, at, vec_scale(attack_bolt_direction(attacker, bolt), BOLT_SPEED),
                     start, reach / BOLT_SPEED);
    } else if (reach > 0) {
        const double speed = attack->style == ATTACK_CHARGE ? CHARGE_SPEED : LUNGE_SPEED;
        const double radius = LUNGE_REACH_UNITS + entity_bulk(attacker->entity);
        add(survey, (arpg_threat){body, public_vec(at), public_vec(vec_scale(attacker->aim, speed)),
                                  radius, start, left + is_winding * (reach - radius) / speed});
    }
}

void observe_threats(const Survey *survey) {
    const World *world = survey->world;
    survey->observer->threats.count = 0;
    ARRAY_EACH (const int, index, &survey->observer->near) {
        const Entity *entity = world_peek(world, *index);
        if (soldier_of(entity)) {
            add_attack(survey, &soldier_of(entity)->attacker);
        } else if (entity->kind == &BOMB_KIND) {
            const double fuse = entity_timer_seconds(world, entity, TIMER_FUSE);
            add(survey, (arpg_threat){number_if_seen(survey->observer, entity),
                                      public_vec(bomb_landing(world, entity)),
                                      {0, 0},
                                      bomb_radius(world, entity),
                                      fuse,
                                      fuse});
        } else if (entity->kind == &BOLT_KIND && !hit_dealer(world, entity) &&
                   number_if_seen(survey->observer, entity) != NO_BODY) {
            add_bolt(survey, *index, entity_position(entity), entity->actor->motion.forced_velocity,
                     0, entity_timer_seconds(world, entity, TIMER_FLIGHT));
        }
    }
}
