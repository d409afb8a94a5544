#include "arpg/game/party.h"

#include "arpg/game/actor.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"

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

const Player *party_last(const World *world) {
    const Player *last = party_first(world);
    for (int number = 0; number < world->players.count; number++)
        if (world_peek_player(world, number)->tally.ended_step > last->tally.ended_step)
            last = world_peek_player(world, number);
    return last;
}

bool party_has(const World *world, int number) {
    return number < world->players.count &&
           entity_is_present(world_peek_player(world, number)->entity);
}

int party_size(const World *world) {
    int size = 0;
    for (int number = 0; number < world->players.count; number++)
        size += world_peek_player(world, number)->has_joined;
    return size;
}

int party_count_in_play(const World *world) {
    int count = 0;
    for (int number = 0; number < world->players.count; number++)
        count += party_has(world, number) && !world_peek_player(world, number)->is_sheltered;
    return count;
}

bool party_has_other_survivor(const World *world, int number) {
    for (int other = 0; other < world->players.count; other++)
        if (other != number && party_has(world, other) &&
            player_is_alive(world_peek_player(world, other)))
            return true;
    return false;
}

void party_check_loss(World *world) {
    const Player *first = party_first(world);
    if (world->outcome == OUTCOME_PLAYING && !party_is_empty(world) && !player_is_alive(first) &&
        !party_has_other_survivor(world, first->number))
        world->outcome = OUTCOME_LOST;
}

void party_retry(World *world) {
    world->outcome = OUTCOME_PLAYING;
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity->kind->on_retry && !entity->destroyed)
            entity->kind->on_retry(world, entity);
    story_apply_to_all(world, world_player(world, 0), &world->level->on_retry);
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

    player->entity->actor->facing =
        facing_nearest(facing_vector(old_player->entity->actor->facing), world_last_facing(world));
    actor_teleport(world, player->entity, player_position(old_player));
}
