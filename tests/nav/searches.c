// The plain searches against the rules, and the fast path against the plain searches.
// Every call of field_search checks the latter.
#include "nav/field.h"

SUITE(searches);
SUITE(fast_path);

enum { SIDE = 12, FAR = 1000 };
static const Aabb SMALL = {{0, 0}, {SIDE / 2.0, SIDE / 2.0}};

// `#` is blocked, `S` is the start (`s` if blocked), and `T` is the target (`t` if blocked).
// Gives the first letter of the way to the waypoint, or '-' for none.
#define WAY_IN(...) way_in((const char *const[]){__VA_ARGS__, NULL})
static char way_in(const char *const *rows) {
    int height = 0;
    while (rows[height])
        height++;
    Field *field = field_new(
        (Aabb){{0, 0}, vec_scale((Vec){(double)strlen(rows[0]), height}, NAV_CELL_UNITS)});
    GridCell start = {0, 0};
    GridCell target = {0, 0};
    for (GridCell cell = {0, 0}; cell.y < height; cell.y++)
        for (cell.x = 0; rows[cell.y][cell.x]; cell.x++) {
            start = strchr("Ss", rows[cell.y][cell.x]) ? cell : start;
            target = strchr("Tt", rows[cell.y][cell.x]) ? cell : target;
            if (strchr("#st", rows[cell.y][cell.x]))
                field_block(field, cell);
        }
    const bool found = field_search(field, nav_grid_center(&field->grid, start),
                                    nav_grid_center(&field->grid, target));
    char way = '-';
    for (int side = 0; found && side < NAV_NEIGHBOURS; side++)
        if (grid_cell_equal(trace_waypoint(&field->plain), nav_neighbour(start, side)))
            way = "lrud"[side];
    field_free(field);
    return way;
}

Test(searches, equal_routes_are_taken_in_the_order_left_right_up_down) {
    cr_assert_eq(WAY_IN(".S.", ".#.", ".T."), 'l');
    cr_assert_eq(WAY_IN("S.", ".T"), 'r');
    cr_assert_eq(WAY_IN("...", "S#T", "..."), 'u');
}

Test(searches, the_route_leads_away_from_the_target_where_it_must) {
    cr_assert_eq(WAY_IN(".....", ".###.", "..S#T", "####."), 'l');
}

Test(searches, of_goals_as_near_to_a_walled_in_target_the_one_reached_first_wins) {
    cr_assert_eq(WAY_IN("...S.", ".###.", ".#t#.", "#####"), 'l');
    cr_assert_eq(WAY_IN("....S", ".###.", ".#t#.", "#####"), 'l');
    cr_assert_eq(WAY_IN(".....", ".###S", ".#t#.", "#####"), 'd');
}

Test(searches, the_agents_own_cell_is_never_the_goal) {
    cr_assert_eq(WAY_IN(".S#T"), 'l');
}

Test(searches, a_blocked_start_can_be_left_toward_either_of_two_regions) {
    cr_assert_eq(WAY_IN("..s.T"), 'r');
    cr_assert_eq(WAY_IN("T.s.."), 'l');
}

Test(searches, an_agent_with_no_free_neighbour_has_no_waypoint) {
    cr_assert_eq(WAY_IN(".#..", "#S#T", ".#.."), '-');
}

Test(searches, a_gap_is_used_only_once_it_is_explored_and_is_then_remembered) {
    Field *field = field_new((Aabb){{0, 0}, {100, 20}});
    field_add_wall(field, obb_from_aabb((Aabb){{0, 10}, {60, 11}}));
    const Vec here = {10.25, 5.25};
    const Vec beyond = {10.25, 15.25};
    field_search(field, here, beyond);
    cr_assert_lt(nav_grid_center(&field->grid, trace_goal(&field->plain)).y, 10);
    field_search(field, (Vec){50, 5}, beyond);
    field_search(field, here, beyond);
    assert_at(nav_grid_center(&field->grid, trace_goal(&field->plain)), beyond.x, beyond.y);
    field_free(field);
}

// A second opinion with no queue and no grid: it lowers costs until none changes. A cell's cost is
// its steps, then its best route as a word in the letters 0 to 3, which is the order of a queue.
typedef struct Route {
    int steps;
    char word[SIDE * SIDE + 1];
} Route;

static bool comes_first(const Route *a, const Route *b) {
    return a->steps != b->steps ? a->steps < b->steps : strcmp(a->word, b->word) < 0;
}

static void relax(const Field *field, GridCell source, Route routes[SIDE * SIDE]) {
    for (int i = 0; i < SIDE * SIDE; i++)
        routes[i] = (Route){.steps = i == source.y * SIDE + source.x ? 0 : FAR};
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE * NAV_NEIGHBOURS; i++) {
            const int from = i / NAV_NEIGHBOURS;
            const int side = i % NAV_NEIGHBOURS;
            const GridCell to = nav_neighbour((GridCell){from % SIDE, from / SIDE}, side);
            Route longer = routes[from];
            if (longer.steps == FAR || to.x < 0 || to.y < 0 || to.x >= SIDE || to.y >= SIDE)
                continue;
            longer.word[longer.steps++] = (char)('0' + side);
            if (comes_first(&longer, &routes[to.y * SIDE + to.x]) && field_is_clear(field, to)) {
                routes[to.y * SIDE + to.x] = longer;
                changed = true;
            }
        }
    }
}

static const Route *best_route(const Field *field, const Route *routes, Vec target) {
    const Route *best = NULL;
    double least = INFINITY;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Vec center = {(i % SIDE + 0.5) / 2, (floor((double)i / SIDE) + 0.5) / 2};
        const double distance = vec_distance(vec_add(field->bounds.min, center), target);
        if (routes[i].steps > 0 && routes[i].steps < FAR &&
            (!best || distance < least || (distance == least && comes_first(&routes[i], best)))) {
            best = &routes[i];
            least = distance;
        }
    }
    return best;
}

static GridCell some_cell(Random *random, const Field *field) {
    return nav_grid_cell_at(&field->grid, some_point(random, field->bounds));
}

// On a cell's centre, side or corner, where goals tie.
static Vec some_tying_point(Random *random, Aabb area) {
    const Vec point = some_point(random, area);
    return (Vec){round(point.x * 4) / 4, round(point.y * 4) / 4};
}

Test(searches, both_searches_agree_with_a_naive_one_on_random_mazes) {
    static Route routes[SIDE * SIDE];
    Random random = {1};
    for (int maze = 0; maze < 1500; maze++) {
        Field *field = field_new(SMALL);
        for (int blocks = random_between(&random, 0, 90); blocks > 0; blocks--)
            field_block(field, some_cell(&random, field));
        const GridCell start = some_cell(&random, field);
        const Vec target = some_tying_point(&random, SMALL);
        relax(field, start, routes);
        const Route *best = best_route(field, routes, target);
        cr_assert_eq(field_search(field, nav_grid_center(&field->grid, start), target), !!best);
        if (best) {
            cr_assert(grid_cell_equal(trace_waypoint(&field->plain),
                                      nav_neighbour(start, best->word[0] - '0')));
            cr_assert_eq(pass_find_visit(&field->plain.passes[0], trace_goal(&field->plain))->cost,
                         best->steps);
            cr_assert_eq(field->plain.route.count, best->steps);
        }
        field_free(field);
    }
}

static Field *some_field(Random *random, int widest) {
    const double width = random_between(random, 2, widest);
    const Vec corner = {-30, 7.5};
    const double height = random_between(random, 2, widest);
    Field *field = field_new((Aabb){corner, vec_add(corner, (Vec){width, height})});
    for (int walls = random_between(random, 0, (int)(width * height / 30)); walls > 0; walls--) {
        Obb wall = some_box(random, field->bounds, 6);
        wall.half.y /= 8;
        field_add_wall(field, wall);
    }
    return field;
}

Test(fast_path, the_tuned_search_agrees_with_bfs_all_along_a_chase_while_walls_come_and_go) {
    Random random = {2};
    for (int level = 0; level < 50; level++) {
        Field *field = some_field(&random, 130);
        Vec position = some_point(&random, field->bounds);
        Vec target = some_point(&random, field->bounds);
        for (int request = 0; request < 80; request++) {
            if (field_search(field, position, target))
                position = nav_grid_center(&field->grid, trace_waypoint(&field->plain));
            if (one_in(&random, 10))
                target = some_tying_point(&random, field->bounds);
            if (one_in(&random, 20))
                field_add_wall(field, some_box(&random, aabb_around(position, (Vec){5, 5}), 3));
            if (one_in(&random, 20) && field->walls.count)
                field_remove_wall(field, field->walls.count - 1);
        }
        field_free(field);
    }
}

Test(fast_path,
     the_tuned_search_agrees_with_bfs_when_the_agent_jumps_about_into_walls_and_closed_pockets) {
    Random random = {3};
    int blocked_starts = 0;
    int unreachable = 0;
    int without_waypoint = 0;
    for (int level = 0; level < 80; level++) {
        Field *field = some_field(&random, 150);
        for (int request = 0; request < 25; request++) {
            const Vec position = some_point(&random, field->bounds);
            const Vec target = some_tying_point(&random, field->bounds);
            without_waypoint += !field_search(field, position, target);
            blocked_starts += !field_is_clear(field, nav_grid_cell_at(&field->grid, position));
            unreachable +=
                !pass_find_visit(&field->plain.passes[0], nav_grid_cell_at(&field->grid, target));
        }
        field_free(field);
    }
    cr_assert(blocked_starts > 100 && unreachable > 100 && without_waypoint > 20);
}

Test(fast_path, the_tuned_search_agrees_with_bfs_in_dense_mazes_that_span_several_words) {
    Random random = {4};
    for (int level = 0; level < 40; level++) {
        Field *field = field_new((Aabb){{0, 0}, {100, 12}});
        for (int blocks = random_between(&random, 1000, 2600); blocks > 0; blocks--)
            field_block(field, some_cell(&random, field));
        for (int request = 0; request < 100; request++) {
            const Vec position = some_point(&random, field->bounds);
            field_search(field, position, some_tying_point(&random, field->bounds));
        }
        field_free(field);
    }
}

Test(fast_path, the_tuned_search_agrees_with_bfs_in_a_spiral_that_is_nearly_all_detours) {
    Field *field = field_new((Aabb){{10, 0}, {70, 40}});
    const Vec middle = {42.25, 20.25};
    Vec corner = middle;
    Vec way = {1, 0};
    for (int side = 2; side < 40; side++, way = vec_perp(way)) {
        const Vec next = vec_add(corner, vec_scale(way, side));
        field_add_wall(field,
                       obb_from_aabb(aabb_union((Aabb){corner, corner}, (Aabb){next, next})));
        corner = next;
    }
    for (int i = 0; i < 200; i++)
        field_search(field, vec_add(middle, (Vec){0.1 * i, 1}), vec_add(middle, (Vec){0, 1}));
    cr_assert_gt(array_last(&field->plain.passes[1].visits)->wave, 400);
    field_free(field);
}

// Long walls make long detours, which the edge of the window uncovers short cuts to.
Test(fast_path, a_known_route_is_followed_only_while_bfs_would_and_spares_most_searches) {
    Random random = {5};
    int spared = 0;
    int shortened = 0;
    for (int level = 0; level < 24; level++) {
        Field *field = field_new((Aabb){{0, 0}, {120, 30}});
        for (int walls = 0; walls < 12; walls++) {
            const Vec half = {random_between(&random, 10, 45), 0.1};
            field_add_wall(field, obb_axis_aligned(some_point(&random, field->bounds), half));
        }
        Vec position = some_point(&random, field->bounds);
        const Vec target = {position.x, position.y < 15 ? 29.25 : 0.25};
        for (int request = 0; request < 120; request++) {
            const KnownRoute before = field->exploration.route;
            const int64_t searched = field->fast.detours.words_searched;
            if (!field_search(field, position, target))
                break;
            const KnownRoute after = field->exploration.route;
            cr_assert_eq(after.steps, field->plain.route.count);
            spared += field->fast.detours.words_searched == searched;
            shortened += grid_cell_equal(before.goal, after.goal) && after.steps < before.steps - 1;
            if (!one_in(&random, 8))
                position = nav_grid_center(&field->grid, trace_waypoint(&field->plain));
        }
        field_free(field);
    }
    cr_assert(spared > 300 && shortened > 0, "%d spared, %d shortened", spared, shortened);
}

Test(fast_path, the_tuned_search_agrees_with_bfs_on_open_ground_and_on_leaving_it) {
    Random random = {6};
    int open = 0;
    int left = 0;
    for (int level = 0; level < 16; level++) {
        Field *field = field_new((Aabb){{0, 0}, {160, 20}});
        field_add_wall(field,
                       obb_from_aabb((Aabb){{70, 0}, {71, random_between(&random, 10, 20)}}));
        Vec position = some_point(&random, (Aabb){{20, 0}, {38, 20}});
        const Vec target = some_tying_point(&random, (Aabb){{30, 0}, {160, 20}});
        for (int request = 0; request < 70; request++) {
            const bool was_open = field->exploration.on_open_ground;
            if (field_search(field, position, target))
                position = nav_grid_center(&field->grid, trace_waypoint(&field->plain));
            open += field->exploration.on_open_ground;
            left += was_open && !field->exploration.on_open_ground;
            if (one_in(&random, 50))
                position = some_point(&random, field->bounds);
            if (one_in(&random, 80))
                field_add_wall(field, some_box(&random, aabb_around(position, (Vec){5, 5}), 3));
        }
        field_free(field);
    }
    cr_assert(open > 100 && left > 8, "%d on open ground, %d left it", open, left);
}

Test(fast_path, preparing_explores_nothing_and_changes_no_answer_wherever_the_agent_then_is) {
    Random random = {7};
    for (int level = 0; level < 400; level++) {
        Field *field = level % 4 ? some_field(&random, 90) : field_new((Aabb){{0, 0}, {70, 9}});
        const Vec post = some_point(&random, field->bounds);
        const Vec target = some_tying_point(&random, field->bounds);
        bfs_fast_prepare(&field->fast, &field->grid, &field->exploration, post, target);
        cr_assert(
            !cell_set_has(&field->exploration.explored, nav_grid_cell_at(&field->grid, post)));
        if (one_in(&random, 4))
            field_add_wall(field, some_box(&random, aabb_around(post, (Vec){5, 5}), 3));
        const Aabb ground = one_in(&random, 2) ? field->bounds : aabb_around(post, (Vec){0.6, 0.6});
        field_search(field, one_in(&random, 2) ? some_point(&random, ground) : post,
                     one_in(&random, 3) ? some_tying_point(&random, field->bounds) : target);
        field_free(field);
    }
}

// A* and its kin go to the first of them, so recordings rest on this order.
Test(fast_path, of_tied_goals_the_first_is_in_the_nearest_row_above_and_then_on_the_left) {
    Field *field = field_new((Aabb){{0, 0}, {64, 10}});
    const Vec corner = {32, 5}; // of four cells, in two words
    const GridCell order[] = {{63, 9}, {64, 9}, {63, 10}, {64, 10}};
    for (int i = 0; i < COUNT_OF(order); i++) {
        bfs_fast_find_goals(&field->fast, &field->grid, &field->exploration, (Vec){40, 2}, corner);
        cr_assert(grid_cell_equal(field->fast.goals.items[0], order[i]));
        field_block(field, order[i]);
    }
    field_free(field);
}

// Near the corner at which four tiles meet.
static GridCell cell_by_corner(Random *random) {
    return (GridCell){random_between(random, 59, 68), random_between(random, 59, 68)};
}

static GridCell reachable_by_corner(Random *random, const Exploration *exploration) {
    GridCell cell = cell_by_corner(random);
    for (int tries = 0; tries < 50 && !cell_set_has(&exploration->reachable, cell); tries++)
        cell = cell_by_corner(random);
    return cell;
}

static void assert_flood_is_complete(Field *field) {
    const Exploration *exploration = &field->exploration;
    for (GridCell cell = {55, 55}; cell.y < 73; cell.y++)
        for (cell.x = 55; cell.x < 73; cell.x++) {
            if (!cell_set_has(&exploration->explored, cell) ||
                cell_set_has(&exploration->reachable, cell) ||
                !nav_grid_is_free(&field->grid, cell))
                continue;
            for (int side = 0; side < NAV_NEIGHBOURS; side++)
                if (cell_set_has(&exploration->reachable, nav_neighbour(cell, side)))
                    cr_assert_fail("%d, %d was not flooded", cell.x, cell.y);
        }
}

Test(fast_path, ragged_new_ground_is_flooded_whole_and_a_route_outlives_it_only_if_still_best) {
    Random random = {8};
    int kept = 0;
    for (int level = 0; level < 3000; level++) {
        Field *field = field_new((Aabb){{0, 0}, {40, 40}});
        Exploration *exploration = &field->exploration;
        for (int walls = random_between(&random, 1, 30); walls; walls--)
            field_block(field, cell_by_corner(&random));
        for (int step = 0; step < 40; step++) {
            const GridCell from = reachable_by_corner(&random, exploration);
            const GridCell goal = reachable_by_corner(&random, exploration);
            const GridCell at = reachable_by_corner(&random, exploration);
            exploration->route = (KnownRoute){0};
            if (cell_set_has(&exploration->reachable, from) &&
                cell_set_has(&exploration->reachable, goal) && exploration->connected &&
                !grid_cell_equal(from, goal))
                exploration->route = detours_search(&field->fast.detours, exploration, from, goal);
            exploration->route.known = int_min(exploration->route.known, 1);
            const GridRect window = {
                {at.x - random_between(&random, 0, 3), at.y - random_between(&random, 0, 3)},
                {at.x + random_between(&random, 0, 3), at.y + random_between(&random, 0, 3)}};
            exploration_update(exploration, &field->grid, &field->fast.stack, window, at);
            assert_flood_is_complete(field);
            const KnownRoute old = exploration->route;
            if (!old.known)
                continue;
            const KnownRoute fresh = detours_search(&field->fast.detours, exploration, from, goal);
            if (old.steps != fresh.steps || known_route_side(&old) != known_route_side(&fresh))
                cr_assert_fail("level %d, step %d", level, step);
            kept++;
        }
        field_free(field);
    }
    cr_assert_gt(kept, 10000);
}
