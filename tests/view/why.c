// The pane is true at every size, and says why a soldier does not come.
#include "studio.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>

SUITE(why);

#define CASE(name) SOURCE_DIR "/tests/data/check/" name ".json"
#define RENDER(...) (setenv("LC_ALL", "C.UTF-8", 1), ARPG("render", __VA_ARGS__).output)

static bool is_plainly_blocked(uint32_t glyph, bool upper_half) {
    return glyph == '#' || glyph == 'X' || glyph == U'▓' || glyph == (upper_half ? U'▀' : U'▄') ||
           glyph == (upper_half ? '"' : '_');
}

// Returns how many free cells were in view.
static int check_free_cells(Studio *studio, const World *world) {
    Pane *pane = &studio->view.pane;
    const CellSet *explored =
        &soldier_of(world_peek(world, pane->soldier))->steering.exploration.explored;
    const GridRect cells = cell_set_extent(explored);
    int free_cells = 0;
    for (GridCell cell = cells.min; cell.y <= cells.max.y; cell.y++)
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++) {
            const Vec center = nav_grid_center(&pane->path_debug.grid, cell);
            const Cell *shown = studio_pane_cell(studio, center);
            if (!shown || !cell_set_has(explored, cell) ||
                !nav_grid_is_free(&pane->path_debug.grid, cell))
                continue;
            const double row = camera_project(&pane->camera, center).y + 1e-5;
            cr_assert_not(is_plainly_blocked(shown->glyph, row - floor(row) < 0.5),
                          "%g, %g at zoom %d:\n%s", center.x, center.y, pane->zoom,
                          studio->text.data);
            free_cells++;
        }
    return free_cells;
}

Test(why, no_free_cell_is_drawn_as_plainly_blocked_at_any_zoom_in_any_theme) {
    static const char OFF_THE_GRID[] = JSON({
        "scene" : {"rect" : {"x" : 0.3, "y" : 0.25, "width" : 20, "height" : 12}},
        "objects" : [
            {"category" : "Link", "rect" : {"x" : 14, "y" : 5}},
            {"category" : "Soldier", "rect" : {"x" : 4, "y" : 5}},
            {"category" : "Cliff", "multiline" : [ [ 6, 1 ], [ 9, 5 ], [ 7, 9.3 ] ]}
        ]
    });
    Run *const runs[] = {test_run_file(CASE("doorway-open")),
                         test_run_file("builtin:lessons/3-searches"), test_run(OFF_THE_GRID)};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        test_hold(runs[i]->world, (Command){0}, 5);
        for (int theme = 0; theme < 3; theme++)
            for (int zoom = MIN_PANE_ZOOM; zoom <= PANE_ZOOM_AUTO; zoom++) {
                Studio *studio = studio_new(
                    80, 24,
                    (ThemeOptions){.ascii = theme == 1, .colorless = theme, .plain = theme == 2});
                studio->view.pane_open = true;
                pane_set_zoom(&studio->view.pane, zoom);
                studio_draw(studio, runs[i]->world);
                cr_assert_gt(check_free_cells(studio, runs[i]->world), 0);
                studio_free(studio);
            }
        run_free(runs[i]);
    }
}

Test(why, at_80_by_24_the_map_has_most_of_the_pane) {
    Run *run = test_run_file(CASE("doorway-open"));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    studio->view.pane_open = true;
    studio_draw(studio, run->world);
    cr_assert_geq(studio->view.pane.map_area.height, 14);
    studio_free(studio);
    run_free(run);
}

Test(why, the_overlay_and_the_contacts_layer_leave_the_actors_in_sight) {
    Run *run = test_run_file(CASE("doorway-open"));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    studio->view.overlay = studio->view.pane_open = true;
    studio->view.pane.layers = 1 << LAYER_COLLIDERS | 1 << LAYER_CONTACTS;
    int touching = 0;
    for (int tick = 0; tick < 300; tick++) {
        test_hold(run->world, (Command){0}, 1);
        studio_draw(studio, run->world);
        touching += test_player(run->world)->entity->body->contacts.count;
        studio_find(studio, '@');
        cr_assert(studio_count(studio, studio->view.pane.map_area, '@') == 1 &&
                  studio_count(studio, studio->view.pane.map_area, 'S') == 1);
    }
    cr_assert_gt(touching, 0);
    studio_free(studio);
    run_free(run);
}

Test(why, no_label_of_the_quadtree_is_cut_or_covered) {
    static const char *const LEVELS[] = {"builtin:quest", "builtin:lessons/2-quadtree",
                                         "builtin:lessons/7-crowd"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const char *text = RENDER(LEVELS[i], "--debug=colliders,quadtree", "--zoom", "world");
        const char *legend = strstr(text, "node");
        int labels = 0;
        for (const char *at = text; (at = strpbrk(at, "[]")) && at < legend; at++, labels++) {
            cr_assert_eq(*at, '[', "%s", text);
            at += 1 + strspn(at + 1, "0123456789");
            cr_assert_eq(*at, ']', "%s", text);
        }
        cr_assert_gt(labels, 0);
    }
}

Test(why, the_inspector_says_that_the_player_is_unreachable_and_where_the_soldier_goes) {
    const char *text = RENDER(CASE("doorway-shut-to-soldiers"), "--debug", "--ticks", "5");
    assert_contains(text, "chasing (distance 6.00 < 100)");
    assert_contains(text, "player   unreachable  ");
    assert_contains(text, "goes to  6.75, 2.");
    assert_contains(text, ", by static 3.");
    assert_contains(RENDER("builtin:lessons/4-window", "--ticks", "100"),
                    "unreachable within its window");
    assert_contains(RENDER("builtin:lessons/10-stale-grid", "--stale-grid", "--ticks", "200",
                           "--inputs", scratch_write("in", "0 right\n20 attack\n")),
                    "the grid is stale");
    assert_lacks(RENDER(CASE("doorway-open"), "--debug", "--ticks", "5"), "unreachable");
}

Test(why, the_inspector_tells_of_a_player_outside_the_window_or_out_of_view) {
    const char *far = scratch_write(
        "far.json", JSON({
            "arpg" : 1,
            "objects" : [
                {"category" : "Link", "at" : [ 50, 5 ]}, {"category" : "Soldier", "at" : [ 5, 5 ]}
            ]
        }));
    assert_contains(RENDER(far, "--debug", "--ticks", "5"), "outside the explored window");
    const char *hidden = scratch_write(
        "hidden.json", JSON({
            "arpg" : 1,
            "objects" : [
                {"category" : "Link", "at" : [ 9, 5 ]},
                {"category" : "Soldier", "at" : [ 5, 5 ], "watchful" : true},
                {"category" : "Static", "rect" : {"x" : 7, "y" : 0, "width" : 1, "height" : 9}}
            ]
        }));
    assert_contains(RENDER(hidden, "--debug", "--ticks", "5"), "away, behind static 2");
}

Test(why, the_cursor_names_the_wall_that_blocks_a_cell) {
    const char *text =
        RENDER(CASE("doorway-shut-to-soldiers"), "--cursor", "5.3,2.3", "--ticks", "5");
    assert_contains(text, "cell 5.25, 2.25: blocked");
    assert_contains(text, "hits static 3.2 by 0.15");
    assert_contains(RENDER(CASE("doorway-open"), "--cursor", "5.3,3.3", "--ticks", "5"),
                    "cell 5.25, 3.25: free");
}

Test(why, candidates_tell_a_bounding_box_that_meets_from_a_box_that_overlaps) {
    const char *level = "builtin:lessons/8-broad-phase";
    assert_contains(RENDER(level), "? apart  1: static 1");
    assert_contains(RENDER(level, "--inputs", scratch_write("in", "0 down\n"), "--ticks", "50"),
                    "! passed 1: static 1");
    assert_contains(RENDER(level, "--broad-phase", "scan"), "scan offers 27 of 27");
}

Test(why, the_inflated_outline_runs_where_a_soldiers_centre_must_stop) {
    Run *run = test_run(JSON({
        "arpg" : 1,
        "objects" : [
            {"category" : "Link", "at" : [ 10, 13 ]}, {
                "category" : "Static",
                "rotRect" : {"cx" : 10, "cy" : 10, "width" : 3, "height" : 2, "angle" : 30}
            }
        ]
    }));
    Studio *studio = studio_new(170, 64, (ThemeOptions){0});
    studio->view.pane_open = true;
    studio->view.pane.layers = 1 << LAYER_INFLATED;
    pane_set_zoom(&studio->view.pane, 2);
    studio_draw(studio, run->world);
    const Camera *camera = &studio->view.pane.camera;
    int dots = 0;
    for (int i = 0; i < camera->width * camera->height; i++) {
        const Vec point = camera_unproject(camera, i % camera->width, i / camera->width);
        if (studio_pane_cell(studio, point)->glyph < 0x2800 ||
            vec_distance(point, (Vec){10, 10}) > 4)
            continue;
        const Obb smaller = obb_axis_aligned(point, (Vec){0.25, 0.25});
        const Obb bigger = obb_axis_aligned(point, (Vec){0.55, 0.55});
        const Obb *wall = &world_peek(run->world, 1)->body->box;
        cr_assert(!sat_overlap(&smaller, wall, &(Overlap){0}) &&
                  sat_overlap(&bigger, wall, &(Overlap){0}));
        dots++;
    }
    cr_assert_gt(dots, 60);
    studio_free(studio);
    run_free(run);
}

Test(why, the_events_layer_logs_begin_stay_and_end) {
    const char *text = RENDER("builtin:lessons/1-sat", "--debug=events", "--ticks", "100",
                              "--inputs", scratch_write("in", "0 right\n40 left\n"));
    const char *end = strstr(text, "end   link 0, static 1");
    const char *stay = strstr(text, "stay  link 0, static 1");
    cr_assert(end && stay > end && strstr(text, "begin link 0, static 1") > stay, "%s", text);
}

Test(why, each_lesson_shows_what_its_text_speaks_of_at_80_by_24) {
    static const char *const SHOWN[][3] = {{"1-sat", "is a separating axis", "another pair."},
                                           {"2-quadtree", "[12]", "tree."},
                                           {"3-searches", "• • •", "zooms out."},
                                           {"4-window", "⣀⣀⣀⣀⣀", "its window."},
                                           {"5-states", "sight 4, wake 2, give up 7", "change."},
                                           {"6-portals", "b begin", "-58."},
                                           {"7-crowd", "S   S   S", "per tick."},
                                           {"8-broad-phase", "offers 1 of", "more tests."},
                                           {"9-substeps", "stay  soldier 2, static 1", "far side."},
                                           {"10-stale-grid", "unreachable", "through."},
                                           {"11-pathfinders", "soldier 1 astar", "request."}};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        const char *text =
            RENDER(scratch_format("builtin:lessons/%s", SHOWN[i][0]), "--ticks", "100");
        assert_lacks(text, "stopped");
        assert_contains(text, SHOWN[i][1]);
        assert_contains(text, SHOWN[i][2]); // the end of its text
        cr_assert_neq(strchr(text, '@'), strrchr(text, '@'), "the player is not on both sides:\n%s",
                      text);
    }
}

Test(why, two_pathfinders_are_shown_side_by_side_with_their_work_and_lengths) {
    const char *text = RENDER("builtin:lessons/11-pathfinders", "--compare", "jps", "--ticks", "1");
    assert_contains(text, "astar, which steers it");
    const char *left = strstr(text, " cells expanded, length ");
    const char *right = left ? strstr(left + 1, " cells expanded, length ") : NULL;
    cr_assert(right && strncmp(left, right, strlen(" cells expanded, length 00.00")) == 0, "%s",
              text);
    assert_contains(text, "J•");
    assert_contains(
        RENDER("builtin:lessons/11-pathfinders", "--debug=search", "--wave", "3", "--ticks", "1"),
        "2 cells expanded, 10 on the frontier");
}

Test(why, the_inspector_says_so_if_the_search_that_is_drawn_is_not_the_one_that_steers) {
    Run *run = test_run_file(CASE("doorway-open"));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    studio->view.pane_open = true;
    test_hold(run->world, (Command){0}, 5);
    assert_lacks(studio_draw(studio, run->world), "bfs-plain");
    soldier_of(world_peek(run->world, studio->view.pane.soldier))->steering.waypoint.y +=
        NAV_CELL_UNITS;
    assert_contains(studio_draw(studio, run->world), "bfs-plain");
    studio_free(studio);
    run_free(run);
}
