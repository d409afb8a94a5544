// One tick of the world, from top to bottom.
#include "arpg/game/actors/link.h"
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
}

static void run_step(World *world) {
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, index, &world->turns[phase])
            if (world->physics.is_enabled.items[*index])
                take_turn(world, world_entity(world, *index));
    story_follow_flags(world);
    world_sweep(world);
}

void world_step(World *world, const Command *command) {
    Player *player = world_player(world, FIRST_PLAYER);
    world->physics.counts = (PhysicsCounts){0};
    if (world->event_log)
        event_log_cut(world->event_log, world->tick + 1);
    engine_apply(world, command->engine);
    if (world->outcome == OUTCOME_LOST && command->retry && !world->level->one_life)
        link_retry(world, player);
    if (world->outcome == OUTCOME_PLAYING)
        link_obey(world, player, command);
    for (int i = 0; i < world->steps_per_tick; i += world_stride(world)) {
        if (world->outcome == OUTCOME_PLAYING)
            run_step(world);
        world->step += world_stride(world);
    }
    world->tick++;
    journal_look_around(&player->journal, player_position(player));
}
