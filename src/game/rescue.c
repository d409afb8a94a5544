// Players who are away, and players who have fallen.
#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/party.h"

static const double GIVE_UP_SECONDS = 20;
static const double GETTING_UP_SECONDS = 1.5; // in which nothing hurts

void party_set_away(World *world, int number, bool is_away) {
    if (!party_has(world, number))
        return;
    Player *player = world_player(world, number);
    const bool was_sheltered = player->is_sheltered;
    if (!is_away)
        player->shelter_step = 0;
    else if (!player->shelter_step)
        player->shelter_step = world->step + world_steps(world, SHELTER_SECONDS);
    link_settle(world, player);
    if (was_sheltered && !player->is_sheltered)
        link_protect_on_arrival(world, player);
}

static bool has_helper(World *world, const Player *fallen) {
    for (int number = 0; number < world->players.count; number++) {
        const Player *friend = world_player(world, number);
        if (player_is_standing(friend) && !friend->shelter_step &&
            entity_distance(friend->entity, fallen->entity) <= HELP_UNITS &&
            entity_sees(world, friend->entity, fallen->entity))
            return true;
    }
    return false;
}

static void get_up(World *world, Player *player) {
    player->entity->actor->health = (player->hearts + 1) / 2;
    player->help_steps = player->tally.killer = 0;
    player->tally.ended_step = 0;
    actor_stop(player->entity->actor);
    entity_set_timer(world, player->entity, TIMER_INVULNERABLE, GETTING_UP_SECONDS);
    world_add_spark(world, SPARK_GLINT, player_position(player));
    link_settle(world, player);
}

// Help that is broken off fades as fast as it grew, so a helper can step out of a blow.
static void help(World *world, Player *player) {
    const int steps = world_stride(world);
    player->help_steps =
        int_max(0, player->help_steps + (has_helper(world, player) ? steps : -steps));
    if (player->help_steps >= world_steps(world, HELP_SECONDS))
        get_up(world, player);
}

void party_settle(World *world) {
    for (int number = 0; number < world->players.count; number++)
        link_settle(world, world_player(world, number));
    for (int number = 0; number < world->players.count; number++)
        if (party_has(world, number) && world_player(world, number)->has_fallen &&
            world->outcome == OUTCOME_PLAYING)
            help(world, world_player(world, number));
}

bool party_may_give_up(const World *world, int number) {
    for (int other = 0; other < world->players.count; other++) {
        const Player *player = world_peek_player(world, other);
        if (party_has(world, other) && player_is_alive(player) &&
            (other == number || !player->shelter_step ||
             world_seconds(world, world->step - player->shelter_step) < GIVE_UP_SECONDS))
            return false;
    }
    return party_has(world, number) && world->outcome == OUTCOME_PLAYING;
}
