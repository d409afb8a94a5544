// Soldiers that cannot do what the level means them to.
#include "level/checks.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/wall.h"
#include "arpg/physics/physics.h"

// A soldier has reached a corner when it is this near, so it may overlap a wall by as much.
static const Vec PATROL_SLACK = {0.1, 0.1};
// The player walks on no grid, so a way is sought on one this many times finer.
static const double FINE = 4;

static bool lasts(const Entity *wall) {
    return !entity_is_in(wall, GROUP_BREAKABLE | GROUP_FLAMMABLE) && wall_key(wall) == NO_FLAG &&
           !entity_traits(wall)->when.count;
}

// A patrol goes straight from corner to corner, with no pathfinder.
static const Entity *wall_on_patrol(World *world, const Soldier *soldier) {
    const Aabb patrol = soldier->patrol;
    const Aabb sides[] = {{patrol.min, {patrol.min.x, patrol.max.y}},
                          {patrol.min, {patrol.max.x, patrol.min.y}},
                          {{patrol.max.x, patrol.min.y}, patrol.max},
                          {{patrol.min.x, patrol.max.y}, patrol.max}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Obb swept = obb_from_aabb(
            aabb_grow(sides[i], vec_sub(soldier->entity->body->box.half, PATROL_SLACK)));
        query_box(&world->physics, &swept, GROUP_WALL, &world->physics.nearby);
        ARRAY_EACH (const int, index, &world->physics.nearby)
            if (lasts(world_peek(world, *index)))
                return world_peek(world, *index);
    }
    return NULL;
}

// All that a box can get to from where the player starts or arrives, in a world scaled up.
typedef struct Region {
    World *world;
    double scale;
    NavGrid grid;
    CellSet cells;
} Region;

static void find_lasting_walls(void *context, Aabb area, ObbArray *found) {
    const Region *region = context;
    Physics *physics = &region->world->physics;
    const double back = 1 / region->scale;
    query_area(physics, (Aabb){vec_scale(area.min, back), vec_scale(area.max, back)}, GROUP_WALL,
               &physics->nearby);
    ARRAY_EACH (const int, index, &physics->nearby) {
        const Obb *box = &physics_body(physics, *index)->box;
        if (lasts(world_peek(region->world, *index)))
            array_push(found, (Obb){vec_scale(box->center, region->scale),
                                    vec_scale(box->half, region->scale), box->axis});
    }
}

// Its own cell may be blocked, and it then steps to a neighbour.
static bool region_holds(const Region *region, const Entity *entity) {
    const GridCell cell =
        nav_grid_cell_at(&region->grid, vec_scale(entity_position(entity), region->scale));
    for (int side = 0; side < NAV_NEIGHBOURS; side++)
        if (cell_set_has(&region->cells, nav_neighbour(cell, side)))
            return true;
    return false;
}

static void flood(Region *region, World *world, Vec half, double scale) {
    const Aabb bounds = world->level->bounds;
    *region = (Region){.world = world, .scale = scale};
    NavGrid *grid = &region->grid;
    nav_grid_init(grid, (Aabb){vec_scale(bounds.min, scale), vec_scale(bounds.max, scale)},
                  vec_scale(half, scale), find_lasting_walls, region);
    Exploration exploration = {0};
    FloodStack stack = {0};
    ARRAY_EACH (const Entity, entity, &world->entities)
        if ((player_of(entity) || entity->spec->exit != NO_BODY) && !region_holds(region, entity)) {
            exploration_update(&exploration, grid, &stack, (GridRect){{0, 0}, grid->last},
                               nav_grid_cell_at(grid, vec_scale(entity_position(entity), scale)));
            cell_set_add_all(&region->cells, &grid->arena, &exploration.reachable);
        }
    array_free(&stack);
}

static bool can_chase(const Soldier *soldier) {
    const SoldierTraits *traits = soldier->traits;
    return traits->chase_speed > 0 && (traits->sight > 0 || traits->wake > 0);
}

// One warning says it for all, since a crowd is shut out by the same gap.
static void find_shut_out(World *world, FaultArray *faults) {
    // Half a fine cell smaller, so that any gap that the player fits holds a free cell.
    const Vec player_half = vec_sub(vec_scale(LINK_KIND.collider, 0.5),
                                    vec_scale((Vec){1, 1}, NAV_CELL_UNITS / FINE / 2));
    Region soldiers = {0};
    Region player = {0};
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Soldier *soldier = soldier_of(world_peek(world, *index));
        if (!soldier || !can_chase(soldier))
            continue;
        if (!soldiers.world)
            flood(&soldiers, world, world->level->agent_half, 1);
        if (region_holds(&soldiers, soldier->entity))
            continue;
        if (!player.world)
            flood(&player, world, player_half, FINE);
        if (region_holds(&player, soldier->entity)) {
            array_push(faults, (Fault){FAULT_GAP_SHUT, .spec = soldier->entity->spec});
            break;
        }
    }
    nav_grid_free(&soldiers.grid);
    nav_grid_free(&player.grid);
}

void check_soldiers(World *world, FaultArray *faults) {
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Soldier *soldier = soldier_of(world_peek(world, *index));
        if (!soldier || soldier->entity->spec->dormant)
            continue;
        const EntitySpec *spec = soldier->entity->spec;
        // In upstream's format a soldier sees 100 units, so it hardly ever patrols.
        const bool patrols =
            spec->patrol && soldier->traits->patrol_speed > 0 && world->level->format;
        const Entity *wall = patrols ? wall_on_patrol(world, soldier) : NULL;
        if (wall)
            array_push(faults, (Fault){FAULT_PATROL_BLOCKED, spec, .wall = wall->spec});
        if (soldier->traits->give_up < soldier->traits->sight)
            array_push(faults, (Fault){FAULT_GIVES_UP_IN_SIGHT, .spec = spec});
    }
    const Vec size = aabb_size(world->level->bounds);
    if (real_max(size.x, size.y) * FINE <= MAX_CHECKED_UNITS)
        find_shut_out(world, faults);
}
