// What must hold for every row of the table of pathfinders.
#include "arpg/nav/navigator.h"
#include "nav/field.h"

SUITE(pathfinders);

static Field *walled_field(Random *random) {
    Field *field = field_new((Aabb){{0, 0}, {20, 15}});
    for (int walls = 0; walls < 12; walls++)
        field_add_wall(field, some_box(random, field->bounds, 2));
    return field;
}

static void assert_is_in_order(const SearchPass *pass) {
    cr_assert(pass->visits.items[0].wave == 0 && pass->visits.items[0].cost == 0);
    for (int i = 0; i < pass->visits.count; i++) {
        const Visit *visit = &pass->visits.items[i];
        cr_assert(pass_find_visit(pass, visit->cell) == visit &&
                  (!i || visit->wave >= visit[-1].wave));
    }
}

static void assert_can_be_walked(const PathQuery *query, const PathTrace *trace) {
    GridCell from = query->start;
    ARRAY_EACH (const GridCell, cell, &trace->route) {
        cr_assert(path_query_can_enter(query, *cell));
        cr_assert_eq(int_max(abs(cell->x - from.x), abs(cell->y - from.y)), 1);
        cr_assert(cell->x == from.x || cell->y == from.y ||
                      (path_query_can_enter(query, (GridCell){cell->x, from.y}) &&
                       path_query_can_enter(query, (GridCell){from.x, cell->y})),
                  "it cuts a corner");
        from = *cell;
    }
    cr_assert(pass_find_visit(&trace->passes[0], trace_goal(trace)));
}

// Returns whether there was a route.
static bool check_request(const Pathfinder *pathfinder, Random *random) {
    Field *field = walled_field(random);
    Navigator navigator = {.grid = field->grid};
    Exploration exploration = {0};
    const Vec from = some_point(random, field->bounds);
    const Vec target = some_point(random, field->bounds);
    Vec waypoint = {0, 0};
    const bool found =
        navigator_find_waypoint(&navigator, pathfinder, &exploration, from, target, &waypoint);

    const PathQuery query = {&navigator.grid, &exploration.explored,
                             .start = nav_grid_cell_at(&navigator.grid, from)};
    PathTrace *trace = &field->plain;
    navigator_search(&navigator, pathfinder, &exploration, from, target, trace);
    cr_assert_eq(trace_has_route(trace), found);
    cr_assert(grid_cell_equal(trace->passes[0].visits.items[0].cell, query.start));
    for (int pass = 0; pass < trace->pass_count; pass++)
        assert_is_in_order(&trace->passes[pass]);
    if (found) {
        assert_can_be_walked(&query, trace);
        assert_at(nav_grid_center(query.grid, trace_waypoint(trace)), waypoint.x, waypoint.y);
    }
    field->grid = (NavGrid){0}; // the navigator's now
    navigator_free(&navigator);
    field_free(field);
    return found;
}

Test(pathfinders, each_pathfinder_leaves_a_trace_of_the_very_route_that_steers_the_agent) {
    for (const Pathfinder *pathfinder = PATHFINDERS; pathfinder->name; pathfinder++) {
        Random random = {1};
        int routes = 0;
        for (int request = 0; request < 40; request++)
            routes += check_request(pathfinder, &random);
        cr_assert(routes > 20 && routes < 40, "%s found %d", pathfinder->name, routes);
    }
}

// Wider than two words of cells, so that jumps cross from one to the next.
Test(pathfinders, the_eight_way_searches_find_routes_of_one_length_each_with_less_work) {
    static const char *const NAMES[] = {"dijkstra", "astar", "jps"};
    Random random = {2};
    int expanded[COUNT_OF(NAMES)] = {0};
    for (int round = 0; round < 60; round++) {
        Field *field = field_new((Aabb){{0, 0}, {70, 34}});
        for (int walls = 0; walls < 2 * round; walls++)
            field_add_wall(field, some_box(&random, field->bounds, 2));
        Navigator navigator = {.grid = field->grid};
        Exploration exploration = {0};
        cell_set_add(&exploration.explored, &navigator.grid.arena,
                     (GridRect){{0, 0}, navigator.grid.last});
        const Vec from = some_point(&random, field->bounds);
        const Vec target = some_point(&random, field->bounds);
        double lengths[COUNT_OF(NAMES)];
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            navigator_search(&navigator, pathfinder_find(NAMES[i]), &exploration, from, target,
                             &field->plain);
            lengths[i] = trace_route_length(&field->plain);
            expanded[i] += trace_cells_expanded(&field->plain);
            cr_assert_float_eq(lengths[i], lengths[0], 1e-9, "%s in round %d", NAMES[i], round);
        }
        field->grid = (NavGrid){0}; // the navigator's now
        navigator_free(&navigator);
        field_free(field);
    }
    cr_assert(expanded[0] > 3 * expanded[1] && expanded[1] > 3 * expanded[2]);
}

Test(pathfinders, a_pathfinder_is_found_by_its_name_and_the_default_is_the_tuned_bfs) {
    cr_assert(pathfinder_find("BFS") == &PATHFINDERS[0] && PATHFINDERS[0].tuned);
    cr_assert_null(pathfinder_find("bfs-plain")->tuned);
    cr_assert_null(pathfinder_find("nonesuch"));
}
