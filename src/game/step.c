// One tick of the world, from top to bottom.
#include "arpg/game/actors/link.h"
#include "arpg/game/world.h"

static void take_turn(World *world, Body *body) {
    const BodyRules *rules = body_rules(body);
    if (body->actor->frozen) {
        timers_wait(&body->actor->timers);
        return;
    }
    TimerKind due = TIMER_DOZE;
    while (body->present && body->actor->timers.count &&
           timers_take_due(&body->actor->timers, world->step, &due)) {
        if (due == TIMER_KNOCKBACK)
            body->actor->shove = (Vec){0, 0};
        else if (rules->timer)
            rules->timer(world, body, due);
    }
    if (body->present && rules->update)
        rules->update(world, body);
}

static void run_step(World *world) {
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, index, &world->turns[phase])
            if (world_peek(world, *index)->present)
                take_turn(world, world_body(world, *index));
    world_follow_flags(world);
    world_sweep(world);
}

void world_step(World *world, const Command *command) {
    world->counts = (TickCounts){0};
    if (world->outcome == OUTCOME_LOST && command->retry)
        link_retry(world);
    if (world->outcome == OUTCOME_PLAYING)
        link_obey(world, command);
    for (int i = 0; i < world->steps_per_tick; i++) {
        if (world->outcome == OUTCOME_PLAYING)
            run_step(world);
        world->step++;
    }
    world->tick++;
    journal_look_around(&world->journal, world->level->bounds, world_link_position(world));
}
