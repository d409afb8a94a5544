// The threats of an observation. As on the screen, fog hides a bolt, but not the mark of an attack
// or a bomb.
#include "agent/parts.h"

#include "arpg/game/actors/crate.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/ground/ground.h"

static const double PLAYER_RADIUS_UNITS = 0.5;
static const double TILE_RADIUS_UNITS = 0.71; // to its corners
static const double FOR_EVER_SECONDS = 1000;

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

// It ends at the first high wall, or at the one after its first ricochet.
static void add_bolt(const Survey *survey, int body, Vec from, Vec velocity, double start,
                     double seconds) {
    const double speed = vec_length(velocity);
    Flight flight = {from, vec_toward((Vec){0, 0}, velocity), speed * seconds};
    for (int stretch = 0; stretch < 2 && flight.length > 0; stretch++) {
        const Flight next = bolt_trace(survey->world, &flight, &survey->observer->scratch);
        add(survey, (arpg_threat){body, public_vec(flight.from),
                                  public_vec(vec_scale(flight.direction, speed)), BOLT_REACH_UNITS,
                                  start, start + flight.length / speed});
        start += flight.length / speed;
        flight = next;
    }
}

static void add_blade(const Survey *survey, const Entity *rotor) {
    const World *world = survey->world;
    const double rest = rotor_seconds_at_rest(world, rotor);
    add(survey, (arpg_threat){rotor->index,
                              public_vec(rotor_pivot(world, rotor)),
                              {0, 0},
                              rotor_reach(rotor) + PLAYER_RADIUS_UNITS,
                              rest,
                              FOR_EVER_SECONDS});
}

// With what it turns into next, if that hurts.
static void add_tile(const Survey *survey, GridCell tile) {
    const World *world = survey->world;
    const Patch patch = patch_at(world, tile);
    const Surface *now = ground_surface(world, patch.surface);
    const Surface *next = ground_surface(world, now->then);
    const double left =
        now->lasts > 0 ? now->lasts - (double)patch.beats / BEATS_A_SECOND : FOR_EVER_SECONDS;
    const double after = next->lasts > 0 ? next->lasts : FOR_EVER_SECONDS;
    add(survey, (arpg_threat){NO_BODY,
                              public_vec(tile_center(tile)),
                              {0, 0},
                              TILE_RADIUS_UNITS,
                              now->hurts ? 0 : real_max(0, left - 1.0 / BEATS_A_SECOND),
                              left + (next->hurts ? after : 0)});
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
    ARRAY_EACH (const arpg_patch, patch, &survey->observer->patches)
        for (int i = 0; patch->is & ARPG_IS_HARMFUL && i < patch->width; i++)
            add_tile(survey, (GridCell){patch->x + i, patch->y});
    ARRAY_EACH (const int, index, &survey->observer->near) {
        const Entity *entity = world_peek(world, *index);
        if (soldier_of(entity)) {
            add_attack(survey, &soldier_of(entity)->attacker);
        } else if (entity->kind == &ROTOR_KIND) {
            if (entity_traits(entity)->damage &&
                number_if_seen(survey->observer, entity) != NO_BODY)
                add_blade(survey, entity);
        } else if (entity->kind == &BOMB_KIND || crate_is_lit(entity)) {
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
