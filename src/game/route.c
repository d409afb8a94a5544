#include "arpg/game/route.h"

#include "arpg/physics/physics.h"

static const double DETOUR_UNITS = 25;
static const double FELT_UNITS = 1.5; // the player knows the ground this near, even in the dark
static const double PORTAL_MARGIN_UNITS = 0.4; // a walker cuts corners, and one touch is enough

typedef struct Planner {
    const RouteRequest *request;
    NavGrid grid;
    CellSet walkable;
    PathTrace trace;
    IntArray nearby;
} Planner;

static bool is_portal(const Entity *entity) {
    return entity->spec->exit != NO_BODY;
}

static bool has_an_end_within(const RouteRequest *request, const Entity *entity, double margin) {
    const Aabb near =
        aabb_grow(obb_bounds(&entity->body->box),
                  vec_add(request->player->entity->body->box.half, (Vec){margin, margin}));
    const Vec start = player_position(request->player);
    return aabb_holds(near, (Aabb){request->goal, request->goal}) ||
           aabb_holds(near, (Aabb){start, start});
}

static bool is_obstacle(const RouteRequest *request, const Entity *entity) {
    if (!entity_is_in(entity, GROUP_TRIGGER))
        return !(request->cuts_through && entity_is_in(entity, GROUP_CUTTABLE | GROUP_CRATE));
    return request->avoids_portals && is_portal(entity) && !has_an_end_within(request, entity, 0);
}

static Obb box_to_avoid(const RouteRequest *request, const Entity *entity) {
    Obb box = entity->body->box;
    if (is_portal(entity) && !has_an_end_within(request, entity, PORTAL_MARGIN_UNITS))
        box.half = vec_add(box.half, (Vec){PORTAL_MARGIN_UNITS, PORTAL_MARGIN_UNITS});
    return box;
}

static void find_obstacles(void *context, Aabb area, ObbArray *found) {
    Planner *planner = context;
    const World *world = planner->request->world;
    query_area(&world->physics, aabb_grow(area, (Vec){PORTAL_MARGIN_UNITS, PORTAL_MARGIN_UNITS}),
               GROUP_WALL | GROUP_FIXED_NPC | GROUP_CRATE | GROUP_TRIGGER, &planner->nearby);
    ARRAY_EACH (const int, index, &planner->nearby)
        if (is_obstacle(planner->request, world_peek(world, *index)))
            array_push(found, box_to_avoid(planner->request, world_peek(world, *index)));
}

// Its cells have their centres on whole and half units, so that the player fits one in the middle
// of any doorway that is made of tiles.
static Aabb grid_bounds(const World *world, Vec start, Vec goal) {
    const Aabb wanted = aabb_grow(aabb_union((Aabb){start, start}, (Aabb){goal, goal}),
                                  (Vec){DETOUR_UNITS, DETOUR_UNITS});
    const Vec min = aabb_clamp(world->level->bounds, wanted.min);
    const Vec max = aabb_clamp(world->level->bounds, wanted.max);
    return aabb_grow((Aabb){{floor(min.x), floor(min.y)}, {ceil(max.x), ceil(max.y)}},
                     (Vec){NAV_CELL_UNITS / 2, NAV_CELL_UNITS / 2});
}

static bool is_known(const RouteRequest *request, Vec point) {
    return !request->keeps_to_seen || !request->world->level->has_fog ||
           journal_has_seen(&request->player->journal, point) ||
           vec_distance(point, player_position(request->player)) < FELT_UNITS;
}

static void find_walkable(Planner *planner) {
    NavGrid *grid = &planner->grid;
    for (GridCell cell = {0, 0}; cell.y <= grid->last.y; cell.y++)
        for (cell.x = 0; cell.x <= grid->last.x; cell.x++)
            if (is_known(planner->request, nav_grid_center(grid, cell)) &&
                nav_grid_is_free(grid, cell))
                cell_set_add(&planner->walkable, &grid->arena, (GridRect){cell, cell});
}

static GridCell nearest_visited(const Planner *planner, Vec goal) {
    const SearchPass *pass = &planner->trace.passes[0];
    GridCell nearest = pass->visits.items[0].cell;
    ARRAY_EACH (const Visit, visit, &pass->visits)
        if (nav_grid_squared_distance(&planner->grid, visit->cell, goal) <
            nav_grid_squared_distance(&planner->grid, nearest, goal))
            nearest = visit->cell;
    return nearest;
}

static void search(Planner *planner, Vec start, Vec goal) {
    NavGrid *grid = &planner->grid;
    PathSearch *const astar = pathfinder_find("astar")->search;
    PathQuery query = {grid, &planner->walkable, nav_grid_cell_at(grid, start),
                       goal, &planner->walkable, nav_grid_cell_at(grid, goal)};
    cell_set_add(&planner->walkable, &grid->arena, (GridRect){query.start, query.start});
    astar(&query, &planner->trace);
    if (trace_has_route(&planner->trace))
        return;
    // A search that fails has been everywhere that can be reached.
    query.goal = nearest_visited(planner, goal);
    trace_clear(&planner->trace);
    astar(&query, &planner->trace);
}

void route_find(const RouteRequest *request, Route *route) {
    const Vec start = player_position(request->player);
    const Vec goal =
        aabb_clamp(aabb_around(start, (Vec){MAX_ROUTE_UNITS, MAX_ROUTE_UNITS}), request->goal);
    Planner planner = {.request = request};
    nav_grid_init(&planner.grid, grid_bounds(request->world, start, goal),
                  request->player->entity->body->box.half, find_obstacles, &planner);
    find_walkable(&planner);
    search(&planner, start, goal);
    route->count = 0;
    ARRAY_EACH (const GridCell, cell, &planner.trace.route)
        array_push(route, nav_grid_center(&planner.grid, *cell));
    trace_free(&planner.trace);
    nav_grid_free(&planner.grid);
    array_free(&planner.nearby);
}
