#include "arpg/game/entity.h"

#include "arpg/game/world.h"
#include "arpg/physics/physics.h"

Aabb entity_sprite_box(const Entity *entity) {
    const Vec size = entity->kind->sprite;
    return size.x > 0 ? aabb_around(entity_position(entity), vec_scale(size, 0.5))
                      : obb_bounds(&entity->body->box);
}

bool entity_sees(World *world, const Entity *entity, const Entity *other) {
    return query_ray(&world->physics, entity_position(entity), entity_position(other), GROUP_OPAQUE,
                     &world->physics.nearby) == NO_BODY;
}

Entity *entity_next_in_stock(World *world, const Entity *owner, const Kind *kind,
                             const Entity *last) {
    for (int index = last->index + 1; index < world->entities.count; index++) {
        Entity *entity = world_entity(world, index);
        if (entity->spec->id != owner->spec->id)
            break;
        if (entity->spec->owner == owner->index && entity->kind == kind)
            return entity;
    }
    return NULL;
}

Entity *entity_spare(World *world, const Entity *owner, const Kind *kind) {
    Entity *entity = entity_next_in_stock(world, owner, kind, owner);
    while (entity && entity_is_present(entity))
        entity = entity_next_in_stock(world, owner, kind, entity);
    return entity;
}

int entity_count_spares(World *world, const Entity *owner, const Kind *kind) {
    int count = 0;
    for (const Entity *entity = entity_next_in_stock(world, owner, kind, owner); entity;
         entity = entity_next_in_stock(world, owner, kind, entity))
        count += !entity_is_present(entity);
    return count;
}

static void refresh_cells(World *world, const Entity *wall) {
    world_refresh_grids(world, obb_bounds(&wall->body->box));
}

void entity_move_to(World *world, Entity *entity, Vec position) {
    const bool blocks_cells = entity_is_present(entity) && entity_is_in(entity, GROUP_WALL);
    if (blocks_cells)
        refresh_cells(world, entity);
    physics_move(&world->physics, entity->body, position);
    if (blocks_cells)
        refresh_cells(world, entity);
}

static void tell_grid(World *world, Entity *wall) {
    refresh_cells(world, wall);
    *(entity_is_present(wall) ? &wall->came : &wall->went) = world->navigator.grid.revision;
}

// Its place in `stale_walls`, or -1.
static int stale_place(const World *world, const Entity *wall) {
    ARRAY_EACH (const int, index, &world->stale_walls)
        if (*index == wall->index)
            return (int)(index - world->stale_walls.items);
    return -1;
}

static void hide_from_grid(World *world, const Entity *wall) {
    IntArray *stale = &world->stale_walls;
    const int place = stale_place(world, wall);
    if (place < 0)
        array_push(stale, wall->index);
    else
        stale->items[place] = stale->items[--stale->count]; // it is as the grid has it again
    int_array_sort(stale);
}

void entity_set_present(World *world, Entity *entity, bool present) {
    if (entity_is_present(entity) == present)
        return;
    physics_set_enabled(&world->physics, entity->body, present);
    world->entities_removed |= !present;
    if (entity_is_in(entity, GROUP_WALL) && world->engine[ENGINE_STALE_GRID])
        hide_from_grid(world, entity);
    else if (entity_is_in(entity, GROUP_WALL))
        tell_grid(world, entity);
    else if (entity_is_in(entity, world_obstacles(world)))
        refresh_cells(world, entity);
}

bool entity_is_on_grid(const World *world, const Entity *wall) {
    return entity_is_present(wall) == (stale_place(world, wall) < 0);
}

void entity_refresh_stale_walls(World *world) {
    ARRAY_EACH (const int, index, &world->stale_walls)
        tell_grid(world, world_entity(world, *index));
    world->stale_walls.count = 0;
}

void entity_set_timer(const World *world, Entity *entity, TimerKind kind, double seconds) {
    assert(entity->actor);
    timers_set(&entity->actor->timers, kind, world->step + world_steps(world, seconds));
}

double entity_timer_seconds(const World *world, const Entity *entity, TimerKind kind) {
    const Timer *timer = timers_find(&entity->actor->timers, kind);
    return timer ? real_max(0, world_seconds(world, timer->due - world->step)) : 0;
}
