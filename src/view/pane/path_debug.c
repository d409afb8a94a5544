#include "arpg/view/pane/path_debug.h"

#include "arpg/game/ground/ground.h"
#include "arpg/physics/physics.h"

static bool stood_at(const World *world, const Entity *entity, int revision) {
    if (!entity_is_in(entity, GROUP_WALL))
        return entity_is_in(entity, world_obstacles(world)) && entity_is_present(entity);
    if (revision == world->navigator.grid.revision)
        return entity_is_on_grid(world, entity);
    if (entity->came > entity->went)
        return revision >= entity->came || revision < entity->went;
    return entity_is_on_grid(world, entity) ||
           (revision >= entity->came && revision < entity->went);
}

static void find_walls(PathDebug *debug, Aabb area, int revision, ObbArray *found) {
    const World *world = debug->world;
    query_area(&world->physics, area, world_obstacles(world), &debug->nearby);
    ARRAY_EACH (const int, index, &debug->nearby)
        if (stood_at(world, world_peek(world, *index), revision))
            array_push(found, world_peek(world, *index)->body->box);
    if (revision == world->navigator.grid.revision && !world->stale_walls.count)
        return;
    ARRAY_EACH (const Entity, entity, &world->entities) // those that have gone are in no quadtree
        if (!entity_is_present(entity) && stood_at(world, entity, revision) &&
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

// The ground keeps no past, so an old search is shown with the costs as they are now.
static double find_cost(void *context, Vec point) {
    return ground_cost(((const PathDebug *)context)->world, point);
}

static bool same_request(const PathRequest *a, const PathRequest *b) {
    return a->made == b->made && a->revision == b->revision && a->from.x == b->from.x &&
           a->from.y == b->from.y && a->toward.x == b->toward.x && a->toward.y == b->toward.y;
}

static void copy_explored(PathDebug *debug, const Soldier *asker) {
    NavGrid *grid = &debug->navigator.grid;
    Buffer bytes = {0};
    Codec writer = codec_writer(&bytes);
    cell_set_write(&asker->steering.exploration.explored, &writer);
    Codec reader = codec_reader(bytes.data, bytes.size);
    cell_set_read(&debug->exploration.explored, &grid->arena, &reader, grid->last);
    exploration_forget_reachable(&debug->exploration);
    buffer_free(&bytes);
}

static void search_again(PathDebug *debug, ShownSearch *search, const Pathfinder *pathfinder) {
    search->pathfinder = pathfinder;
    trace_clear(&search->trace);
    if (pathfinder && debug->request.made)
        navigator_search(&debug->navigator, pathfinder, &debug->exploration, debug->request.from,
                         debug->request.toward, &search->trace);
}

void path_debug_update(PathDebug *debug, const World *world, int soldier,
                       const Pathfinder *compared) {
    const Aabb bounds = world->level->bounds;
    const Soldier *asker = soldier == NO_BODY ? NULL : soldier_of(world_peek(world, soldier));
    const Vec half = asker ? asker->steering.navigator->grid.agent_half : world->level->agent_half;
    if (!debug->world || debug->grid.agent_half.x != half.x) {
        path_debug_free(debug);
        debug->world = world;
        nav_grid_init(&debug->grid, bounds, half, find_walls_now, debug);
        nav_grid_init(&debug->navigator.grid, bounds, half, find_walls_then, debug);
        debug->grid.cost = debug->navigator.grid.cost =
            world->navigator.grid.cost ? find_cost : NULL;
    }
    if (debug->revision != world->navigator.grid.revision)
        nav_grid_refresh(&debug->grid, bounds);
    debug->revision = world->navigator.grid.revision;

    const PathRequest request = asker ? asker->steering.request : (PathRequest){0};
    const Pathfinder *own = asker ? steering_pathfinder(world, &asker->steering) : NULL;
    if (soldier == debug->soldier && same_request(&request, &debug->request) &&
        own == debug->own.pathfinder && compared == debug->compared.pathfinder)
        return;
    if (request.revision != debug->request.revision)
        nav_grid_refresh(&debug->navigator.grid, bounds);
    debug->soldier = soldier;
    debug->request = request;
    if (asker && request.made)
        copy_explored(debug, asker);
    search_again(debug, &debug->own, own);
    search_again(debug, &debug->compared, compared);
}

void path_debug_free(PathDebug *debug) {
    nav_grid_free(&debug->grid);
    navigator_free(&debug->navigator);
    trace_free(&debug->own.trace);
    trace_free(&debug->compared.trace);
    array_free(&debug->nearby);
    *debug = (PathDebug){0};
}

int trace_pass_waves(const PathTrace *trace, int index) {
    if (index >= trace->pass_count)
        return 0;
    const SearchPass *pass = &trace->passes[index];
    if (pass->is_best_first)
        return trace_cells_expanded(trace) + 1;
    const Visit *last = pass->direction == SEARCH_FROM_GOAL && trace_has_route(trace)
                            ? pass_find_visit(pass, trace_waypoint(trace))
                            : array_last(&pass->visits);
    return last->wave + 1;
}

int trace_waves(const PathTrace *trace) {
    int waves = 0;
    for (int pass = 0; pass < trace->pass_count; pass++)
        waves += trace_pass_waves(trace, pass);
    return waves;
}

int path_debug_waves(const PathDebug *debug) {
    return int_max(trace_waves(&debug->own.trace), trace_waves(&debug->compared.trace));
}

PassWave trace_locate(const PathTrace *trace, int wave) {
    assert(wave >= 1 && wave <= trace_waves(trace));
    PassWave at = {0, wave - 1};
    while (at.wave >= trace_pass_waves(trace, at.pass))
        at.wave -= trace_pass_waves(trace, at.pass++);
    return at;
}

const Visit *trace_goal_visit(const PathTrace *trace) {
    const Visit *visit = pass_find_visit(&trace->passes[0], trace_goal(trace));
    assert(visit);
    return visit;
}
