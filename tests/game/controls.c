// Eight directions, aiming, and presses that come early.
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/state.h"
#include "arpg/io/recording.h"
#include "game/stage.h"

SUITE(controls);

static World *field(void) {
    return STAGE_2(
        {"category" : "Zone", "at" : [ 10, 10 ], "do" : {"give" : [ "arrow*9", "bomb*9" ]}});
}

static double units_in_a_second(World *world, Command command) {
    test_hold(world, command, 50);
    const Vec from = test_position(world);
    test_hold(world, command, 100);
    return vec_distance(from, test_position(world));
}

Test(controls, a_diagonal_is_no_faster_but_in_upstreams_levels_and_old_games) {
    const Command diagonal = {.dx = 1, .dy = 1};
    cr_assert_float_eq(units_in_a_second(field(), diagonal), 4, 0.001);
    cr_assert_float_eq(units_in_a_second(field(), RIGHT), 4, 0.001);
    World *old = field();
    world_set_rules(old, 2);
    cr_assert_float_eq(units_in_a_second(old, diagonal), 4 * M_SQRT2, 0.001);
    World *upstream =
        stage_level(JSON({"objects" : [ {"category" : "Link", "rect" : {"x" : 9, "y" : 9}} ]}),
                    DEFAULT_TICK_RATE);
    cr_assert_float_eq(units_in_a_second(upstream, diagonal), 4 * M_SQRT2, 0.001);
    cr_assert_eq(stage_link(upstream)->facing, FACING_DOWN);
}

Test(controls, the_sword_covers_the_half_that_the_player_faces_in_each_of_eight_directions) {
    for (Facing facing = 0; facing < FACING_COUNT; facing++)
        for (int degrees = -135; degrees <= 135; degrees += 67) {
            World *world = STAGE_2(
                {"category" : "Soldier", "at" : [ 20, 20 ], "speed" : 0, "patrolSpeed" : 0});
            const Vec ahead = facing_vector(facing);
            const Vec turn = vec_from_degrees(degrees);
            const Vec way = vec_add(vec_scale(ahead, turn.x), vec_scale(vec_perp(ahead), turn.y));
            stage_put(world, 1, vec_add((Vec){10, 10}, vec_scale(way, 1.5)));
            test_hold(world, (Command){.dx = real_sign(ahead.x), .dy = real_sign(ahead.y)}, 1);
            cr_assert_eq(stage_link(world)->facing, facing);
            test_hold(world, ATTACK, 1);
            test_hold(world, IDLE, 30);
            cr_assert_eq(stage_entity(world, 1)->destroyed, abs(degrees) < 90, "%d, %d", facing,
                         degrees);
        }
}

static bool has_just_acted(World *world, Button button) {
    const Player *player = test_player(world);
    if (button == BUTTON_ATTACK)
        return entity_is_present(player->sword);
    return entity_has_timer(player->entity,
                            button == BUTTON_DASH ? TIMER_DASH_READY : TIMER_RELOAD);
}

// Whether a second press, so many ticks before the first has worn off, acts when it has.
static bool is_kept(Button button, int early) {
    Command press = {0};
    command_set(&press, button, true);
    World *worlds[] = {field(), field()};
    for (int i = 0; i < 2; i++) {
        test_hold(worlds[i], IDLE, 5);
        test_hold(worlds[i], press, 1);
    }
    HOLD_UNTIL(worlds[0], IDLE, !has_just_acted(worlds[0], button), 200);
    test_hold(worlds[1], IDLE, (int)(worlds[0]->tick - worlds[1]->tick) - early);
    test_hold(worlds[1], press, 1);
    test_hold(worlds[1], IDLE, early + 1);
    return has_just_acted(worlds[1], button);
}

Test(controls, a_press_that_is_up_to_150_ms_early_is_kept_until_it_can_act) {
    static const Button BUTTONS[] = {BUTTON_ATTACK, BUTTON_DASH, BUTTON_BOW, BUTTON_BOMB};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        cr_expect(is_kept(BUTTONS[i], 1) && is_kept(BUTTONS[i], 15), "%s",
                  BUTTON_NAMES[BUTTONS[i]]);
        cr_expect_not(is_kept(BUTTONS[i], 18), "%s", BUTTON_NAMES[BUTTONS[i]]);
    }
}

Test(controls, a_kept_press_keeps_its_aim_through_a_save) {
    World *world = field();
    test_follow(world, "5 dash\n90 dash aim:180", 92);
    Buffer bytes = {0};
    state_write(world, &bytes);
    World *copy = field();
    cr_assert(state_read(copy, &bytes));
    test_hold(copy, IDLE, 50);
    cr_assert_float_eq(test_position(copy).x, 7, 0.2);
    buffer_free(&bytes);
}

Test(controls, an_aimed_arrow_goes_where_it_is_aimed_and_not_at_an_enemy) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 16, 10 ], "sleeper" : true});
    stage_give(world, "arrow", 1);
    test_follow(world, "0 bow aim:20", 10);
    const Entity *link = test_player(world)->entity;
    const Vec flown = vec_sub(entity_position(entity_next_in_stock(world, link, &BOLT_KIND, link)),
                              (Vec){10, 10});
    cr_assert_float_eq(atan2(-flown.y, flown.x) * 180 / M_PI, 20, 0.01);
}

Test(controls, an_aimed_swing_holds_its_aim_while_the_player_walks_another_way) {
    World *world = field();
    test_follow(world, "0 right attack aim:135\n1 right", 20);
    cr_assert_eq(stage_link(world)->facing, FACING_UP_LEFT);
    test_hold(world, RIGHT, 10);
    cr_assert_eq(stage_link(world)->facing, FACING_RIGHT);
}

Test(controls, an_aim_is_read_in_degrees_and_a_wrong_one_is_refused) {
    Recording recording;
    cr_assert(recording_parse_quietly(&recording,
                                      scratch_read(scratch_write("a", "3 bow aim:-90\n9\n"))));
    cr_assert_eq(recording.inputs.entries.items[0].command.aim.degrees, 270);
    recording_free(&recording);
    cr_assert_not(
        recording_parse_quietly(&recording, scratch_read(scratch_write("a", "3 aim:up\n"))));
    recording_free(&recording);
}
