#include "arpg/game/state.h"
#include "arpg/physics/physics.h"
#include "studio.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(scene);

static const char YARD[] = JSON({
    "objects" : [
        {"category" : "Link", "rect" : {"x" : 10, "y" : 10}}, {
            "category" : "Static",
            "multiline" : [
                [ 6.3, 7.2 ], [ 13.1, 5.9 ], [ 15.4, 11.7 ], [ 11, 14.6 ], [ 6.3, 13.6 ],
                [ 6.3, 7.2 ]
            ]
        },
        {"category" : "Static", "rect" : {"x" : 8.2, "y" : 8.4, "width" : 1.3, "height" : 1.2}}, {
            "category" : "Static",
            "rotRect" : {"cx" : 12.5, "cy" : 9, "width" : 2, "height" : 1.4, "angle" : 30}
        }
    ]
});

Test(scene, the_player_is_always_drawn_near_himself_and_never_in_or_beyond_a_wall) {
    for (int zoom = 1; zoom <= 4; zoom *= 2) {
        Run *run = test_run(YARD);
        Studio *studio = studio_new(80, 24, (ThemeOptions){0});
        Random random = {7};
        IntArray hits = {0};
        Command command = {0};
        int touching = 0;
        studio->view.zoom = zoom;
        for (int tick = 0; tick < 3000; tick++) {
            if (tick % 90 == 0) {
                command.dx = random_between(&random, -1, 1);
                command.dy = random_between(&random, -1, 1);
            }
            world_step(run->world, &(Commands){{command}});
            touching += test_player(run->world)->entity->body->contacts.count > 0;
            studio_draw(studio, run->world);
            const Spot spot = studio_find(studio, '@');
            const Vec drawn = camera_unproject(&studio->view.camera, spot.x, spot.y);
            cr_assert(!scene_marked(&studio->view.scene, spot.x, spot.y, MARK_WALL), "tick %d:\n%s",
                      tick, studio->text.data);
            cr_assert_eq(query_ray(&run->world->physics, test_position(run->world), drawn,
                                   GROUP_WALL, &hits),
                         NO_BODY);
            cr_assert_lt(vec_distance(drawn, test_position(run->world)), 1.8 / zoom);
        }
        cr_assert_gt(touching, 500);
        array_free(&hits);
        studio_free(studio);
        run_free(run);
    }
}

Test(scene, a_player_who_pushes_at_a_wall_holds_still) {
    Run *run = test_run(JSON({
        "objects" : [
            {"category" : "Link", "rect" : {"x" : 10, "y" : 10}},
            {"category" : "Static", "rect" : {"x" : 12.4, "y" : 5, "width" : 1, "height" : 10}}
        ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    test_hold(run->world, (Command){.dx = 1}, 100);
    char *first = memory_copy_string(studio_draw(studio, run->world));
    for (int tick = 0; tick < 100; tick++) {
        test_hold(run->world, (Command){.dx = 1}, 1);
        cr_assert_str_eq(studio_draw(studio, run->world), first);
    }
    free(first);
    studio_free(studio);
    run_free(run);
}

Test(scene, a_soldier_that_treads_on_the_player_hides_neither) {
    Run *run = test_run(JSON({
        "objects" : [
            {"category" : "Link", "rect" : {"x" : 10, "y" : 10}},
            {"category" : "Soldier", "rect" : {"x" : 14, "y" : 11}}
        ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    for (int tick = 0; tick < 600; tick++) {
        test_hold(run->world, (Command){0}, 1);
        studio_draw(studio, run->world);
        studio_find(studio, '@');
        studio_find(studio, 'S');
    }
    cr_assert_lt(
        vec_distance(entity_position(world_peek(run->world, 1)), test_position(run->world)), 1);
    studio_free(studio);
    run_free(run);
}

Test(scene, an_arrow_shows_the_players_facing_and_the_blade_turns_on_that_side) {
    const uint32_t arrows[] = {U'◂', U'▸', U'▴', U'▾'};
    for (Facing facing = FACING_LEFT; facing <= FACING_DOWN; facing++) {
        Run *run =
            test_run(JSON({"objects" : [ {"category" : "Link", "rect" : {"x" : 50, "y" : 50}} ]}));
        Studio *studio = studio_new(80, 24, (ThemeOptions){0});
        const Vec way = facing_vector(facing);
        studio->view.zoom = 2;
        test_hold(run->world, (Command){.dx = (int)way.x, .dy = (int)way.y}, 1);
        studio_draw(studio, run->world);
        const Spot player = studio_find(studio, '@');
        const Spot arrow = studio_find(studio, arrows[facing]);
        cr_assert(real_sign(arrow.x - player.x) == (int)way.x &&
                  real_sign(arrow.y - player.y) == (int)way.y);

        uint32_t last = 0;
        int turns = 0;
        for (int tick = 0; tick < 24; tick++) {
            test_hold(run->world, (Command){.attack = !tick}, 1);
            studio_draw(studio, run->world);
            const uint32_t blade =
                raster_slope_glyph(test_player(run->world)->sword->body->box.axis);
            cr_assert_gt(studio_count(studio, studio->view.picture, blade), 0);
            turns += blade != last;
            last = blade;
        }
        cr_assert_eq(turns, 5);
        cr_assert_gt(studio_count(studio, studio->view.picture, U'·'), 0, "no trail:\n%s",
                     studio->text.data);
        studio_free(studio);
        run_free(run);
    }
}

Test(scene, a_clipper_hides_the_player_and_a_portal_closes_and_opens_an_iris) {
    Run *run = test_run(JSON({
        "objects" : [
            {"category" : "Link", "rect" : {"x" : 50, "y" : 50}}, {
                "category" : "Portal",
                "name" : "a",
                "rect" : {"x" : 50, "y" : 50, "width" : 1, "height" : 1}
            },
            {
                "category" : "Portal",
                "name" : "a",
                "rect" : {"x" : 150, "y" : 50, "width" : 1, "height" : 1}
            },
            {"category" : "Clipper", "rect" : {"x" : 149, "y" : 49, "width" : 3, "height" : 3}}
        ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    int lit[5] = {0};
    for (int stage = 0; stage < 5; stage++) {
        studio_draw(studio, run->world);
        for (int i = 80; i < 80 * 22; i++)
            lit[stage] += studio->frame.cells[i].bg != BLACK;
        cr_assert_eq(studio_count(studio, studio->view.picture, '@'), stage < 2, "stage %d", stage);
        test_hold(run->world, (Command){0}, 51);
    }
    cr_assert(lit[0] > lit[1] && lit[1] > lit[2] && lit[2] < 4 && lit[2] < lit[3] &&
              lit[3] < lit[4]);
    studio_free(studio);
    run_free(run);
}

Test(scene, in_the_dark_a_wall_casts_a_shadow) {
    Run *run = test_run(JSON({
        "arpg" : 1,
        "objects" : [
            {"category" : "Link", "at" : [ 50.5, 50.5 ], "light" : 8},
            {"category" : "Dark", "rect" : {"x" : 0, "y" : 0, "width" : 100, "height" : 100}},
            {"category" : "Static", "rect" : {"x" : 52, "y" : 48, "width" : 1, "height" : 5}}
        ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    studio_draw(studio, run->world);
    cr_assert(scene_shows(&studio->view.scene, (Vec){45.5, 50.5}));
    cr_assert(scene_shows(&studio->view.scene, (Vec){52.5, 50.5}));
    cr_assert_not(scene_shows(&studio->view.scene, (Vec){55.5, 50.5}));
    cr_assert_not(scene_shows(&studio->view.scene, (Vec){40.5, 50.5}));
    studio_free(studio);
    run_free(run);
}

Test(scene, the_ground_is_marked_well_before_a_blow_lands_on_it) {
    Run *run = test_run(JSON({
        "arpg" : 1,
        "objects" : [
            {"category" : "Link", "at" : [ 50, 50 ]}, {
                "category" : "Soldier",
                "at" : [ 56, 50 ],
                "damage" : 1,
                "health" : 3,
                "title" : "sentry"
            }
        ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    int warned = 0;
    while (test_player(run->world)->entity->actor->health == 3 && run->world->tick < 1000) {
        test_hold(run->world, (Command){0}, 1);
        studio_draw(studio, run->world);
        warned += studio_count(studio, studio->view.picture, U'×') > 0;
    }
    cr_assert_geq(warned, 70);
    assert_contains(studio->text.data, "♥♥♡");
    assert_contains(studio->text.data, "S sentry ███");
    studio_free(studio);
    run_free(run);
}

Test(scene, the_sidebar_names_what_is_in_view_and_no_more) {
    Run *run = test_run(JSON({
        "arpg" : 1,
        "objects" : [
            {"category" : "Link", "at" : [ 50, 50 ]},
            {"category" : "NPC", "at" : [ 54, 50 ], "title" : "the miller"},
            {"category" : "NPC", "at" : [ 154, 50 ], "title" : "the hermit"}
        ]
    }));
    Studio *studio = studio_new(120, 40, (ThemeOptions){0});
    assert_contains(studio_draw(studio, run->world), "☺ the miller");
    assert_lacks(studio->text.data, "hermit");
    studio_free(studio);
    run_free(run);
}

Test(scene, the_map_shows_only_what_the_player_has_been_near) {
    Run *run = test_run(JSON({
        "arpg" : 1,
        "objects" :
            [ {"category" : "Link", "at" : [ 50, 50 ]}, {"category" : "NPC", "at" : [ 80, 52 ]} ]
    }));
    Studio *studio = studio_new(80, 24, (ThemeOptions){0});
    view_draw_world_map(&studio->view, &studio->canvas, run->world);
    cr_assert_eq(studio_count(studio, studio->canvas.area, U'☺'), 0);
    test_hold(run->world, (Command){.dx = 1}, 500);
    view_draw_world_map(&studio->view, &studio->canvas, run->world);
    cr_assert_eq(studio_count(studio, studio->canvas.area, U'☺'), 1);
    cr_assert_eq(studio_count(studio, studio->canvas.area, '@'), 1);
    studio_free(studio);
    run_free(run);
}

Test(scene, any_size_theme_and_layers_fill_the_frame_and_leave_the_run_alone) {
    Run *watched = test_run_file(EVERY_KIND_LEVEL);
    Run *alone = test_run_file(EVERY_KIND_LEVEL);
    const char *inputs = scratch_read(EVERY_KIND_INPUTS)->data;
    Random random = {3};
    for (int tick = 1; tick <= 600; tick++) {
        const int width = random_between(&random, 1, 150);
        Studio *studio = studio_new(width, random_between(&random, 1, 50),
                                    (ThemeOptions){.ascii = tick % 2,
                                                   .plain = tick % 3 == 0,
                                                   .colorless = tick % 5 == 0,
                                                   .colorblind = tick % 7 == 0});
        memset(studio->frame.cells, 0xff,
               (size_t)width * (size_t)studio->frame.height * sizeof(Cell));
        studio->view.pane_open = tick % 4;
        studio->view.overlay = tick % 9 == 0;
        studio->view.pane.layers = (Layers)random_between(&random, 0, (1 << LAYER_COUNT) - 1);
        studio->view.pane.layout = (PaneLayout)random_between(&random, 0, LAYOUT_COUNT - 1);
        studio->view.pane.body =
            random_between(&random, NO_BODY, watched->world->entities.count - 1);
        studio->view.pane.zoom_chosen = tick % 2;
        studio->view.pane.zoom = random_between(&random, MIN_PANE_ZOOM, MAX_PANE_ZOOM);
        test_follow(watched->world, inputs, tick);
        studio_draw(studio, watched->world);
        for (int i = 0; i < width * studio->frame.height; i++)
            cr_assert_lt(studio->frame.cells[i].glyph, tick % 2 ? 0x7f : 0x3000, "tick %d, cell %d",
                         tick, i);
        studio_free(studio);
    }
    test_follow(alone->world, inputs, 600);
    cr_assert_eq(state_hash(watched->world), state_hash(alone->world));
    run_free(watched);
    run_free(alone);
}
