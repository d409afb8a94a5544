// A fight can be read from its glyphs alone, and edges are finer than a cell.
#include "arpg/game/combat/hit.h"
#include "game/stage.h"
#include "studio.h"

static Studio *studio;

static void open_studio(void) {
    studio = studio_new(80, 24, (ThemeOptions){.blocks = true});
}

static void close_studio(void) {
    studio_free(studio);
}

SUITE_WITH(fight, .init = open_studio, .fini = close_studio);

static int count(uint32_t glyph) {
    return studio_count(studio, studio->view.picture, glyph);
}

static bool is_reversed(uint32_t glyph) {
    const Spot spot = studio_find(studio, glyph);
    const Rect picture = studio->view.picture;
    return frame_at(&studio->frame, picture.x + spot.x, picture.y + spot.y)->style & STYLE_REVERSE;
}

static World *duel(void) {
    World *world = STAGE_2({
        "category" : "Soldier",
        "at" : [ 12, 10 ],
        "look" : "knight",
        "title" : "Sir",
        "health" : 9,
        "attacks" : [ {"style" : "spin", "range" : 3} ]
    },
                           {"category" : "Zone", "at" : [ 10, 10 ], "do" : {"say" : "A message"}});
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == ATTACK_WINDUP, 100);
    return world;
}

Test(fight, a_mark_fills_as_the_blow_nears_and_the_player_stands_out_on_it) {
    World *world = duel();
    int filled = -1;
    for (int look = 0; look < 3; look++) {
        test_hold(world, IDLE, 25);
        studio_draw(studio, world);
        cr_assert_gt(count('X'), filled);
        filled = count('X');
        cr_assert(is_reversed('@'));
    }
    cr_assert_lt(count(U'×'), filled / 4);
    test_hold(world, IDLE, 10);
    studio_draw(studio, world);
    int flashing = 0;
    for (const Cell *cell = studio->frame.cells; cell < frame_at(&studio->frame, 0, 23); cell++)
        flashing += cell->glyph == 'X' && cell->style & STYLE_REVERSE;
    cr_assert(flashing > filled / 2 && flashing == count('X'), "%s", studio_text(studio));
}

Test(fight, an_open_enemy_does_not_look_like_a_chasing_one) {
    World *world = duel();
    assert_lacks(studio_draw(studio, world), "*K*");
    stage_put(world, 0, (Vec){6, 10});
    test_hold(world, IDLE, 110);
    assert_contains(studio_draw(studio, world), "*K*");
    cr_assert(is_reversed('K'));
}

Test(fight, a_message_does_not_hide_a_tough_enemys_bar) {
    const char *text = studio_draw(studio, duel());
    assert_contains(text, "Sir █████████");
    assert_contains(text, "A message");
}

Test(fight, in_the_smallest_window_the_bar_comes_before_the_name_and_a_banner_wraps) {
    World *world =
        STAGE_2({
            "category" : "Soldier",
            "at" : [ 12, 10 ],
            "title" : "The Baron of Somewhere",
            "health" : 9,
            "damage" : 1
        },
                {
                    "category" : "Zone",
                    "at" : [ 10, 10 ],
                    "do" : {"banner" : "A banner that is much too long for one line of it"}
                });
    test_hold(world, IDLE, 10);
    Studio *small = studio_new(40, 12, (ThemeOptions){0});
    const char *text = studio_draw(small, world);
    assert_contains(text, "█████████");
    assert_contains(text, "line of it");
    studio_find(small, '@');
    studio_free(small);
}

Test(fight, the_sword_never_hides_an_enemy) {
    for (int degrees = 0; degrees < 360; degrees += 20) {
        World *world = STAGE_2({
            "category" : "Soldier",
            "at" : [ 20, 20 ],
            "health" : 9,
            "speed" : 0,
            "patrolSpeed" : 0,
            "steady" : true
        });
        stage_put(world, 1, vec_add((Vec){10, 10}, vec_scale(vec_from_degrees(degrees), 1.7)));
        for (int tick = 0; tick < 25; tick++) {
            test_hold(world, tick ? IDLE : ATTACK, 1);
            studio_draw(studio, world);
            cr_assert_eq(count('S'), 1, "%s", studio_text(studio));
        }
    }
}

Test(fight, the_top_line_counts_coins_and_the_ammunition_of_weapons_that_the_player_has) {
    World *world = stage_level(JSON({
                                   "arpg" : 2,
                                   "items" : {"coin" : {"look" : "coin", "counter" : true}},
                                   "objects" : [
                                       {
                                           "category" : "Link",
                                           "at" : [ 10, 10 ],
                                           "arrows" : "arrow",
                                           "bombs" : "bomb",
                                           "bombBag" : "bag"
                                       },
                                       {
                                           "category" : "Zone",
                                           "at" : [ 10, 10 ],
                                           "do" : {"give" : [ "coin*7", "arrow*3", "bomb*2" ]}
                                       }
                                   ]
                               }),
                               DEFAULT_TICK_RATE);
    test_hold(world, IDLE, 2);
    assert_contains(studio_draw(studio, world), "$7 ↑3 »dash");
    stage_give(world, "bag", 1);
    assert_contains(studio_draw(studio, world), "$7 ↑3 ó2");
}

Test(fight, a_slanted_wall_is_drawn_in_quadrants_and_in_ascii_without_them) {
    World *world = STAGE_2({
        "category" : "Static",
        "rotRect" : {"cx" : 15, "cy" : 10, "width" : 8, "height" : 1, "angle" : 30}
    });
    studio_draw(studio, world);
    cr_assert_gt(count(U'▀') + count(U'▄') + count(U'▟') + count(U'▛'), 8);
    cr_assert_eq(count(U'╱'), 0);
    theme_init(&studio->theme, (ThemeOptions){.ascii = true});
    studio_draw(studio, world);
    cr_assert_gt(count('/') + count('#'), 8);
}

Test(fight, the_map_names_a_place_once_the_player_has_seen_it) {
    World *world = stage_level(JSON({
                                   "arpg" : 2,
                                   "places" : [ {"text" : "Far Field", "at" : [ 45, 14 ]} ],
                                   "objects" : [ {"category" : "Link", "at" : [ 10, 10 ]} ]
                               }),
                               DEFAULT_TICK_RATE);
    view_draw_world_map(&studio->view, &studio->canvas, world);
    assert_lacks(studio_text(studio), "Far Field");
    test_hold(world, RIGHT, 800);
    view_draw_world_map(&studio->view, &studio->canvas, world);
    assert_contains(studio_text(studio), "Far Field");
}

// The busy level has doors, switches, drops and cut bushes; the quest's cave has moving lights.
static void assert_kept_land_is_fresh(World *world, int ticks) {
    for (int tick = 0; tick < ticks; tick += 7) {
        test_hold(world, stage_busy_command(tick), 7);
        Studio *fresh = studio_new(80, 24, studio->theme.options);
        fresh->view.camera = studio->view.camera;
        studio_draw(fresh, world);
        studio_draw(studio, world);
        cr_assert(!memcmp(fresh->frame.cells, studio->frame.cells, sizeof(Cell[24][80])), "tick %d",
                  tick);
        studio_free(fresh);
    }
}

Test(fight, the_land_that_is_kept_between_frames_is_what_would_be_drawn_afresh) {
    assert_kept_land_is_fresh(stage_level(stage_busy_level(1), DEFAULT_TICK_RATE), 3000);
    Run *run = test_run_file("builtin:quest");
    entity_move_to(run->world, test_player(run->world)->entity, (Vec){224, 36});
    assert_kept_land_is_fresh(run->world, 1000);
    run_free(run);
}

static Cell cell_of(uint32_t glyph) {
    const Spot spot = studio_find(studio, glyph);
    return *frame_at(&studio->frame, studio->view.picture.x + spot.x,
                     studio->view.picture.y + spot.y);
}

Test(fight, an_enemys_state_shows_in_its_letters_style_and_adds_no_mark) {
    World *world =
        STAGE_2({"category" : "Soldier", "at" : [ 16, 10 ], "sleeper" : true},
                {"category" : "Soldier", "at" : [ 16, 14 ], "look" : "archer", "sight" : 0},
                {"category" : "Soldier", "at" : [ 16, 6 ], "look" : "knight"});
    test_hold(world, IDLE, 5);
    studio_draw(studio, world);
    cr_assert(cell_of('S').style == STYLE_UNDERLINE && cell_of('A').style == STYLE_PLAIN &&
              cell_of('K').style == STYLE_BOLD);
    cr_assert_eq(count('?') + count('!') + count('z'), 0);
}

Test(fight, close_up_a_lone_soldier_has_a_figure_and_a_crowd_has_only_letters) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 13, 10 ], "sleeper" : true},
                           {"category" : "Soldier", "at" : [ 7, 10 ], "sleeper" : true});
    studio->view.zoom = 2;
    studio_draw(studio, world);
    cr_assert_eq(count('['), 2);
    stage_put(world, 2, (Vec){13.75, 10});
    studio_draw(studio, world);
    cr_assert(count('S') == 2 && count('[') == 0);
}

Test(fight, a_big_enemy_fills_its_collider_with_its_own_figure) {
    World *world =
        stage_level(JSON({
                        "arpg" : 3,
                        "objects" : [
                            {"category" : "Link", "at" : [ 10, 10 ]}, {
                                "category" : "Soldier",
                                "at" : [ 14, 10 ],
                                "size" : 3,
                                "sleeper" : true,
                                "figures" : [ "QQQQQ\nQQSQQ\nQQQQQ", "too big to fit" ]
                            }
                        ]
                    }),
                    DEFAULT_TICK_RATE);
    studio_draw(studio, world);
    cr_assert_eq(count('Q'), 14, "%s", studio_text(studio));
    cr_assert_float_eq(stage_entity(world, 1)->body->box.half.x, 1.24, 1e-9);
}

Test(fight, the_top_line_shows_when_the_dash_is_ready) {
    World *world = STAGE_2({"category" : "NPC", "at" : [ 30, 30 ]});
    assert_contains(studio_draw(studio, world), "»dash");
    test_hold(world, (Command){.dash = true}, 1);
    test_hold(world, IDLE, 85);
    assert_lacks(studio_draw(studio, world), "»dash");
    test_hold(world, IDLE, 10);
    assert_contains(studio_draw(studio, world), "»dash");
}
