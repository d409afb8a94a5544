#include "arpg/game/world.h"

#include "arpg/game/actors/soldier.h"

static bool chases_at_once(const Soldier *soldier) {
    return soldier->state == SOLDIER_PATROL && !soldier->traits->watchful &&
           entity_distance(soldier->entity, soldier->target) < soldier->traits->sight;
}

void world_warm_up(World *world) {
    assert(world->tick == 0);
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        if (!entity_is_present(entity))
            continue;
        neighbours_track(&world->physics.neighbours, &world->physics.tree, *index);
        Soldier *soldier = soldier_of(entity);
        if (soldier && chases_at_once(soldier))
            bfs_fast_prepare(&soldier->steering.navigator->fast, &soldier->steering.navigator->grid,
                             &soldier->steering.exploration, entity_position(entity),
                             entity_position(soldier->target));
    }
}
