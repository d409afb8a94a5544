#include "arpg/view/survey.h"

static bool stood_at(const Body *body, int revision) {
    if (body->kind != BODY_STATIC)
        return false;
    if (body->came > body->went)
        return revision >= body->came || revision < body->went;
    return body->present || (revision >= body->came && revision < body->went);
}

static void find_walls(Survey *survey, Aabb area, int revision, ObbArray *found) {
    const World *world = survey->world;
    quadtree_query(&world->tree, area, &survey->nearby);
    ARRAY_EACH (const int, index, &survey->nearby)
        if (stood_at(world_peek(world, *index), revision))
            array_push(found, world_peek(world, *index)->box);
    if (revision == world->grid.revision)
        return;
    ARRAY_EACH (const Body, body, &world->bodies) // those that have gone are in no quadtree
        if (!body->present && stood_at(body, revision) && aabb_meets(obb_bounds(&body->box), area))
            array_push(found, body->box);
}

static void find_walls_now(void *context, Aabb area, ObbArray *found) {
    Survey *survey = context;
    find_walls(survey, area, survey->world->grid.revision, found);
}

static void find_walls_then(void *context, Aabb area, ObbArray *found) {
    Survey *survey = context;
    find_walls(survey, area, survey->request.revision, found);
}

static bool same_request(const PathRequest *a, const PathRequest *b) {
    return a->made == b->made && a->revision == b->revision && a->from.x == b->from.x &&
           a->from.y == b->from.y && a->toward.x == b->toward.x && a->toward.y == b->toward.y;
}

void survey_update(Survey *survey, const World *world, int soldier) {
    const Aabb bounds = world->level->bounds;
    if (!survey->world) {
        survey->world = world;
        nav_grid_init(&survey->grid, bounds, world->grid.walker_half, find_walls_now, survey);
        nav_grid_init(&survey->request_grid, bounds, world->grid.walker_half, find_walls_then,
                      survey);
    }
    if (survey->revision != world->grid.revision)
        nav_grid_refresh(&survey->grid, bounds);
    survey->revision = world->grid.revision;

    const Soldier *asker = soldier == NO_BODY ? NULL : world_peek(world, soldier)->actor->soldier;
    const PathRequest request = asker ? asker->request : (PathRequest){0};
    if (soldier == survey->soldier && same_request(&request, &survey->request))
        return;
    if (request.revision != survey->request.revision)
        nav_grid_refresh(&survey->request_grid, bounds);
    survey->soldier = soldier;
    survey->request = request;
    survey->bfs.found = false;
    if (!asker || !request.made)
        return;
    survey->start = nav_grid_cell_at(&survey->request_grid, request.from);
    bfs_find_waypoint(&survey->bfs, &survey->request_grid, &asker->territory.explored,
                      survey->start, request.toward);
}

void survey_free(Survey *survey) {
    nav_grid_free(&survey->grid);
    nav_grid_free(&survey->request_grid);
    bfs_free(&survey->bfs);
    array_free(&survey->nearby);
    *survey = (Survey){0};
}

int survey_first_waves(const Survey *survey) {
    return survey->request.made ? survey->bfs.first.longest + 1 : 0;
}

int survey_waves(const Survey *survey) {
    const Bfs *bfs = &survey->bfs;
    return survey_first_waves(survey) +
           (bfs->found ? bfs_steps(bfs, &bfs->second, bfs->waypoint) + 1 : 0);
}
