#include "game/stage.h"

SUITE(ticks);
SUITE(movement);

static const char LINK_ALONE[] = JSON({"category" : "Link", "at" : [ 20, 20 ]});

Test(ticks, below_100_hz_a_tick_is_split_into_equal_steps) {
    static const int STEPS_BY_RATE[][2] = {{20, 5}, {33, 4}, {60, 2}, {99, 2}, {100, 1}, {1000, 1}};
    for (int i = 0; i < COUNT_OF(STEPS_BY_RATE); i++) {
        World *world = stage_at_rate(LINK_ALONE, STEPS_BY_RATE[i][0]);
        test_hold(world, IDLE, 1);
        cr_assert_eq(world->step, STEPS_BY_RATE[i][1]);
        assert_near(world->physics.dt * (double)world->step, 1.0 / world->tick_rate);
    }
}

Test(ticks, a_tick_at_20_hz_is_five_at_100_hz) {
    const char *objects =
        JSON({"category" : "Link", "at" : [ 20, 20 ]}, {"category" : "Soldier", "at" : [ 9, 9 ]});
    World *slow = stage_at_rate(objects, 20);
    World *usual = stage_at_rate(objects, 100);
    test_hold(slow, LEFT, 40);
    test_hold(usual, LEFT, 200);
    for (int id = 0; id < 2; id++)
        cr_assert_eq(vec_distance(stage_position(slow, id), stage_position(usual, id)), 0);
}

Test(ticks, timers_that_are_due_together_fire_in_the_order_set) {
    Timers timers = {0};
    timers_set(&timers, TIMER_INVULNERABLE, 7);
    timers_set(&timers, TIMER_WAKE, 8);
    timers_set(&timers, TIMER_DOZE, 7);
    TimerKind kind = TIMER_THAW;
    cr_assert_not(timers_take_due(&timers, 6, &kind));
    cr_assert(timers_take_due(&timers, 7, &kind) && kind == TIMER_INVULNERABLE);
    cr_assert(timers_take_due(&timers, 7, &kind) && kind == TIMER_DOZE);
    cr_assert_not(timers_take_due(&timers, 7, &kind));
}

Test(ticks, a_timer_fires_after_its_rounded_ticks_and_waits_while_its_owner_is_frozen) {
    World *world = stage_at_rate(LINK_ALONE, 100);
    entity_set_timer(world, stage_entity(world, 0), TIMER_INVULNERABLE, 0.096);
    stage_link(world)->frozen = true;
    test_hold(world, IDLE, 30);
    stage_link(world)->frozen = false;
    test_hold(world, IDLE, 10);
    cr_assert_eq(stage_link(world)->timers.count, 1);
    test_hold(world, IDLE, 1);
    cr_assert_eq(stage_link(world)->timers.count, 0);
}

Test(movement, a_rect_places_the_sprite_box_whatever_its_size_and_the_collider_is_centred_in_it) {
    World *world =
        STAGE({"category" : "Link", "rect" : {"x" : 1, "y" : 1, "width" : 9, "height" : 9}},
              {"category" : "Soldier", "rect" : {"x" : 5, "y" : 5, "width" : 9, "height" : 9}},
              {"category" : "NPC", "rect" : {"x" : 9, "y" : 9, "width" : 9, "height" : 9}});
    assert_at(stage_position(world, 0), 1.5, 1.75);
    assert_at(stage_position(world, 1), 5.8125, 6);
    assert_at(stage_position(world, 2), 9.5, 9.65);
    assert_at(stage_entity(world, 0)->body->box.half, 0.4, 0.45);
    assert_at(stage_entity(world, 1)->body->box.half, 0.4, 0.4);
    assert_at(stage_entity(world, 2)->body->box.half, 0.5, 0.65);
}

Test(movement, link_gains_a_unit_of_speed_a_tick_up_to_4_on_each_axis) {
    World *world = stage_at_rate(LINK_ALONE, 100);
    const Command diagonal = {.dx = 1, .dy = -1};
    test_hold(world, diagonal, 3);
    assert_at(test_position(world), 20.06, 19.94);
    test_hold(world, diagonal, 10);
    assert_at(stage_link(world)->motion.velocity, 4, -4);
    assert_at(test_position(world), 20.46, 19.54);
}

Test(movement, braking_stops_at_zero_at_every_tick_rate) {
    for (int rate = MIN_TICK_RATE; rate <= MAX_TICK_RATE; rate += 20) {
        World *world = stage_at_rate(LINK_ALONE, rate);
        test_hold(world, RIGHT, rate);
        test_hold(world, IDLE, rate / 10);
        cr_assert_eq(stage_link(world)->motion.velocity.x, 0);
        cr_assert_float_eq(test_position(world).x, 24, 0.01);
    }
}

Test(movement,
     the_player_faces_down_at_first_then_the_players_last_direction_the_vertical_one_of_two) {
    World *world = stage_at_rate(LINK_ALONE, 100);
    cr_assert_eq(stage_link(world)->facing, FACING_DOWN);
    test_hold(world, LEFT, 1);
    test_hold(world, IDLE, 1);
    cr_assert_eq(stage_link(world)->facing, FACING_LEFT);
    test_hold(world, (Command){.dx = 1, .dy = -1}, 1);
    cr_assert_eq(stage_link(world)->facing, FACING_UP);
}

Test(movement, nobody_leaves_the_bounds_which_are_whole_cells_round_the_scene_and_every_object) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 1, 1 ]}, {"category" : "Clipper", "at" : [ -2.6, 9 ]});
    test_hold(world, (Command){.dx = -1, .dy = -1}, 200);
    assert_at(test_position(world), -3.5, 0);
}
