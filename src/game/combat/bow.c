#include "arpg/game/combat/gear.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/physics/physics.h"

static const double AIM_EDGE = 0.7; // the cosine of 45 degrees, so four facings cover every way
static const double FAN_DEGREES = 14;

// Whether the first enemy that an arrow would meet on its way to `to` would stop it unhurt.
static bool would_glance_off(const World *world, Vec from, Vec to, IntArray *scratch) {
    const int first = query_ray(&world->physics, from, to, GROUP_ENEMY, scratch);
    const Entity *enemy = first == NO_BODY ? NULL : world_peek(world, first);
    return enemy && enemy->kind->parries && enemy->kind->parries(world, enemy, from);
}

// The enemy that an arrow would be aimed at from there: the nearest in sight in the quarter that
// the player faces. Where the rules say so, one that it can hurt comes first. NULL if there is
// none.
static const Entity *bow_target(const World *world, Vec from, Facing facing) {
    IntArray near = {0};
    IntArray scratch = {0};
    const Entity *best = NULL;
    double least = HUGE_VAL;
    query_area(&world->physics, aabb_around(from, (Vec){BOW_RANGE_UNITS, BOW_RANGE_UNITS}),
               GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        const Vec to = entity_position(world_peek(world, *index));
        double cost = vec_distance(from, to);
        if (cost >= real_min(least, BOW_RANGE_UNITS) ||
            vec_dot(vec_toward(from, to), facing_vector(facing)) <= AIM_EDGE ||
            query_ray(&world->physics, from, to, GROUP_OPAQUE, &scratch) != NO_BODY)
            continue;
        if (world->rules.bow_avoids_armor && would_glance_off(world, from, to, &scratch))
            cost += BOW_RANGE_UNITS;
        best = cost < least ? world_peek(world, *index) : best;
        least = real_min(least, cost);
    }
    array_free(&near);
    array_free(&scratch);
    return best;
}

Vec bow_own_aim(const World *world, const Player *player) {
    const Actor *actor = player->entity->actor;
    const Entity *target = bow_target(world, player_position(player), actor->facing);
    return target ? vec_toward(player_position(player), entity_position(target))
                  : actor_heading(actor);
}

void bow_loose(World *world, const Player *player, Vec direction, bool ignores_opening) {
    Entity *arrow = entity_spare(world, player->entity, &BOLT_KIND);
    if (!arrow)
        return;
    bolt_fire(world, arrow,
              (Shot){player_position(player), direction, BOW_RANGE_UNITS, GROUP_ENEMY});
    ((Bolt *)arrow->state)->ignores_opening = ignores_opening;
}

void bow_shoot(World *world, const Player *player, Vec aim, bool ignores_opening) {
    bow_loose(world, player, aim, ignores_opening);
    for (int i = 0; i < perks_of(world->level, player).fan; i++) {
        const int from_middle = (i / 2 + 1) * (i % 2 ? -1 : 1);
        const Vec turn = vec_from_degrees(from_middle * FAN_DEGREES);
        bow_loose(world, player, vec_add(vec_scale(aim, turn.x), vec_scale(vec_perp(aim), turn.y)),
                  ignores_opening);
    }
}
