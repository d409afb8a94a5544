#include "arpg/game/party.h"

#include "arpg/game/actor.h"
#include "arpg/game/added.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/query.h"

static const double BESIDE_UNITS = 1;

const Player *party_first(const World *world) {
    for (int number = 0; number < world->players.count; number++)
        if (entity_is_present(world_peek_player(world, number)->entity))
            return world_peek_player(world, number);
    return world_peek_player(world, 0);
}

Player *party_nearest(World *world, Vec point) {
    Player *nearest = world_player(world, 0);
    for (int number = 1; number < world->players.count; number++) {
        Player *player = world_player(world, number);
        const bool is_nearer = vec_distance(player_position(player), point) <
                               vec_distance(player_position(nearest), point);
        if (player_is_standing(player) && (is_nearer || !player_is_standing(nearest)))
            nearest = player;
    }
    return nearest;
}

bool party_is_empty(const World *world) {
    return !entity_is_present(party_first(world)->entity);
}

// A place next to `at` with nothing in it and no wall between; failing that, `at` itself.
static Vec place_beside(World *world, const Entity *newcomer, Vec at) {
    Physics *physics = &world->physics;
    for (Facing side = FACING_LEFT; side <= FACING_DOWN; side++) {
        Obb box = newcomer->body->box;
        box.center = vec_add(at, vec_scale(facing_vector(side), BESIDE_UNITS));
        if (aabb_holds(physics->bounds, obb_bounds(&box)) &&
            !query_box(physics, &box, ALL_GROUPS, &physics->nearby) &&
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
    party_check_loss(world);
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

void party_check_loss(World *world) {
    bool has_survivor = false;
    for (int number = 0; number < world->players.count; number++) {
        const Player *player = world_peek_player(world, number);
        has_survivor |= entity_is_present(player->entity) && player_is_alive(player);
    }
    if (world->outcome == OUTCOME_PLAYING && !has_survivor && !party_is_empty(world))
        world->outcome = OUTCOME_LOST;
}

void party_retry(World *world) {
    world->outcome = OUTCOME_PLAYING;
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity->kind->on_retry && !entity->destroyed)
            entity->kind->on_retry(world, entity);
    // Each player gets the effect's items, but the world's own flags change only once.
    const Flags before = world->flags;
    for (int number = 0; number < world->players.count; number++) {
        world->flags = before;
        story_apply_effect(world, world_player(world, number), &world->level->on_retry);
    }
    story_follow_flags(world);
    ARRAY_EACH (const int, index, &world->players)
        actor_teleport(world, world_entity(world, *index), world->checkpoint);
}

void party_carry_over(World *world, const World *old) {
    Player *player = world_player(world, 0);
    const Player *old_player = party_first(old);
    world->tick = old->tick;
    world->step = old->step;
    world_set_difficulty(world, old->difficulty);

    // By id, since the flags may be numbered differently now.
    const Flags old_flags = story_flags(old, old_player);
    Flags flags = {0};
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const int was = level_find_flag(old->level, world->level->flags.items[flag].id);
        if (was != NO_FLAG)
            flags.counts[flag] = old_flags.counts[was];
    }
    story_set_flags(world, player, &flags);
    story_follow_flags(world);

    player->entity->actor->facing = old_player->entity->actor->facing;
    actor_teleport(world, player->entity, player_position(old_player));
    engine_apply(world, engine_of(old));
    world->event_log = old->event_log;
}
