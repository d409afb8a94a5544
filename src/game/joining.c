// Players who come into the world, and go out of it.
#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/added.h"
#include "arpg/game/party.h"

static const double BESIDE_UNITS = 1;

// A place next to `at` with nothing solid in it and no wall between; failing that, `at` itself.
static Vec place_beside(World *world, const Entity *newcomer, Vec at) {
    enum {
        SOLID = GROUP_WALL | GROUP_PLAYER | GROUP_ENEMY | GROUP_NPC | GROUP_CRATE | GROUP_ROTOR
    };
    Physics *physics = &world->physics;
    for (Facing side = FACING_LEFT; side <= FACING_DOWN; side++) {
        Obb box = newcomer->body->box;
        box.center = vec_add(at, vec_scale(facing_vector(side), BESIDE_UNITS));
        if (aabb_holds(physics->bounds, obb_bounds(&box)) &&
            !query_box(physics, &box, SOLID, &physics->nearby) &&
            query_ray(physics, at, box.center, GROUP_WALL, &physics->nearby) == NO_BODY)
            return box.center;
    }
    return at;
}

void party_join(World *world, int number) {
    if (number >= world->players.count)
        added_players(world);
    Entity *entity = world_player(world, number)->entity;
    if (entity_is_present(entity))
        return;
    const Vec place = party_is_empty(world)
                          ? entity_position(entity)
                          : place_beside(world, entity, player_position(party_first(world)));
    entity_set_present(world, entity, true);
    actor_teleport(world, entity, place);
    link_protect_on_arrival(world, player_of(entity));
    party_check_loss(world);
}

void party_gather(World *world) {
    const PlayerSet gatherer = world->gatherer;
    world->gatherer = 0;
    for (int host = 0; gatherer && host < world->players.count; host++)
        for (int number = 0; gatherer == 1 << host && number < world->players.count; number++) {
            Player *player = world_player(world, number);
            if (number == host || !entity_is_present(player->entity))
                continue;
            player->portal = NULL;
            player->entity->actor->frozen = player->has_arrived = false;
            actor_teleport(world, player->entity, player_position(world_player(world, host)));
            link_protect_on_arrival(world, player);
        }
}

void party_leave(World *world, int number) {
    if (number >= world->players.count)
        return;
    Player *player = world_player(world, number);
    player->portal = NULL;
    player->entity->actor->frozen = player->has_arrived = false;
    actor_withdraw(world, player->entity);
    entity_set_present(world, player->sword, false);
    world_sweep(world);
    party_check_loss(world);
}
