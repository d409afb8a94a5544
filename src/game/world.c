#include "arpg/game/world.h"

#include "arpg/game/fog.h"
#include "arpg/game/ground/ground.h"
#include "arpg/physics/contacts.h"
#include "arpg/physics/physics.h"

#include <string.h>

const char *const OUTCOME_NAMES[3] = {"playing", "won", "lost"};

static void find_walls(void *context, Aabb area, ObbArray *found) {
    World *world = context;
    Physics *physics = &world->physics;
    query_area(physics, area, world_obstacles(world), &physics->nearby);
    ARRAY_EACH (const int, index, &physics->nearby)
        if (entity_is_on_grid(world, world_peek(world, *index)))
            array_push(found, physics_body(physics, *index)->box);
    ARRAY_EACH (const int, index, &world->stale_walls)
        if (!entity_is_present(world_peek(world, *index)))
            array_push(found, physics_body(physics, *index)->box);
}

static double find_cost(void *world, Vec point) {
    return ground_cost(world, point);
}

static void start_grid(World *world, NavGrid *grid, Vec agent_half) {
    nav_grid_init(grid, world->level->bounds, agent_half, find_walls, world);
    grid->cost = world->rules.has_impacts ? find_cost : NULL;
}

Navigator *world_navigator_for(World *world, const Traits *traits) {
    if (traits->size <= 1)
        return &world->navigator;
    Navigator **navigator = &world->big_navigators[traits->size];
    if (!*navigator) {
        const Vec half =
            vec_add(world->level->agent_half, (Vec){traits_bulk(traits), traits_bulk(traits)});
        *navigator = arena_new(&world->arena, 1, sizeof **navigator);
        start_grid(world, &(*navigator)->grid, half);
    }
    return *navigator;
}

void world_set_rules(World *world, int version) {
    const Groups obstacles = world_obstacles(world);
    world->rules = rules_for(world->level->format, version);
    if (world_obstacles(world) != obstacles)
        world_refresh_grids(world, world->level->bounds);
}

Entity *world_add_entity(World *world, const EntitySpec *spec) {
    const Kind *kind = spec->kind;
    assert(world->entities.count < world->entities.capacity); // growing would move them all
    Arena *arena = world_arena(world, world->entities.count);
    Body *body = physics_add_body(&world->physics, spec->box, kind->body_type, kind->filter);
    body->tiled = spec->tiled;
    array_push(&world->entities,
               (Entity){.kind = kind, .spec = spec, .body = body, .index = body->index});
    Entity *entity = world_entity(world, body->index);
    if (kind->state_size)
        entity->state = arena_new(arena, 1, kind->state_size);
    if (kind->phase != PHASE_NONE) {
        entity->actor = arena_new(arena, 1, sizeof(Actor));
        entity->actor->health = spec->traits->health;
        entity->actor->facing = FACING_DOWN;
        array_push(&world->turns[kind->phase], entity->index);
    }
    if (entity_is_in(entity, GROUP_PLAYER)) {
        *player_of(entity) = (Player){
            .entity = entity, .number = world->players.count, .has_joined = !world->players.count};
        array_push(&world->players, entity->index);
    }
    if (entity_is_in(entity, GROUP_ROTOR) && !spec->dormant)
        array_push(&world->rotors, entity->index);
    if (spec->traits->when.count) {
        array_push(&world->conditional, entity->index);
        array_reserve(&world->shutting, world->conditional.count);
    }
    entity_set_present(world, entity,
                       !spec->dormant && requirements_met(spec->traits->when, &world->flags));
    return entity;
}

void world_start_entities(World *world, int first) {
    for (int index = first; index < world->entities.count; index++) {
        Entity *entity = world_entity(world, index);
        if (entity->kind->start)
            entity->kind->start(world, entity);
    }
}

World *world_new(const Level *level, int tick_rate, uint64_t seed) {
    assert(tick_rate >= MIN_TICK_RATE && tick_rate <= MAX_TICK_RATE);
    World *world = memory_new(1, sizeof *world);
    world->level = level;
    world->rules = level_rules(level);
    world->tick_rate = tick_rate;
    world->steps_per_tick = (DEFAULT_TICK_RATE + tick_rate - 1) / tick_rate;
    world->step_seconds = 1.0 / (tick_rate * world->steps_per_tick);
    world->random.state = seed;

    const int max_entities =
        level->entities.count + MAX_ADDED_BLOCKS + MAX_PLAYERS * MAX_PLAYER_ENTITIES;
    array_reserve(&world->entities, max_entities);
    physics_init(&world->physics, level->bounds, world->step_seconds, max_entities);
    start_grid(world, &world->navigator.grid, level->agent_half);

    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        world_add_entity(world, spec)->came = 0; // before any search
    assert(world->players.count == 1);
    world->checkpoint = entity_position(world_peek(world, world->players.items[0]));
    world_start_entities(world, 0);
    fog_look_around(world, world_player(world, 0));
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        array_free(&world->turns[phase]);
    array_free(&world->entities);
    array_free(&world->players);
    array_free(&world->conditional);
    array_free(&world->shutting);
    array_free(&world->stale_walls);
    physics_free(&world->physics);
    navigator_free(&world->navigator);
    for (int size = 0; size <= MAX_BODY_SIZE; size++)
        if (world->big_navigators[size])
            navigator_free(world->big_navigators[size]);
    array_free(&world->rotors);
    array_free(&world->ground.patches);
    array_free(&world->ground.active);
    array_free(&world->lamps);
    arena_free(&world->arena);
    arena_free(&world->added_arena);
    free(world);
}

static void sweep_entity(const World *world, Entity *entity) {
    contacts_prune(&world->physics, entity->body);
    if (entity_is_present(entity))
        return;
    entity->actor->timers.count = 0;
    if (entity->kind->on_absent)
        entity->kind->on_absent(entity);
}

void world_sweep(World *world) {
    if (!world->entities_removed)
        return;
    world->entities_removed = false;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, index, &world->turns[phase])
            sweep_entity(world, world_entity(world, *index));
}

void world_add_spark(World *world, SparkKind kind, Vec at) {
    memmove(world->sparks + 1, world->sparks, (SPARKS_KEPT - 1) * sizeof(Spark));
    world->sparks[0] = (Spark){kind, world->step, at};
}
