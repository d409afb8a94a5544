#include "arpg/game/combat/gear.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/physics/physics.h"

static const double AIM_EDGE = 0.7; // the cosine of 45 degrees, so four facings cover every way
static const double FAN_DEGREES = 14;

const Entity *bow_target(const World *world, Vec from, Facing facing) {
    IntArray near = {0};
    IntArray walls = {0};
    const Entity *nearest = NULL;
    double least = BOW_RANGE_UNITS;
    query_area(&world->physics, aabb_around(from, (Vec){least, least}), GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        const Vec to = entity_position(world_peek(world, *index));
        if (vec_distance(from, to) < least &&
            vec_dot(vec_toward(from, to), facing_vector(facing)) > AIM_EDGE &&
            query_ray(&world->physics, from, to, GROUP_OPAQUE, &walls) == NO_BODY) {
            nearest = world_peek(world, *index);
            least = vec_distance(from, to);
        }
    }
    array_free(&near);
    array_free(&walls);
    return nearest;
}

void bow_loose(World *world, const Player *player, Vec direction, bool ignores_opening) {
    Entity *arrow = entity_spare(world, player->entity, &BOLT_KIND);
    if (!arrow)
        return;
    bolt_fire(world, arrow,
              (Shot){player_position(player), direction, BOW_RANGE_UNITS, GROUP_ENEMY});
    ((Bolt *)arrow->state)->ignores_opening = ignores_opening;
}

void bow_shoot(World *world, const Player *player, bool ignores_opening) {
    const Actor *actor = player->entity->actor;
    const Entity *target = bow_target(world, player_position(player), actor->facing);
    const Vec aim = target ? vec_toward(player_position(player), entity_position(target))
                           : actor_heading(actor);
    bow_loose(world, player, aim, ignores_opening);
    for (int i = 0; i < perks_of(world->level, player).fan; i++) {
        const int from_middle = (i / 2 + 1) * (i % 2 ? -1 : 1);
        const Vec turn = vec_from_degrees(from_middle * FAN_DEGREES);
        bow_loose(world, player, vec_add(vec_scale(aim, turn.x), vec_scale(vec_perp(aim), turn.y)),
                  ignores_opening);
    }
}
