// Players who come into the world, and go out of it.
#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/added.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/party.h"
#include "arpg/game/story/story.h"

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

// They start with the map, and with the items that are the whole party's.
static void add_other_players(World *world) {
    added_players(world);
    Player *first = world_player(world, 0);
    const Flags flags = story_flags(world, first);
    story_set_flags(world, first, &flags);
    for (int number = 1; number < world->players.count; number++) {
        Journal *journal = &world_player(world, number)->journal;
        journal->seen = cell_set_clone(&first->journal.seen, journal->arena);
    }
}

void party_join(World *world, int number, int hero) {
    if (number >= world->players.count)
        add_other_players(world);
    Player *player = world_player(world, number);
    Entity *entity = player->entity;
    if (entity_is_present(entity))
        return;
    const Effects heroes = ((const LinkTraits *)entity_traits(entity))->heroes;
    if (!player->has_joined && hero >= 1 && hero <= heroes.count)
        story_apply_effect(world, player, &heroes.items[hero - 1]);
    player->has_joined = true;
    const Vec place = party_is_empty(world)
                          ? entity_position(entity)
                          : place_beside(world, entity, player_position(party_first(world)));
    entity_set_present(world, entity, true);
    actor_teleport(world, entity, place);
    link_protect_on_arrival(world, player);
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
    party_set_away(world, number, false);
    player->portal = NULL;
    player->entity->actor->frozen = player->has_arrived = false;
    actor_withdraw(world, player->entity);
    entity_set_present(world, player->sword, false);
    world_sweep(world);
    party_check_loss(world);
}
