#include "wayfinder.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"

static const Vec ROOMY_HALF = {0.74, 0.74};
static const Vec RESTING_SLACK = {0.01, 0.01};
static const double GOAL_UNITS = 1.6; // reaches past an NPC's own box
static const double STRAY_UNITS = 1;  // how far from a free cell Link may be
static const double PACE_UNITS = 0.15;
static const double ASIDE_UNITS = 0.05;
enum { SPARE_STEPS = 6 }; // searched beyond Link, to cover where the bot may step next

static bool can_be_cleared(World *world, const Entity *wall) {
    const Player *player = world_player(world, 0);
    const int key = wall_key(wall);
    return entity_is_in(wall, GROUP_CUTTABLE) ||
           (entity_is_in(wall, GROUP_CRACKED) && gear_bombs(world, player) > 0) ||
           (key != NO_FLAG && story_flags(world, player).counts[key]);
}

static bool is_obstacle(World *world, int index, Walls walls) {
    const Entity *entity = world_peek(world, index);
    return entity->body->type == BODY_STATIC &&
           (walls == WALLS_ALL || !can_be_cleared(world, entity));
}

static void find_obstacles(void *context, Aabb area, ObbArray *found) {
    Wayfinder *finder = context;
    query_area(&finder->world->physics, area, ALL_GROUPS, &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby)
        if (is_obstacle(finder->world, *index, WALLS_LASTING))
            array_push(found, world_peek(finder->world, *index)->body->box);
}

static Vec link_half(void) {
    return vec_sub(vec_scale(LINK_KIND.collider, 0.5), RESTING_SLACK);
}

void wayfinder_init(Wayfinder *finder, World *world) {
    *finder = (Wayfinder){.world = world};
    // Shifted by half a cell, the grid has a cell in the middle of every one-unit doorway.
    const bool slides = world->rules.slides_round_corners;
    const double shift = slides ? NAV_CELL_UNITS / 2 : 0;
    nav_grid_init(&finder->grid, aabb_grow(world->level->bounds, (Vec){shift, shift}),
                  slides ? link_half() : ROOMY_HALF, find_obstacles, finder);
    const GridCell last = finder->grid.last;
    finder->steps = memory_new((size_t)(last.x + 1) * (size_t)(last.y + 1), sizeof(int));
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (portal_of(entity) && entity->spec->exit != NO_BODY)
            array_push(&finder->portals, entity->index);
}

void wayfinder_free(Wayfinder *finder) {
    nav_grid_free(&finder->grid);
    free(finder->steps);
    array_free(&finder->portals);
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
static bool is_beside(Wayfinder *finder, GridCell cell, Vec point, double units) {
    if (units_from(finder, cell, point) > units)
        return false;
    query_ray(&finder->world->physics, point, nav_grid_center(&finder->grid, cell), GROUP_WALL,
              &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby)
        if (is_obstacle(finder->world, *index, WALLS_LASTING))
            return false;
    return true;
}

static void reach(Wayfinder *finder, GridCell cell, int steps) {
    if (!nav_grid_is_free(&finder->grid, cell) || *steps_at(finder, cell))
        return;
    *steps_at(finder, cell) = steps;
    array_push(&finder->reached, cell);
}

static void reach_beside(Wayfinder *finder, Vec point, double units, int steps) {
    const GridRect near = cells_near(finder, point, units);
    for (int y = near.min.y; y <= near.max.y; y++)
        for (int x = near.min.x; x <= near.max.x; x++)
            if (is_beside(finder, (GridCell){x, y}, point, units))
                reach(finder, (GridCell){x, y}, steps);
}

static void reach_through_portals(Wayfinder *finder, GridCell cell, int steps) {
    const double touching = 0.8;
    ARRAY_EACH (const int, index, &finder->portals) {
        const Entity *portal = world_peek(finder->world, *index);
        const Entity *exit = world_peek(finder->world, portal->spec->exit);
        if (units_from(finder, cell, entity_position(portal)) <= touching &&
            entity_is_present(exit))
            reach_beside(finder, entity_position(exit), touching, steps);
    }
}

// Returns whether they have changed.
static bool notice_obstacles(Wayfinder *finder) {
    World *world = finder->world;
    const Flags flags = story_flags(world, world_player(world, 0));
    const uint64_t obstacles =
        hash_bytes(&flags, sizeof flags) + (uint64_t)world->navigator.grid.revision;
    if (obstacles == finder->obstacles)
        return false;
    finder->obstacles = obstacles;
    nav_grid_refresh(&finder->grid, world->level->bounds);
    return true;
}

// Breadth first from the goal, until it has passed `from`, if that is given.
static void search(Wayfinder *finder, Vec goal, const Vec *from, int most_steps) {
    ARRAY_EACH (const GridCell, cell, &finder->reached)
        *steps_at(finder, *cell) = 0;
    finder->reached.count = 0;
    finder->goal = goal;
    reach_beside(finder, goal, from ? GOAL_UNITS : STRAY_UNITS, 1);
    for (int next = 0; next < finder->reached.count; next++) {
        const GridCell cell = finder->reached.items[next];
        const int steps = *steps_at(finder, cell);
        if (steps > most_steps)
            break;
        if (from && is_beside(finder, cell, *from, STRAY_UNITS))
            most_steps = int_min(most_steps, steps + SPARE_STEPS);
        for (int i = 0; i < NAV_NEIGHBOURS; i++)
            reach(finder, nav_neighbour(cell, i), steps + 1);
        reach_through_portals(finder, cell, steps + 1);
    }
}

bool wayfinder_plan(Wayfinder *finder, Vec from, Vec goal, double most_units) {
    if (notice_obstacles(finder) || vec_distance(goal, finder->goal) > 0 ||
        isinf(wayfinder_distance(finder, from)))
        search(finder, goal, &from, (int)real_min(most_units / NAV_CELL_UNITS, INT32_MAX));
    return !isinf(wayfinder_distance(finder, from));
}

void wayfinder_flood(Wayfinder *finder, Vec goal) {
    notice_obstacles(finder);
    search(finder, goal, NULL, INT32_MAX);
}

static double distance_by_cells_within(Wayfinder *finder, Vec from, double units) {
    // Straying costs more than it saves, which keeps Link off the walls.
    const double stray_cost = 2;
    const GridRect near = cells_near(finder, from, units);
    double least = HUGE_VAL;
    for (int y = near.min.y; y <= near.max.y; y++)
        for (int x = near.min.x; x <= near.max.x; x++) {
            const GridCell cell = {x, y};
            const double distance = *steps_at(finder, cell) * NAV_CELL_UNITS +
                                    stray_cost * units_from(finder, cell, from);
            if (*steps_at(finder, cell) && distance < least && is_beside(finder, cell, from, units))
                least = distance;
        }
    return least;
}

double wayfinder_distance(Wayfinder *finder, Vec from) {
    return distance_by_cells_within(finder, from, STRAY_UNITS);
}

double wayfinder_distance_beside(Wayfinder *finder, Vec place) {
    return distance_by_cells_within(finder, place, GOAL_UNITS);
}

bool wayfinder_fits(Wayfinder *finder, Vec position, Walls walls) {
    const Obb box = obb_axis_aligned(position, link_half());
    query_box(&finder->world->physics, &box, ALL_GROUPS, &finder->nearby);
    ARRAY_EACH (const int, index, &finder->nearby)
        if (is_obstacle(finder->world, *index, walls))
            return false;
    return true;
}

static Vec pace(Wayfinder *finder, Vec from, Vec way, Walls walls) {
    const double most_aside = finder->world->rules.slides_round_corners ? LINK_SLIDE_UNITS : 0;
    const Vec ahead = vec_add(from, vec_scale(way, PACE_UNITS));
    if (wayfinder_fits(finder, ahead, walls))
        return ahead;
    for (int steps = 1; steps * ASIDE_UNITS <= most_aside; steps++)
        for (int side = -1; side <= 1; side += 2) {
            const Vec aside = vec_scale(vec_perp(way), side * steps * ASIDE_UNITS);
            if (wayfinder_fits(finder, vec_add(ahead, aside), walls))
                return vec_add(steps * ASIDE_UNITS <= PACE_UNITS ? ahead : from, aside);
        }
    return from;
}

Vec wayfinder_walk(Wayfinder *finder, Vec from, Vec way, double units, Walls walls) {
    for (long paces = lround(units / PACE_UNITS); paces > 0; paces--)
        from = pace(finder, from, way, walls);
    return from;
}
