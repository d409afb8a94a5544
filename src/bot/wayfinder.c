#include "bot/wayfinder.h"

static const Vec ROOMY_HALF = {0.74, 0.74};
static const Vec OWN_HALF = {0.39, 0.44}; // a hair less than the collider, which may rest on a wall
static const double SLIDE_UNITS = 0.55;
static const double GOAL_UNITS = 1.6; // reaches past an NPC's own box
static const double STRAY_UNITS = 1;  // how far from a free cell the player may be
static const double PACE_UNITS = 0.15;
static const double ASIDE_UNITS = 0.05;
enum { SPARE_STEPS = 6 }; // searched beyond the player, to cover where the bot may step next

static void find_obstacles(void *chart, Aabb area, ObbArray *found) {
    chart_find_walls(chart, area, WALLS_LASTING, found);
    chart_find_rotors(chart, area, found);
}

static void start(Wayfinder *finder, Chart *chart, bool slides) {
    *finder = (Wayfinder){.chart = chart, .slides = slides};
    // Shifted by half a cell, the grid has a cell in the middle of every one-unit doorway.
    const double shift = slides ? NAV_CELL_UNITS / 2 : 0;
    nav_grid_init(&finder->grid, aabb_grow(chart->bounds, (Vec){shift, shift}),
                  slides ? OWN_HALF : ROOMY_HALF, find_obstacles, chart);
    const GridCell last = finder->grid.last;
    finder->steps = memory_new((size_t)(last.x + 1) * (size_t)(last.y + 1), sizeof(int));
}

void wayfinder_update(Wayfinder *finder, Chart *chart, const arpg_observation *seen) {
    if (!finder->chart)
        start(finder, chart, seen->level_format >= 2);
    if (chart->has_changed)
        nav_grid_refresh(&finder->grid, chart->changed);
    finder->is_stale |= chart->has_changed;
    finder->portals.count = 0;
    EACH_SIGHTING (body, seen)
        if (body->exit != ARPG_NOBODY && body->exit < chart->notes.count &&
            chart->notes.items[body->exit].is_there)
            array_push(&finder->portals, body->body);
}

void wayfinder_free(Wayfinder *finder) {
    nav_grid_free(&finder->grid);
    free(finder->steps);
    array_free(&finder->portals);
    array_free(&finder->reached);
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
    return units_from(finder, cell, point) <= units &&
           chart_has_line(finder->chart, point, nav_grid_center(&finder->grid, cell),
                          WALLS_LASTING);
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
        const arpg_sighting *portal = &finder->chart->notes.items[*index].last;
        if (units_from(finder, cell, vec_of(portal->at)) <= touching)
            reach_beside(finder, vec_of(finder->chart->notes.items[portal->exit].last.at), touching,
                         steps);
    }
}

// Breadth first from the goal, until it has passed `from`, if that is given.
static void search(Wayfinder *finder, Vec goal, const Vec *from, int most_steps) {
    ARRAY_EACH (const GridCell, cell, &finder->reached)
        *steps_at(finder, *cell) = 0;
    finder->reached.count = 0;
    finder->goal = goal;
    finder->is_stale = false;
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
    if (finder->is_stale || vec_distance(goal, finder->goal) > 0 ||
        isinf(wayfinder_distance(finder, from)))
        search(finder, goal, &from, (int)real_min(most_units / NAV_CELL_UNITS, INT32_MAX));
    return !isinf(wayfinder_distance(finder, from));
}

void wayfinder_flood(Wayfinder *finder, Vec goal) {
    search(finder, goal, NULL, INT32_MAX);
}

static double distance_by_cells_within(Wayfinder *finder, Vec from, double units) {
    // Straying costs more than it saves, which keeps the bot off the walls.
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

double wayfinder_distance_of_cell(const Wayfinder *finder, GridCell cell) {
    return *steps_at(finder, cell) * NAV_CELL_UNITS;
}

double wayfinder_distance_beside(Wayfinder *finder, Vec place) {
    return distance_by_cells_within(finder, place, GOAL_UNITS);
}

bool wayfinder_fits(Wayfinder *finder, Vec position, Walls walls) {
    const Obb box = obb_axis_aligned(position, OWN_HALF);
    return chart_is_clear(finder->chart, &box, walls);
}

static Vec pace(Wayfinder *finder, Vec from, Vec step, Walls walls) {
    const double most_aside = finder->slides ? SLIDE_UNITS : 0;
    const Vec way = vec_toward((Vec){0, 0}, step);
    const Vec ahead = vec_add(from, step);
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
    const double paces = round(units / PACE_UNITS);
    for (int i = 0; i < paces; i++)
        from = pace(finder, from, vec_scale(way, units / paces), walls);
    return from;
}
