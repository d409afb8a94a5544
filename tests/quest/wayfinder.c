#include "wayfinder.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/query.h"

static const Vec ROOMY_HALF = {0.74, 0.74};
static const double GOAL_UNITS = 1.6; // reaches past an NPC's own box
static const double STRAY_UNITS = 1;  // how far from a roomy cell Link may be
enum { SPARE_STEPS = 6 };             // searched beyond Link, to cover where he may step next

static bool is_obstacle(World *world, const Entity *entity) {
    const int key = wall_key(entity);
    const bool unlocks =
        key != NO_FLAG && story_flags(world, world_player(world, FIRST_PLAYER)).counts[key];
    return entity->body->type == BODY_STATIC && !entity_is_in(entity, GROUP_CUTTABLE) && !unlocks;
}

static void find_obstacles(void *context, Aabb area, ObbArray *found) {
    Wayfinder *finder = context;
    query_area(&finder->world->physics, area, ALL_GROUPS, &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby)
        if (is_obstacle(finder->world, world_peek(finder->world, *index)))
            array_push(found, world_peek(finder->world, *index)->body->box);
}

void wayfinder_init(Wayfinder *finder, World *world) {
    *finder = (Wayfinder){.world = world};
    nav_grid_init(&finder->grid, world->level->bounds, ROOMY_HALF, find_obstacles, finder);
    const GridCell last = finder->grid.last;
    finder->steps = memory_new((size_t)(last.x + 1) * (size_t)(last.y + 1), sizeof(int));
}

void wayfinder_free(Wayfinder *finder) {
    nav_grid_free(&finder->grid);
    free(finder->steps);
    array_free(&finder->reached);
    array_free(&finder->nearby);
}

static int *steps_at(const Wayfinder *finder, GridCell cell) {
    return &finder->steps[cell.y * (finder->grid.last.x + 1) + cell.x];
}

static GridRect cells_near(const Wayfinder *finder, Vec point, double units) {
    return nav_grid_cells_in(&finder->grid, aabb_around(point, (Vec){units, units}));
}

static double units_from(const Wayfinder *finder, GridCell cell, Vec point) {
    return vec_distance(nav_grid_center(&finder->grid, cell), point);
}

// A cell that is near may still be on the far side of a thin cliff.
static bool in_view(Wayfinder *finder, GridCell cell, Vec point) {
    query_ray(&finder->world->physics, point, nav_grid_center(&finder->grid, cell), GROUP_WALL,
              &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby) {
        const Entity *wall = world_peek(finder->world, *index);
        if (!entity_is_in(wall, GROUP_CUTTABLE) && wall_key(wall) == NO_FLAG)
            return false;
    }
    return true;
}

static void reach(Wayfinder *finder, GridCell cell, int steps) {
    if (!nav_grid_is_free(&finder->grid, cell) || *steps_at(finder, cell))
        return;
    *steps_at(finder, cell) = steps;
    array_push(&finder->reached, cell);
}

static void start_at(Wayfinder *finder, Vec goal) {
    ARRAY_EACH (const GridCell, cell, &finder->reached)
        *steps_at(finder, *cell) = 0;
    finder->reached.count = 0;
    const GridRect near = cells_near(finder, goal, GOAL_UNITS);
    for (int y = near.min.y; y <= near.max.y; y++)
        for (int x = near.min.x; x <= near.max.x; x++)
            if (units_from(finder, (GridCell){x, y}, goal) <= GOAL_UNITS &&
                in_view(finder, (GridCell){x, y}, goal))
                reach(finder, (GridCell){x, y}, 1);
}

void wayfinder_plan(Wayfinder *finder, Vec from, Vec goal) {
    nav_grid_refresh(&finder->grid, finder->world->level->bounds);
    start_at(finder, goal);
    int enough = INT32_MAX;
    for (int next = 0; next < finder->reached.count; next++) {
        const GridCell cell = finder->reached.items[next];
        const int steps = *steps_at(finder, cell);
        if (steps > enough)
            break;
        if (units_from(finder, cell, from) <= STRAY_UNITS && in_view(finder, cell, from))
            enough = int_min(enough, steps + SPARE_STEPS);
        for (int i = 0; i < NAV_NEIGHBOURS; i++)
            reach(finder, nav_neighbour(cell, i), steps + 1);
    }
}

double wayfinder_distance(Wayfinder *finder, Vec from) {
    // Straying costs more than it saves, which keeps Link off the walls.
    const double stray_cost = 2;
    const GridRect near = cells_near(finder, from, STRAY_UNITS);
    double least = HUGE_VAL;
    for (int y = near.min.y; y <= near.max.y; y++)
        for (int x = near.min.x; x <= near.max.x; x++) {
            const GridCell cell = {x, y};
            if (*steps_at(finder, cell) && in_view(finder, cell, from))
                least = real_min(least, *steps_at(finder, cell) * NAV_CELL_UNITS +
                                            stray_cost * units_from(finder, cell, from));
        }
    return least;
}

bool wayfinder_fits(Wayfinder *finder, Vec position) {
    const Obb box = obb_axis_aligned(position, vec_scale(LINK_KIND.collider, 0.5));
    query_box(&finder->world->physics, &box, ALL_GROUPS, &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby)
        if (is_obstacle(finder->world, world_peek(finder->world, *index)))
            return false;
    return true;
}
