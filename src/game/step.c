// One tick of the world, from top to bottom.
#include "arpg/game/actors/link.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/fog.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/party.h"
#include "arpg/game/story/story.h"

static void take_turn(World *world, Entity *entity) {
    const Kind *kind = entity->kind;
    Actor *actor = entity->actor;
    if (actor->frozen) {
        for (int i = 0; i < world_stride(world); i++)
            timers_wait(&actor->timers);
        return;
    }
    TimerKind due = TIMER_DOZE;
    while (entity_is_present(entity) && actor->timers.count &&
           timers_take_due(&actor->timers, world->step, &due)) {
        if (due == TIMER_KNOCKBACK || due == TIMER_DASH)
            actor->motion.forced_velocity = (Vec){0, 0};
        else if (kind->on_timer)
            kind->on_timer(world, entity, due);
    }
    if (entity_is_present(entity) && kind->update)
        kind->update(world, entity);
    if (world->rules.has_impacts && entity_is_present(entity) &&
        entity_has_timer(entity, TIMER_KNOCKBACK))
        impact_resolve(world, entity);
}

static bool is_beat_of_ground(const World *world) {
    return world->level->surfaces.count &&
           world->step % world_steps(world, 1.0 / BEATS_A_SECOND) < world_stride(world);
}

static void run_step(World *world) {
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, index, &world->turns[phase])
            if (world->physics.is_enabled.items[*index])
                take_turn(world, world_entity(world, *index));
    if (is_beat_of_ground(world)) {
        ground_react(world);
        ground_affect_actors(world);
    }
    party_settle(world);
    party_gather(world);
    story_follow_flags(world);
    world_sweep(world);
}

// What a command asks of the game as a whole, and not of the player's body.
static void obey_for_party(World *world, int number, const Command *command) {
    engine_apply(world, command->engine);
    if (command->join)
        party_join(world, number, command->choice_count ? command->choices[0] : 0);
    if (command->leave)
        party_leave(world, number);
    if (command->away || command->back)
        party_set_away(world, number, !command->back);
    if (command->retry && party_may_give_up(world, number))
        world->outcome = OUTCOME_LOST;
    if (command->retry && world->outcome == OUTCOME_LOST && !world->level->one_life)
        party_retry(world);
}

void world_step(World *world, const Commands *commands) {
    world->physics.counts = (PhysicsCounts){0};
    if (world->event_log)
        event_log_cut(world->event_log, world->tick + 1);
    for (int number = 0; number < MAX_PLAYERS; number++)
        obey_for_party(world, number, &commands->of[number]);
    for (int number = 0; number < world->players.count; number++)
        if (world->outcome == OUTCOME_PLAYING && player_is_standing(world_player(world, number)))
            link_obey(world, world_player(world, number), &commands->of[number]);
    for (int i = 0; i < world->steps_per_tick; i += world_stride(world)) {
        if (world->outcome == OUTCOME_PLAYING && !party_is_empty(world))
            run_step(world);
        world->step += world_stride(world);
    }
    world->tick++;
    for (int number = 0; number < world->players.count; number++) {
        Player *player = world_player(world, number);
        if (entity_is_present(player->entity))
            fog_look_around(world, player);
    }
}
