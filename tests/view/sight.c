// Fog, light, and how walls look.
#include "arpg/game/state.h"
#include "arpg/view/scene/scene.h"
#include "game/stage.h"
#include "studio.h"

static Studio *studio;

static void open_studio(void) {
    studio = studio_new(80, 24, (ThemeOptions){.blocks = true});
}

static void close_studio(void) {
    studio_free(studio);
}

SUITE_WITH(sight, .init = open_studio, .fini = close_studio);

// Two rooms, with a doorway at the top of the wall between them. Link is in the west one.
static World *rooms(const char *objects) {
    return stage_level(
        scratch_format(
            "{\"arpg\": 3, \"fog\": true, \"legend\": {\".\": \"floor\", \"#\": {\"wall\": "
            "\"wall\"}},"
            "\"terrain\": [{\"rows\": [\"###################\", \"#.................#\","
            "\"#........#........#\", \"#........#........#\", \"#........#........#\","
            "\"#........#........#\", \"#........#........#\", \"###################\"]}],"
            "\"objects\": [{\"category\": \"Link\", \"at\": [5.5, 5.5], \"health\": 9}%s%s]}",
            *objects ? ", " : "", objects),
        DEFAULT_TICK_RATE);
}
#define ROOMS(...) rooms(#__VA_ARGS__)

static Spot spot_of(Vec point) {
    return camera_spot(&studio->view.camera, point);
}

static Visibility visibility_at(double x, double y) {
    return scene_shade(&studio->view.scene, spot_of((Vec){x, y}).x, spot_of((Vec){x, y}).y)
        .visibility;
}

static Cell cell_at(double x, double y) {
    const Spot spot = spot_of((Vec){x, y});
    return *frame_at(&studio->frame, studio->view.picture.x + spot.x,
                     studio->view.picture.y + spot.y);
}

static int count(uint32_t glyph) {
    return studio_count(studio, studio->view.picture, glyph);
}

static void go(World *world, Vec to) {
    stage_put(world, 0, to);
    test_hold(world, IDLE, 1);
    studio_draw(studio, world);
}

Test(sight, a_room_is_blank_then_lit_then_remembered_without_its_enemies) {
    World *world =
        ROOMS({"category" : "Soldier", "at" : [ 16.5, 5.5 ], "sleeper" : true, "wake" : 0},
              {"category" : "Item", "at" : [ 14.5, 5.5 ], "look" : "coin"});
    studio_draw(studio, world);
    cr_assert(visibility_at(13, 5.5) == UNSEEN && !count('S') && !count('$'));
    cr_assert(cell_at(13, 5.5).glyph == ' ' && cell_at(13, 5.5).bg == BLACK);
    cr_assert(visibility_at(9.7, 5.5) == IN_SIGHT && visibility_at(18.2, 5.5) == UNSEEN);
    go(world, (Vec){12, 2.5});
    const Cell lit = cell_at(13, 5.5);
    cr_assert(visibility_at(13, 5.5) == IN_SIGHT && count('S') && count('$'));
    go(world, (Vec){5.5, 5.5});
    cr_assert(visibility_at(13, 5.5) == REMEMBERED && !count('S') && count('$'));
    cr_assert_lt(color_red(cell_at(13, 5.5).bg), color_red(lit.bg));
}

Test(sight, an_enemy_is_drawn_exactly_when_it_could_see_the_player) {
    World *world =
        ROOMS({"category" : "Soldier", "at" : [ 7.5, 2.5 ], "sleeper" : true, "wake" : 0}, {
            "category" : "Static",
            "rotRect" : {"cx" : 4, "cy" : 3.5, "width" : 3, "height" : 0.4, "angle" : -40}
        });
    Random random = {4};
    int shown = 0;
    for (int i = 0; i < 200; i++) {
        const double x = random_between(&random, 150, 850) / 100.0;
        go(world, (Vec){x, random_between(&random, 150, 650) / 100.0});
        shown += count('S');
        cr_assert_eq(count('S'),
                     entity_sees(world, stage_entity(world, 1), test_player(world)->entity));
    }
    cr_assert(shown > 50 && shown < 190, "%d", shown);
}

Test(sight, what_was_seen_is_saved_and_the_map_shows_no_more) {
    static const char NPC[] = JSON({"category" : "NPC", "at" : [ 14.5, 5.5 ], "fixed" : true});
    World *world = rooms(NPC);
    view_draw_world_map(&studio->view, &studio->canvas, world);
    assert_lacks(studio_text(studio), "☺");
    go(world, (Vec){12, 2.5});
    go(world, (Vec){5.5, 5.5});
    const char *picture = scratch_format("%s", studio_text(studio));
    Buffer bytes = {0};
    state_write(world, &bytes);
    World *copy = rooms(NPC);
    cr_assert(state_read(copy, &bytes));
    cr_assert_str_eq(studio_draw(studio, copy), picture);
    view_draw_world_map(&studio->view, &studio->canvas, copy);
    assert_contains(studio_text(studio), "☺");
    buffer_free(&bytes);
}

Test(sight, a_door_that_opens_shows_what_is_behind_it_to_a_player_who_stands_still) {
    World *world = ROOMS({"category" : "Door", "at" : [ 9.5, 1.5 ], "when" : "!open"},
                         {"category" : "Zone", "at" : [ 1.5, 6.5 ], "do" : {"give" : "open"}});
    go(world, (Vec){5.5, 1.5});
    cr_assert_not(journal_has_seen(&test_player(world)->journal, (Vec){14, 1.5}));
    stage_give(world, "open", 1);
    test_hold(world, IDLE, 2);
    cr_assert(journal_has_seen(&test_player(world)->journal, (Vec){14, 1.5}));
}

Test(sight, in_the_dark_only_what_is_lit_is_seen_and_remembered) {
    World *world =
        ROOMS({"category" : "Dark", "rect" : {"x" : 0, "y" : 0, "width" : 19, "height" : 8}},
              {"category" : "Light", "at" : [ 16.5, 1.5 ], "light" : 1.5});
    go(world, (Vec){5.5, 1.5});
    const Journal *journal = &test_player(world)->journal;
    cr_assert(visibility_at(16.2, 1.5) == IN_SIGHT && journal_has_seen(journal, (Vec){16.2, 1.5}));
    cr_assert(visibility_at(12, 1.5) == UNSEEN && !journal_has_seen(journal, (Vec){12, 1.5}));
}

Test(sight, an_attack_from_out_of_sight_shows_its_mark) {
    World *world = ROOMS({
        "category" : "Soldier",
        "at" : [ 15.5, 1.5 ],
        "attacks" : [ {"style" : "shoot", "range" : 12} ]
    });
    go(world, (Vec){7.5, 1.5});
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == ATTACK_WINDUP, 100);
    go(world, (Vec){7.5, 5.5});
    cr_assert(!count('S') && cell_at(13, 1.5).glyph == U'×', "%s", studio_text(studio));
}

Test(sight, a_lamps_light_has_its_colour_and_falls_off_outside_the_dark_too) {
    World *world = STAGE_2({"category" : "Static", "at" : [ 20.5, 10.5 ], "look" : "torch"},
                           {"category" : "Switch", "at" : [ 4.5, 16.5 ], "look" : "shrine"});
    studio_draw(studio, world);
    const Color plain = studio->theme.inks[LOOK_GRASS].bg;
    const Color near = cell_at(19.7, 10.5).bg;
    const Color far = cell_at(16.7, 10.5).bg;
    cr_assert(color_red(near) > color_red(far) + 20 && color_red(far) > color_red(plain) + 10);
    cr_assert_gt(color_red(near), color_blue(near) + 20);
    cr_assert_gt(color_blue(cell_at(5.7, 16.5).bg), color_red(cell_at(5.7, 16.5).bg) + 10);
}

static int frames_that_differ(World *world) {
    Cell before[24][80];
    int differ = 0;
    for (int i = 0; i < 20; i++) {
        memcpy(before, studio->frame.cells, sizeof before);
        test_hold(world, IDLE, 30);
        studio_draw(studio, world);
        differ += i && memcmp(before, studio->frame.cells, sizeof before) != 0;
    }
    return differ;
}

Test(sight, a_torch_flickers_but_not_on_a_slow_line) {
    World *world = ROOMS({"category" : "Static", "at" : [ 2.5, 2.5 ], "look" : "torch"});
    cr_assert_gt(frames_that_differ(world), 3);
    theme_init(&studio->theme, (ThemeOptions){.lean = true});
    cr_assert_eq(frames_that_differ(world), 0);
}

Test(sight, the_light_that_is_kept_between_frames_is_what_would_be_drawn_afresh) {
    Run *run = test_run_file("builtin:dungeon");
    for (int tick = 0; tick < 1500; tick += 7) {
        test_hold(run->world, stage_busy_command(tick), 7);
        Studio *fresh = studio_new(80, 24, studio->theme.options);
        studio->view.zoom = fresh->view.zoom = 1 << tick / 500;
        fresh->view.camera = studio->view.camera;
        studio_draw(fresh, run->world);
        studio_draw(studio, run->world);
        cr_assert(!memcmp(fresh->frame.cells, studio->frame.cells, sizeof(Cell[24][80])), "tick %d",
                  tick);
        studio_free(fresh);
    }
    run_free(run);
}

Test(sight, with_no_colour_the_ground_in_sight_has_dots_and_remembered_ground_has_none) {
    theme_init(&studio->theme,
               (ThemeOptions){.ascii = true, .colorless = true, .palette = PALETTE_BASIC});
    World *world = rooms("");
    go(world, (Vec){14, 4.5});
    cr_assert(cell_at(12.2, 5.5).glyph != ' ' && visibility_at(3.2, 5.5) == REMEMBERED);
    for (int column = 2; column < 18; column++)
        cr_assert_eq(cell_at(column / 2.0 + 0.2, 5.5).glyph, ' ');
}

Test(sight, a_wall_shows_its_face_above_the_ground_and_a_secret_one_has_the_same_colours) {
    World *world =
        STAGE_2({"category" : "Static", "rect" : {"x" : 14, "y" : 6, "width" : 2, "height" : 3}}, {
            "category" : "Static",
            "rect" : {"x" : 16, "y" : 6, "width" : 2, "height" : 3},
            "cracked" : true
        });
    studio_draw(studio, world);
    cr_assert_lt(color_red(cell_at(14.2, 8.5).bg), color_red(cell_at(14.2, 6.5).bg));
    cr_assert(cell_at(16.2, 6.5).bg == cell_at(14.2, 6.5).bg &&
              cell_at(16.7, 6.5).bg == cell_at(14.2, 6.5).bg);
    cr_assert(count('/') && count('\\') && !count(U'╳'));
}

Test(sight, in_256_colours_every_wall_is_lighter_than_the_ground_that_it_stands_on) {
    static const Look PAIRS[][2] = {{LOOK_TREE, LOOK_GRASS}, {LOOK_TREE, LOOK_PATH},
                                    {LOOK_ROCK, LOOK_CAVE},  {LOOK_ROCK, LOOK_SAND},
                                    {LOOK_RUIN, LOOK_MOSS},  {LOOK_WALL, LOOK_FLAGSTONE}};
    theme_init(&studio->theme, (ThemeOptions){.palette = PALETTE_256});
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        cr_expect_gt(color_green(studio->theme.inks[PAIRS[i][0]].bg),
                     color_green(studio->theme.inks[PAIRS[i][1]].bg) + 40);
}

Test(sight, the_pane_draws_the_edge_of_the_field_of_view) {
    World *world = rooms("");
    studio->view.pane_open = true;
    studio->view.pane.layers = 1U << LAYER_SIGHT;
    studio_draw(studio, world);
    cr_assert_eq(studio_pane_cell(studio, (Vec){5.2, 7.01})->fg,
                 theme_color(&studio->theme, LOOK_ACCENT));
    cr_assert_neq(studio_pane_cell(studio, (Vec){12.2, 7.01})->fg,
                  theme_color(&studio->theme, LOOK_ACCENT));
}
