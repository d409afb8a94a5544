// A path for a caller of the library. It has a grid of its own, so asking changes no world.
#include "api/handle.h"
#include "arpg/nav/navigator.h"
#include "arpg/physics/physics.h"

#define REACH_UNITS 512.0

typedef struct Walls {
    const Physics *physics;
    int but; // the body that asks
    IntArray nearby;
} Walls;

static void find_walls(void *context, Aabb area, ObbArray *found) {
    Walls *walls = context;
    query_area(walls->physics, area, GROUP_WALL, &walls->nearby);
    ARRAY_EACH (const int, index, &walls->nearby)
        if (*index != walls->but)
            array_push(found, physics_body(walls->physics, *index)->box);
}

// The soldiers' cells have their corners on the half units. These have their centres there, so
// that the player, who is wider than a cell, has a free one in a doorway of one unit.
static Aabb grid_bounds(Aabb level, Vec from) {
    const double cell = NAV_CELL_UNITS;
    const Vec first = {ceil(fmax(level.min.x, from.x - REACH_UNITS) / cell) * cell,
                       ceil(fmax(level.min.y, from.y - REACH_UNITS) / cell) * cell};
    const Vec last = {floor(fmin(level.max.x, from.x + REACH_UNITS) / cell) * cell,
                      floor(fmin(level.max.y, from.y + REACH_UNITS) / cell) * cell};
    return aabb_grow((Aabb){first, last}, (Vec){cell / 2, cell / 2});
}

// Leaves a route in the navigator's trace, unless no cell is nearer to the target than the start.
static GridCell search(Navigator *navigator, Vec from, Vec to) {
    NavGrid *grid = &navigator->grid;
    const GridCell start = nav_grid_cell_at(grid, from);
    Exploration all = {0};
    exploration_update(&all, grid, &navigator->fast.stack, (GridRect){{0, 0}, grid->last}, start);
    navigator_search(navigator, pathfinder_find("astar"), &all, from, to, &navigator->trace);
    if (trace_has_route(&navigator->trace) &&
        nav_grid_squared_distance(grid, trace_goal(&navigator->trace), to) <
            nav_grid_squared_distance(grid, start, to))
        return trace_goal(&navigator->trace);
    trace_clear(&navigator->trace);
    return start;
}

int arpg_find_path(const arpg_world *world, int body, arpg_vec to, arpg_vec *points, int capacity,
                   bool *arrives) {
    const Entity *entity = handle_entity(world, body);
    if (arrives)
        *arrives = false;
    if (!entity)
        return -1;
    if (isnan(to.x) || isnan(to.y))
        return 0;
    const Vec target = {real_clamp(to.x, -2 * MAX_COORDINATE, 2 * MAX_COORDINATE),
                        real_clamp(to.y, -2 * MAX_COORDINATE, 2 * MAX_COORDINATE)};
    const Vec from = entity_position(entity);
    const Vec half = vec_scale(aabb_size(obb_bounds(&entity->body->box)), 0.5);
    Walls walls = {&world->world->physics, body, {0}};
    Navigator navigator = {0};
    NavGrid *grid = &navigator.grid;
    nav_grid_init(grid, grid_bounds(world->world->level->bounds, from), half, find_walls, &walls);

    const Vec miss = vec_sub(nav_grid_center(grid, search(&navigator, from, target)), target);
    if (arrives)
        *arrives = fmax(fabs(miss.x), fabs(miss.y)) <= NAV_CELL_UNITS / 2;
    const int count = navigator.trace.route.count;
    for (int i = 0; i < count && i < capacity; i++)
        points[i] = public_vec(nav_grid_center(grid, navigator.trace.route.items[i]));
    navigator_free(&navigator);
    array_free(&walls.nearby);
    return count;
}
