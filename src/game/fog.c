#include "arpg/game/fog.h"

static const Vec CLEAR_RANGE_UNITS = {18, 10};
static const double EYE_STEP_UNITS = 0.5;
static const double EYE_STEP_AT_REST_UNITS = 0.02;

Vec fog_eye(const Player *player) {
    const Vec at = player_position(player);
    return vec_distance(player->journal.eye, at) < EYE_STEP_UNITS ? player->journal.eye : at;
}

void fog_cast(FieldOfView *view, const World *world, Vec eye, IntArray *scratch) {
    field_of_view_cast(view, &world->physics, eye, SIGHT_UNITS, GROUP_OPAQUE, scratch);
}

static void remember(World *world, GridRect cells) {
    for (int number = 0; number < world->players.count; number++) {
        Journal *journal = &world_player(world, number)->journal;
        cell_set_add(&journal->seen, journal->arena, cells);
    }
}

static void remember_all_near(World *world, Journal *journal, Vec position) {
    const GridCell from = journal_cell_at(journal, position);
    if (grid_cell_equal(from, journal->seen_from) && cell_set_has(&journal->seen, from))
        return;
    journal->seen_from = from;
    remember(world, journal_cells_in(journal, aabb_around(position, CLEAR_RANGE_UNITS)));
}

void fog_find_darkness(const Level *level, Aabb area, IntArray *dark) {
    quadtree_query(&level->scenery_tree, area, dark);
    int kept = 0;
    ARRAY_EACH (const int, index, dark)
        if (level->scenery.items[*index].kind == SCENERY_DARK)
            dark->items[kept++] = *index;
    dark->count = kept;
}

bool fog_sees_point(const World *world, const Player *player, Vec point, IntArray *scratch) {
    for (int number = 0; number < world->players.count; number++) {
        const Entity *looker = world_peek_player(world, number)->entity;
        const Vec eye = entity_position(looker);
        if ((number == player->number || entity_is_present(looker)) &&
            vec_distance(eye, point) <= SIGHT_UNITS &&
            query_ray(&world->physics, eye, point, GROUP_OPAQUE, scratch) == NO_BODY)
            return true;
    }
    return false;
}

bool fog_sees_entity(const World *world, const Player *player, const Entity *entity,
                     IntArray *scratch) {
    Vec points[5] = {entity_position(entity)};
    obb_corners(&entity->body->box, points + 1);
    bool is_seen = player_of(entity);
    for (int i = 0; !is_seen && i < (entity_bulk(entity) > 0 ? COUNT_OF(points) : 1); i++)
        is_seen = fog_sees_point(world, player, points[i], scratch);
    return is_seen;
}

static bool lights(const World *world, const Lamp *lamp, Vec point, IntArray *walls) {
    // What an enemy's glow or a missile's shows in passing is not remembered.
    if (vec_distance(lamp->at, point) > lamp->radius ||
        (lamp->entity && entity_is_in(lamp->entity, GROUP_ENEMY | GROUP_BOMB | GROUP_PROJECTILE)))
        return false;
    const int first = query_ray(&world->physics, lamp->at, point, GROUP_OPAQUE, walls);
    return first == NO_BODY || (walls->count == 1 && world_peek(world, first) == lamp->entity);
}

bool fog_is_lit(const World *world, const IntArray *dark, const LampArray *lamps, Vec point,
                IntArray *scratch) {
    bool is_dark = false;
    ARRAY_EACH (const int, index, dark)
        is_dark |= obb_holds(&world->level->scenery.items[*index].box, point);
    for (int i = 0; is_dark && i < lamps->count; i++)
        is_dark = !lights(world, &lamps->items[i], point, scratch);
    return !is_dark;
}

static void remember_all_in_sight(World *world, Journal *journal) {
    FieldOfView view;
    fog_cast(&view, world, journal->eye, &world->physics.nearby);
    const Aabb area = field_of_view_bounds(&view);
    IntArray *dark = &world->physics.nested;
    fog_find_darkness(world->level, area, dark);
    if (dark->count)
        lamps_find(world, area, &world->lamps, &world->physics.nearby);
    const GridRect cells = journal_cells_in(journal, area);
    for (GridCell cell = cells.min; cell.y <= cells.max.y; cell.y++)
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++) {
            const Vec point = journal_cell_center(journal, cell);
            if (!cell_set_has(&journal->seen, cell) && field_of_view_holds(&view, point) &&
                fog_is_lit(world, dark, &world->lamps, point, &world->physics.nearby))
                remember(world, (GridRect){cell, cell});
        }
}

void fog_look_around(World *world, Player *player) {
    Journal *journal = &player->journal;
    const Vec at = player_position(player);
    const Vec velocity = player->entity->actor->motion.velocity;
    const bool is_at_rest = velocity.x == 0 && velocity.y == 0;
    const bool has_moved =
        vec_distance(journal->eye, at) >= (is_at_rest ? EYE_STEP_AT_REST_UNITS : EYE_STEP_UNITS);
    const int revision = world->navigator.grid.revision; // goes up when a wall comes or goes
    if (has_moved)
        journal->eye = at;
    if (!world->level->has_fog)
        remember_all_near(world, journal, at);
    else if (has_moved || revision != journal->walls_seen)
        remember_all_in_sight(world, journal);
    journal->walls_seen = revision;
}
