#include "arpg/game/added.h"
#include "arpg/physics/physics.h"
#include "studio.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>

SUITE(pane);

enum { LINK, SOLDIER, WALL, ROTATED };

static const char CHASE[] = JSON({
    "objects" : [
        {"category" : "Link", "rect" : {"x" : 58, "y" : 50}},
        {"category" : "Soldier", "rect" : {"x" : 47.1, "y" : 49.2}},
        {"category" : "Static", "rect" : {"x" : 52, "y" : 46, "width" : 1, "height" : 7}}, {
            "category" : "Static",
            "rotRect" : {"cx" : 45, "cy" : 54, "width" : 4, "height" : 2, "angle" : 30}
        }
    ]
});

static Studio *open_pane(Layers layers, int zoom) {
    Studio *studio = studio_new(170, 64, (ThemeOptions){0});
    studio->view.pane_open = true;
    studio->view.pane.layout = LAYOUT_FULL;
    studio->view.pane.layers = layers;
    studio->view.pane.zoom = zoom;
    studio->view.pane.zoom_chosen = true;
    return studio;
}

static const Soldier *the_soldier(const Run *run) {
    return soldier_of(world_peek(run->world, SOLDIER));
}

static bool is_braille(uint32_t glyph) {
    return glyph > 0x2800 && glyph <= 0x28ff;
}

Test(pane, colliders_are_drawn_along_their_true_edges_and_nowhere_else) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_COLLIDERS, 2);
    studio_draw(studio, run->world);
    const Obb *box = &world_peek(run->world, ROTATED)->body->box;
    Vec corners[4];
    obb_corners(box, corners);
    for (int i = 0; i < 4; i++)
        cr_assert(is_braille(studio_pane_cell(studio, vec_add(vec_scale(corners[i], 0.99),
                                                              vec_scale(box->center, 0.01)))
                                 ->glyph));
    cr_assert_eq(studio_pane_cell(studio, box->center)->glyph, ' ');
    cr_assert_eq(studio_pane_cell(studio, obb_bounds(box).min)->glyph, ' ');
    studio_free(studio);
    run_free(run);
}

Test(pane, each_grid_cell_is_drawn_as_a_box_query_and_the_explored_set_find_it) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_GRID, 1);
    test_hold(run->world, (Command){0}, 5);
    studio->view.pane.follows = false;
    studio->view.pane.cursor = (Vec){62, 50}; // so that the edge of what it has explored shows
    studio_draw(studio, run->world);
    const Camera *camera = &studio->view.pane.camera;
    IntArray scratch = {0};
    int seen[3] = {0};
    for (int i = 0; i < camera->width * camera->height; i++) {
        const Vec point = camera_unproject(camera, i % camera->width, i / camera->width);
        const uint32_t glyph = studio_pane_cell(studio, point)->glyph;
        const GridCell cell = nav_grid_cell_at(&run->world->navigator.grid, point);
        const Obb soldier =
            obb_axis_aligned(nav_grid_center(&run->world->navigator.grid, cell), (Vec){0.4, 0.4});
        if (is_braille(glyph) || glyph == 'S' || glyph == '@')
            continue;
        const int kind = cell_set_has(&the_soldier(run)->steering.exploration.explored, cell)
                             ? !query_box(&run->world->physics, &soldier, GROUP_WALL, &scratch)
                             : 2;
        const bool has_dot = camera_spot(camera, soldier.center).x == i % camera->width;
        cr_assert_eq(glyph, kind == 1 && !has_dot ? ' ' : U"#· "[kind]);
        seen[kind]++;
    }
    cr_assert(seen[0] > 20 && seen[1] > 20 && seen[2] > 20);
    array_free(&scratch);
    studio_free(studio);
    run_free(run);
}

static void follow_waypoints(const char *pathfinder, bool stale) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_PATH | 1 << LAYER_SEARCH, 2);
    World *world = run->world;
    engine_set(world, ENGINE_PATHFINDER, engine_find_value(ENGINE_PATHFINDER, pathfinder));
    engine_set(world, ENGINE_STALE_GRID, stale);
    Entity *block = NULL;
    for (int tick = 0; tick < 700; tick++) {
        test_hold(world, (Command){.dy = tick / 100 % 2 ? 1 : -1}, 1);
        if (tick % 37 == 20)
            block = added_block(
                world, obb_axis_aligned(vec_add(the_soldier(run)->steering.waypoint, (Vec){0.7, 0}),
                                        (Vec){0.5, 0.5}));
        if (tick % 37 == 0 && block)
            entity_set_present(world, block, false);
        if (tick == 150)
            entity_set_present(world, world_entity(world, WALL), false);
        const char *text = studio_draw(studio, world);
        const Vec target = the_soldier(run)->steering.waypoint;
        cr_assert_eq(the_soldier(run)->state, SOLDIER_CHASING);
        assert_contains(text, scratch_format("waypoint %.2f, %.2f", target.x, target.y));
        cr_assert_eq(studio_count(studio, studio->view.pane.map_area, 'W'), 1);
    }
    studio_free(studio);
    run_free(run);
}

Test(pane, the_panes_waypoint_is_the_one_the_soldier_took_even_as_walls_come_and_go) {
    follow_waypoints("bfs", false);
}

Test(pane, the_panes_waypoint_is_the_soldiers_under_other_pathfinders_and_on_a_stale_grid) {
    follow_waypoints("astar", false);
    follow_waypoints("jps", true);
}

Test(pane, distances_fall_by_one_from_the_waypoint_to_the_goal) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_DISTANCES, 1);
    test_hold(run->world, (Command){0}, 5);
    studio_draw(studio, run->world);
    const Vec goal = nav_grid_center(&run->world->navigator.grid,
                                     trace_goal(&studio->view.pane.path_debug.own.trace));
    cr_assert_lt(vec_distance(goal, test_position(run->world)), 0.36);
    for (int steps = 2; steps < 9; steps++)
        cr_assert_eq(studio_pane_cell(studio, (Vec){goal.x, goal.y + steps * 0.5})->glyph,
                     (uint32_t)('0' + steps));
    studio_free(studio);
    run_free(run);
}

Test(pane, the_first_wave_spreads_from_the_soldier_and_the_second_from_the_goal) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_SEARCH, 1);
    Pane *pane = &studio->view.pane;
    test_hold(run->world, (Command){0}, 1);
    pane->wave = 4;
    assert_contains(studio_draw(studio, run->world), "1st search, step 3");
    const Vec start = nav_grid_center(&run->world->navigator.grid,
                                      pane->path_debug.own.trace.passes[0].visits.items[0].cell);
    cr_assert_eq(studio_pane_cell(studio, vec_add(start, (Vec){0, -1.5}))->glyph, U'█');
    cr_assert_eq(studio_pane_cell(studio, vec_add(start, (Vec){0, -2}))->glyph, ' ');
    cr_assert_eq(studio_count(studio, pane->map_area, 'G'), 0);

    pane->wave = trace_pass_waves(&pane->path_debug.own.trace, 0) + 4;
    assert_contains(studio_draw(studio, run->world), "2nd search, step 3");
    const Vec goal =
        nav_grid_center(&run->world->navigator.grid, trace_goal(&pane->path_debug.own.trace));
    cr_assert_eq(studio_pane_cell(studio, vec_add(goal, (Vec){0, -1.5}))->glyph, U'█');
    cr_assert_eq(studio_count(studio, pane->map_area, 'W'), 0);
    studio_free(studio);
    run_free(run);
}

Test(pane, sat_names_the_separating_axis_and_then_the_push_that_the_world_gave) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_SAT | 1 << LAYER_CONTACTS, 2);
    entity_set_present(run->world, world_entity(run->world, SOLDIER), false);
    const char *text = studio_draw(studio, run->world);
    assert_contains(text, "B static 2");
    assert_contains(text, "-5.10"); // from 53 to 58.1
    assert_contains(text, "Apart: A.x is a separating axis");

    test_hold(run->world, (Command){.dx = -1}, 200);
    text = studio_draw(studio, run->world);
    assert_contains(text, "least on A.x");
    assert_contains(text, "Push on A: 0.040, 0.000"); // one tick at 4 units a second
    assert_contains(text, "0.04←");
    studio_free(studio);
    run_free(run);
}

Test(pane, a_flood_is_shown_with_a_row_for_each_row_of_cells_even_at_80_by_24) {
    Run *run = test_run_file("builtin:lessons/3-searches");
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    Pane *pane = &studio->view.pane;
    studio->view.pane_open = true;
    test_hold(run->world, (Command){0}, 1);
    const Layer layers[] = {LAYER_DISTANCES, LAYER_SEARCH};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        pane->layers = 1U << layers[i];
        studio_draw(studio, run->world);
        int shown = 0;
        ARRAY_EACH (const Visit, visit, &pane->path_debug.own.trace.passes[1].visits) {
            const Cell *cell =
                studio_pane_cell(studio, nav_grid_center(&run->world->navigator.grid, visit->cell));
            if (!cell || cell->glyph < '0' || cell->glyph > '9')
                continue;
            cr_assert_eq(cell->glyph, (uint32_t)('0' + visit->wave % 10), "%s", studio->text.data);
            shown++;
        }
        cr_assert_gt(shown, 50);
    }
    studio_free(studio);
    run_free(run);
}

Test(pane, from_afar_a_search_has_no_digits_and_its_frontier_no_gaps) {
    Run *run = test_run(CHASE);
    test_hold(run->world, (Command){0}, 1);
    for (int zoom = 0; zoom >= -2; zoom--) {
        Studio *studio = open_pane(1 << LAYER_SEARCH, zoom);
        Pane *pane = &studio->view.pane;
        pane->wave = 17;
        assert_contains(studio_draw(studio, run->world), "░░░ seen");
        for (uint32_t digit = '0'; digit <= '9'; digit++)
            cr_assert_eq(studio_count(studio, pane->map_area, digit), 0);
        ARRAY_EACH (const Visit, visit, &pane->path_debug.own.trace.passes[0].visits) {
            const Vec center = nav_grid_center(&run->world->navigator.grid, visit->cell);
            if (visit->wave == pane->wave - 1)
                cr_assert_eq(studio_pane_cell(studio, center)->glyph, U'█', "%s",
                             studio->text.data);
        }
        studio_free(studio);
    }
    run_free(run);
}

static int count_in_row(const char *text, const char *label, const char *glyph) {
    int count = 0;
    for (const char *at = strstr(text, label); *at != '\n'; at++)
        count += strncmp(at, glyph, strlen(glyph)) == 0;
    return count;
}

Test(pane, sat_draws_each_depth_to_one_scale_even_where_a_projection_lies_within_the_other) {
    Run *run = test_run_file("builtin:lessons/1-sat");
    Studio *studio = open_pane(1 << LAYER_SAT, 2);
    const char *text = studio_draw(studio, run->world);
    const Obb *player = &world_peek(run->world, 0)->body->box;
    const Obb *block = &world_peek(run->world, 1)->body->box;
    const double units_a_cell = 0.8 / count_in_row(text, "A.x ", "a"); // the player's width
    cr_assert_float_eq(count_in_row(text, "A.y ", "█") * units_a_cell, 0.9, 0.2);
    cr_assert_float_eq((count_in_row(text, "A.y ", "█") + count_in_row(text, "A.y ", "=")) *
                           units_a_cell,
                       sat_axis(player, block, 1).depth, 0.4, "%s", text);
    studio_free(studio);
    run_free(run);
}

// Returns how many ticks had a contact.
static int follow_contacts(const char *level, Command command) {
    Run *run = test_run(level);
    Studio *studio = open_pane(1 << LAYER_SAT, 2);
    studio->view.pane.body = LINK;
    studio->view.pane.pinned = true;
    const Body *body = world_peek(run->world, LINK)->body;
    int touching = 0;
    for (int tick = 0; tick < 100; tick++) {
        test_hold(run->world, command, 1);
        const char *text = studio_draw(studio, run->world);
        touching += body->contacts.count;
        if (!body->contacts.count) {
            assert_lacks(text, "Push on A");
            continue;
        }
        const Overlap overlap = body->contacts.items[0].overlap;
        assert_contains(text, fabs(overlap.axis.x) > 0.5 ? "least on A.x" : "least on A.y");
        cr_assert_float_eq(strtod(strstr(text, "Depth ") + strlen("Depth "), NULL), overlap.depth,
                           0.00051, "%s", text);
        cr_assert_eq(strstr(text, ", 10% of it") != NULL, world_peek(run->world, 1)->actor != NULL);
    }
    studio_free(studio);
    run_free(run);
    return touching;
}

Test(pane, sat_gives_the_depth_that_the_response_used_though_a_body_has_moved_since) {
    static const char PUSHING[] = JSON({
        "arpg" : 1,
        "objects" :
            [ {"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 6.5, 5 ]} ]
    });
    static const char SLIDING[] = JSON({
        "arpg" : 3,
        "objects" :
            [ {"category" : "Link", "at" : [ 5, 5.7 ]}, {"category" : "Static", "at" : [ 6.5, 5 ]} ]
    });
    cr_assert_gt(follow_contacts(PUSHING, (Command){.dx = 1}), 20);
    cr_assert_gt(follow_contacts(SLIDING, (Command){.dx = 1}), 2);
}

Test(pane, the_quadtree_layer_counts_every_body_once) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(1 << LAYER_QUADTREE, -3);
    for (int i = 0; i < 20; i++)
        added_block(run->world,
                    obb_axis_aligned((Vec){140 + 5 * i, i % 2 ? 30 : 200}, (Vec){1, 1}));
    studio_draw(studio, run->world);
    pane_set_zoom(&studio->view.pane, PANE_ZOOM_WORLD);
    const char *text = studio_draw(studio, run->world);
    assert_contains(text, "[4]"); // the soldier's own leaf
    assert_contains(text, "[0]"); // and the root, on the way to it
    cr_assert_eq(studio_count(studio, studio->view.pane.map_area, '1'), 2, "two leaves of 10:\n%s",
                 text);
    studio_free(studio);
    run_free(run);
}

Test(pane, the_inspector_starts_on_the_nearest_soldier_and_reads_from_the_world) {
    Run *run = test_run(CHASE);
    Studio *studio = open_pane(DEFAULT_LAYERS, 1);
    test_hold(run->world, (Command){0}, 40);
    const char *text = studio_draw(studio, run->world);
    const Vec position = entity_position(world_peek(run->world, SOLDIER));
    assert_contains(text, "soldier 1");
    assert_contains(text, scratch_format("position %.2f, %.2f", position.x, position.y));
    assert_contains(text, "chasing: distance 10.60 < 100");

    studio->view.pane.page = PAGE_COUNTERS;
    assert_contains(studio_draw(studio, run->world),
                    "would make 6 tests"); // two movers, three others each
    assert_contains(studio->text.data, "- of 100 Hz");

    cr_assert(pane_choose_at(&studio->view.pane, run->world, (Vec){52.5, 47}));
    studio->view.pane.page = PAGE_BODY;
    assert_contains(studio_draw(studio, run->world), "1.00 x 7.00");
    pane_choose_next(&studio->view.pane, run->world, +1);
    assert_contains(studio_draw(studio, run->world), "link 0");
    studio_free(studio);
    run_free(run);
}

Test(pane, every_layer_changes_the_text_and_the_legend_at_80_by_24_in_ascii) {
    Run *run = test_run(CHASE);
    Studio *studio = studio_new(80, 24, (ThemeOptions){.ascii = true, .colorless = true});
    studio->view.pane_open = true;
    studio->view.pane.layers = 0;
    run->world->event_log = &studio->view.pane.events;
    test_hold(run->world, (Command){.dx = -1}, 140);
    studio_draw(studio, run->world);
    const int bare_rows = studio->view.pane.map_area.height;
    const int bare_blanks = studio_count(studio, studio->view.pane.map_area, ' ');
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        studio->view.pane.layers = 1U << layer;
        studio_draw(studio, run->world);
        const Rect map = studio->view.pane.map_area;
        cr_assert_lt(map.height, bare_rows, "%s has no legend", LAYER_NAMES[layer]);
        cr_assert_gt(map.width * map.height - studio_count(studio, map, ' '),
                     map.width * bare_rows - bare_blanks, "%s draws nothing:\n%s",
                     LAYER_NAMES[layer], studio->text.data);
    }
    studio_free(studio);
    run_free(run);
}

Test(pane, the_pane_keeps_to_a_soldier_near_the_player_until_the_user_chooses) {
    Run *run = test_run(JSON({
        "objects" : [
            {"category" : "Link", "rect" : {"x" : 10, "y" : 10}},
            {"category" : "Soldier", "rect" : {"x" : 15, "y" : 10}},
            {"category" : "Soldier", "rect" : {"x" : 60, "y" : 10}}
        ]
    }));
    Studio *studio = open_pane(DEFAULT_LAYERS, 1);
    assert_contains(studio_draw(studio, run->world), "soldier 1");
    entity_move_to(run->world, world_entity(run->world, LINK), (Vec){55, 10});
    assert_contains(studio_draw(studio, run->world), "soldier 2");
    pane_choose_next(&studio->view.pane, run->world, -1);
    assert_contains(studio_draw(studio, run->world), "soldier 1");
    studio_free(studio);
    run_free(run);
}
