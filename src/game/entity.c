#include "arpg/game/entity.h"

#include "arpg/game/world.h"
#include "arpg/physics/query.h"

Aabb entity_sprite_box(const Entity *entity) {
    const Vec size = entity->kind->sprite;
    return size.x > 0 ? aabb_around(entity_position(entity), vec_scale(size, 0.5))
                      : obb_bounds(&entity->body->box);
}

bool entity_sees(World *world, const Entity *entity, const Entity *other) {
    return query_ray(&world->physics, entity_position(entity), entity_position(other), GROUP_OPAQUE,
                     &world->physics.nearby) == NO_BODY;
}

static void refresh_cells(World *world, const Entity *wall) {
    nav_grid_refresh(&world->navigator.grid, obb_bounds(&wall->body->box));
}

void entity_move_to(World *world, Entity *entity, Vec position) {
    const bool blocks_cells = entity_is_present(entity) && entity_is_in(entity, GROUP_WALL);
    if (blocks_cells)
        refresh_cells(world, entity);
    physics_move(&world->physics, entity->body, position);
    if (blocks_cells)
        refresh_cells(world, entity);
}

void entity_set_present(World *world, Entity *entity, bool present) {
    if (entity_is_present(entity) == present)
        return;
    physics_set_enabled(&world->physics, entity->body, present);
    world->entities_removed |= !present;
    if (entity_is_in(entity, GROUP_WALL)) {
        refresh_cells(world, entity);
        *(present ? &entity->came : &entity->went) = world->navigator.grid.revision;
    }
}

void entity_set_timer(const World *world, Entity *entity, TimerKind kind, double seconds) {
    assert(entity->actor);
    timers_set(&entity->actor->timers, kind, world->step + world_steps(world, seconds));
}
