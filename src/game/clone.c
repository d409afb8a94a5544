// A copy of a world, made straight from its memory. Writing its state and reading that into a new
// world gives the same, several times more slowly.
#include "arpg/game/world.h"

static void clone_navigators(World *world, const World *from) {
    nav_grid_clone(&world->navigator.grid, &from->navigator.grid, world);
    for (int size = 0; size <= MAX_BODY_SIZE; size++)
        if (from->big_navigators[size]) {
            world->big_navigators[size] = arena_new(&world->arena, 1, sizeof(Navigator));
            nav_grid_clone(&world->big_navigators[size]->grid, &from->big_navigators[size]->grid,
                           world);
        }
}

static void clone_entities(World *world, const World *from) {
    array_reserve(&world->entities, world->physics.bodies.capacity);
    array_copy(&world->entities, &from->entities);
    ARRAY_EACH (Entity, entity, &world->entities) {
        Arena *arena = world_arena(world, entity->index);
        entity->body = &world->physics.bodies.items[entity->index];
        entity->actor = arena_copy(arena, entity->actor, entity->actor ? sizeof(Actor) : 0);
        entity->state = arena_copy(arena, entity->state, entity->kind->state_size);
        if (arena == &world->added_arena)
            entity->spec = arena_copy(arena, entity->spec, sizeof(EntitySpec));
    }
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity->kind->on_clone)
            entity->kind->on_clone(world, entity);
}

World *world_clone(const World *from) {
    World *world = memory_new(1, sizeof *world);
    *world = (World){.level = from->level,
                     .rules = from->rules,
                     .difficulty = from->difficulty,
                     .tick_rate = from->tick_rate,
                     .steps_per_tick = from->steps_per_tick,
                     .step_seconds = from->step_seconds,
                     .tick = from->tick,
                     .step = from->step,
                     .random = from->random,
                     .outcome = from->outcome,
                     .checkpoint = from->checkpoint,
                     .flags = from->flags,
                     .flags_changed = from->flags_changed,
                     .entities_removed = from->entities_removed};
    memcpy(world->engine, from->engine, sizeof world->engine);
    memcpy(world->sparks, from->sparks, sizeof world->sparks);
    array_copy(&world->players, &from->players);
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        array_copy(&world->turns[phase], &from->turns[phase]);
    array_copy(&world->conditional, &from->conditional);
    array_copy(&world->rotors, &from->rotors);
    array_copy(&world->ground.patches, &from->ground.patches);
    array_copy(&world->stale_walls, &from->stale_walls);
    physics_clone(&world->physics, &from->physics,
                  from->entities.count + MAX_PLAYERS * MAX_PLAYER_ENTITIES);
    clone_navigators(world, from);
    clone_entities(world, from);
    return world;
}
