#include "arpg/game/warm_up.h"

#include "arpg/game/actors/soldier.h"

static bool chases_at_once(const Soldier *soldier) {
    return soldier->state == SOLDIER_PATROL && !soldier->traits->watchful &&
           entity_distance(soldier->entity, soldier->target) < soldier->traits->sight;
}

void world_warm_up(World *world) {
    assert(world->tick == 0);
    NavGrid *grid = &world->navigator.grid;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        if (!entity_is_present(entity))
            continue;
        neighbours_track(&world->physics.neighbours, &world->physics.tree, *index);
        Soldier *soldier = soldier_of(entity);
        const Vec position = entity_position(entity);
        if (soldier && chases_at_once(soldier))
            exploration_prepare(&soldier->steering.exploration, grid, &world->navigator.fast.stack,
                                nav_grid_window(grid, position), nav_grid_cell_at(grid, position));
    }
}
