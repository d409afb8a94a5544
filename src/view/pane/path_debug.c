#include "arpg/view/pane/path_debug.h"

static bool stood_at(const Body *body, int revision) {
    if (body->kind != BODY_STATIC)
        return false;
    if (body->came > body->went)
        return revision >= body->came || revision < body->went;
    return body->present || (revision >= body->came && revision < body->went);
}

static void find_walls(PathDebug *path_debug, Aabb area, int revision, ObbArray *found) {
    const World *world = path_debug->world;
    fast_quadtree_query(&world->tree, area, &path_debug->nearby);
    ARRAY_EACH (const int, index, &path_debug->nearby)
        if (stood_at(world_peek(world, *index), revision))
            array_push(found, world_peek(world, *index)->box);
    if (revision == world->grid.revision)
        return;
    ARRAY_EACH (const Body, body, &world->bodies) // those that have gone are in no quadtree
        if (!body->present && stood_at(body, revision) && aabb_meets(obb_bounds(&body->box), area))
            array_push(found, body->box);
}

static void find_walls_now(void *context, Aabb area, ObbArray *found) {
    PathDebug *path_debug = context;
    find_walls(path_debug, area, path_debug->world->grid.revision, found);
}

static void find_walls_then(void *context, Aabb area, ObbArray *found) {
    PathDebug *path_debug = context;
    find_walls(path_debug, area, path_debug->request.revision, found);
}

static bool same_request(const PathRequest *a, const PathRequest *b) {
    return a->made == b->made && a->revision == b->revision && a->from.x == b->from.x &&
           a->from.y == b->from.y && a->toward.x == b->toward.x && a->toward.y == b->toward.y;
}

void path_debug_update(PathDebug *path_debug, const World *world, int soldier) {
    const Aabb bounds = world->level->bounds;
    if (!path_debug->world) {
        path_debug->world = world;
        nav_grid_init(&path_debug->grid, bounds, world->grid.agent_half, find_walls_now,
                      path_debug);
        nav_grid_init(&path_debug->request_grid, bounds, world->grid.agent_half, find_walls_then,
                      path_debug);
    }
    if (path_debug->revision != world->grid.revision)
        nav_grid_refresh(&path_debug->grid, bounds);
    path_debug->revision = world->grid.revision;

    const Soldier *asker = soldier == NO_BODY ? NULL : world_peek(world, soldier)->actor->soldier;
    const PathRequest request = asker ? asker->request : (PathRequest){0};
    if (soldier == path_debug->soldier && same_request(&request, &path_debug->request))
        return;
    if (request.revision != path_debug->request.revision)
        nav_grid_refresh(&path_debug->request_grid, bounds);
    path_debug->soldier = soldier;
    path_debug->request = request;
    path_debug->bfs.found = false;
    if (!asker || !request.made)
        return;
    path_debug->start = nav_grid_cell_at(&path_debug->request_grid, request.from);
    bfs_find_waypoint(&path_debug->bfs, &path_debug->request_grid, &asker->exploration.explored,
                      path_debug->start, request.toward);
}

void path_debug_free(PathDebug *path_debug) {
    nav_grid_free(&path_debug->grid);
    nav_grid_free(&path_debug->request_grid);
    bfs_free(&path_debug->bfs);
    array_free(&path_debug->nearby);
    *path_debug = (PathDebug){0};
}

int path_debug_first_waves(const PathDebug *path_debug) {
    return path_debug->request.made ? path_debug->bfs.first.longest + 1 : 0;
}

int path_debug_waves(const PathDebug *path_debug) {
    const Bfs *bfs = &path_debug->bfs;
    return path_debug_first_waves(path_debug) +
           (bfs->found ? bfs_steps(bfs, &bfs->second, bfs->waypoint) + 1 : 0);
}
