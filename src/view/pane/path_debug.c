#include "arpg/view/pane/path_debug.h"

#include "arpg/physics/query.h"

static bool stood_at(const Entity *entity, int revision) {
    if (!entity_is_in(entity, GROUP_WALL))
        return false;
    if (entity->came > entity->went)
        return revision >= entity->came || revision < entity->went;
    return entity_is_present(entity) || (revision >= entity->came && revision < entity->went);
}

static void find_walls(PathDebug *debug, Aabb area, int revision, ObbArray *found) {
    const World *world = debug->world;
    query_area(&world->physics, area, GROUP_WALL, &debug->nearby);
    ARRAY_EACH (const int, index, &debug->nearby)
        if (stood_at(world_peek(world, *index), revision))
            array_push(found, world_peek(world, *index)->body->box);
    if (revision == world->navigator.grid.revision)
        return;
    ARRAY_EACH (const Entity, entity, &world->entities) // those that have gone are in no quadtree
        if (!entity_is_present(entity) && stood_at(entity, revision) &&
            aabb_meets(obb_bounds(&entity->body->box), area))
            array_push(found, entity->body->box);
}

static void find_walls_now(void *context, Aabb area, ObbArray *found) {
    PathDebug *debug = context;
    find_walls(debug, area, debug->world->navigator.grid.revision, found);
}

static void find_walls_then(void *context, Aabb area, ObbArray *found) {
    PathDebug *debug = context;
    find_walls(debug, area, debug->request.revision, found);
}

static bool same_request(const PathRequest *a, const PathRequest *b) {
    return a->made == b->made && a->revision == b->revision && a->from.x == b->from.x &&
           a->from.y == b->from.y && a->toward.x == b->toward.x && a->toward.y == b->toward.y;
}

void path_debug_update(PathDebug *debug, const World *world, int soldier) {
    const Aabb bounds = world->level->bounds;
    if (!debug->world) {
        debug->world = world;
        nav_grid_init(&debug->grid, bounds, world->navigator.grid.agent_half, find_walls_now,
                      debug);
        nav_grid_init(&debug->request_grid, bounds, world->navigator.grid.agent_half,
                      find_walls_then, debug);
    }
    if (debug->revision != world->navigator.grid.revision)
        nav_grid_refresh(&debug->grid, bounds);
    debug->revision = world->navigator.grid.revision;

    const Soldier *asker = soldier == NO_BODY ? NULL : soldier_of(world_peek(world, soldier));
    const PathRequest request = asker ? asker->steering.request : (PathRequest){0};
    if (soldier == debug->soldier && same_request(&request, &debug->request))
        return;
    if (request.revision != debug->request.revision)
        nav_grid_refresh(&debug->request_grid, bounds);
    debug->soldier = soldier;
    debug->request = request;
    trace_clear(&debug->trace);
    if (!asker || !request.made)
        return;
    const PathQuery query = {&debug->request_grid, &asker->steering.exploration.explored,
                             nav_grid_cell_at(&debug->request_grid, request.from), request.toward};
    world->pathfinder->search(&query, &debug->trace);
}

void path_debug_free(PathDebug *debug) {
    nav_grid_free(&debug->grid);
    nav_grid_free(&debug->request_grid);
    trace_free(&debug->trace);
    array_free(&debug->nearby);
    *debug = (PathDebug){0};
}

int path_debug_pass_waves(const PathDebug *debug, int index) {
    const PathTrace *trace = &debug->trace;
    if (index >= trace->pass_count)
        return 0;
    const SearchPass *pass = &trace->passes[index];
    const Visit *last = pass->direction == SEARCH_FROM_GOAL && trace_has_route(trace)
                            ? pass_find_visit(pass, trace_waypoint(trace))
                            : array_last(&pass->visits);
    return last->wave + 1;
}

int path_debug_waves(const PathDebug *debug) {
    int waves = 0;
    for (int pass = 0; pass < debug->trace.pass_count; pass++)
        waves += path_debug_pass_waves(debug, pass);
    return waves;
}

PassWave path_debug_locate(const PathDebug *debug, int wave) {
    assert(wave >= 1 && wave <= path_debug_waves(debug));
    PassWave at = {0, wave - 1};
    while (at.wave >= path_debug_pass_waves(debug, at.pass))
        at.wave -= path_debug_pass_waves(debug, at.pass++);
    return at;
}

const Visit *path_debug_goal_visit(const PathDebug *debug) {
    const Visit *visit = pass_find_visit(&debug->trace.passes[0], trace_goal(&debug->trace));
    assert(visit);
    return visit;
}
