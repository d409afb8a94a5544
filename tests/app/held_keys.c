// Keys at made-up times move the real player, and the distances are measured.
#include "app/seat/held_keys.h"

#include "support/runs.h"
#include "support/suite.h"

#include <math.h>

static const Heading RIGHT = {1, 0};
static const Heading UP = {0, -1};

static Run *run;
static HeldKeys keys;

static void start(void) {
    run = test_run(JSON({
        "arpg" : 1,
        "objects" : [
            {"category" : "Link", "at" : [ 50, 50 ]},
            {"category" : "Static", "rect" : {"x" : 0, "y" : 0, "width" : 1, "height" : 1}},
            {"category" : "Static", "rect" : {"x" : 99, "y" : 99, "width" : 1, "height" : 1}}
        ]
    }));
    keys.mode = INPUT_REPEAT;
}

static void finish(void) {
    run_free(run);
}

SUITE_WITH(held_keys, .init = start, .fini = finish);

static double now(void) {
    return (double)run->world->tick / run->world->tick_rate;
}

// Returns how far the player went.
static Vec wait_ms(int milliseconds) {
    const Vec from = test_position(run->world);
    for (int tick = 0; tick < milliseconds * run->world->tick_rate / 1000; tick++) {
        const Heading heading = held_keys_take(&keys, now());
        world_step(run->world, &(Commands){{{.dx = heading.dx, .dy = heading.dy}}});
    }
    return vec_sub(test_position(run->world), from);
}

static void hold_right(int repeats) {
    for (int i = 0; i < repeats; i++) {
        wait_ms(100);
        held_keys_press(&keys, RIGHT, 'd', now());
    }
}

static void assert_stands_still(void) {
    cr_assert_eq(vec_length(wait_ms(1000)), 0);
}

Test(held_keys, a_tap_moves_the_player_between_four_tenths_and_one_unit) {
    held_keys_press(&keys, RIGHT, 'd', now());
    const double distance = wait_ms(1000).x;
    cr_assert(distance >= 0.4 && distance <= 1, "%f", distance);
}

Test(held_keys, a_hundred_keys_at_once_move_the_player_no_further_than_a_tap) {
    held_keys_press(&keys, RIGHT, 'd', now());
    const double tap = wait_ms(1000).x;
    for (int i = 0; i < 100; i++)
        held_keys_press(&keys, RIGHT, 'd', now());
    cr_assert_leq(wait_ms(1000).x, tap + 1e-9);
}

Test(held_keys, repeats_100_ms_apart_are_unbroken_and_the_player_stops_within_200_ms_of_the_last) {
    hold_right(3);
    const double stride = wait_ms(10).x;
    cr_assert_gt(stride, 0);
    for (int tick = 0; tick < 100; tick++) {
        if (tick % 10 == 9)
            held_keys_press(&keys, RIGHT, 'd', now());
        const double step = wait_ms(10).x;
        cr_assert_float_eq(step, stride, 1e-9);
    }
    wait_ms(190);
    assert_stands_still();
}

Test(held_keys, a_swing_in_mid_walk_lets_the_player_coast_for_half_a_second) {
    hold_right(3);
    held_keys_swing(&keys, now());
    wait_ms(480);
    cr_assert_gt(wait_ms(10).x, 0);
    wait_ms(60);
    assert_stands_still();
}

Test(held_keys, a_swing_after_one_tap_does_not_let_the_player_coast) {
    hold_right(1);
    held_keys_swing(&keys, now());
    cr_assert_leq(wait_ms(1000).x, 1);
}

Test(held_keys, a_run_goes_on_until_the_next_key) {
    held_keys_run(&keys, RIGHT);
    cr_assert_gt(wait_ms(3000).x, 10);
    held_keys_press(&keys, UP, 'w', now());
    wait_ms(200);
    assert_stands_still();
}

Test(held_keys, sticky_keys_hold_until_another_direction_or_the_stop_key) {
    keys.mode = INPUT_STICKY;
    held_keys_press(&keys, RIGHT, 'd', now());
    held_keys_swing(&keys, now());
    cr_assert_gt(wait_ms(3000).x, 10);
    held_keys_press(&keys, UP, 'w', now());
    cr_assert_lt(wait_ms(3000).y, -10);
    held_keys_stop(&keys);
    wait_ms(50);
    assert_stands_still();
}

Test(held_keys, keys_that_are_truly_held_add_up_and_end_one_by_one) {
    keys.mode = INPUT_RELEASE;
    held_keys_press(&keys, RIGHT, 'd', now());
    held_keys_press(&keys, UP, 'w', now());
    held_keys_swing(&keys, now());
    const Vec both = wait_ms(2000);
    cr_assert(both.x > 4 && both.y < -4);
    held_keys_release(&keys, 'w');
    wait_ms(200);
    const Vec one = wait_ms(1000);
    cr_assert(one.x > 3 && fabs(one.y) < 0.01);
    held_keys_release(&keys, 'd');
    wait_ms(50);
    assert_stands_still();
}

Test(held_keys, a_key_let_go_between_two_ticks_still_counts) {
    keys.mode = INPUT_RELEASE;
    held_keys_press(&keys, RIGHT, 'd', now());
    held_keys_release(&keys, 'd');
    cr_assert_gt(wait_ms(100).x, 0);
}
