#include "arpg/game/state.h"
#include "game/stage.h"

SUITE(soldier);

// Link is object 0 and the soldier is object 1, here and below.
static const char FAR_APART[] = JSON({"category" : "Link", "at" : [ 190, 20 ]}, {
    "category" : "Soldier",
    "at" : [ 10, 10 ],
    "patrolRect" : {"x" : 11, "y" : 11, "width" : 1, "height" : 0.5}
});
static const char CLOSE_BY[] =
    JSON({"category" : "Link", "at" : [ 20, 20 ]}, {"category" : "Soldier", "at" : [ 10.4, 10.4 ]});

static Actor *actor(World *world) {
    return stage_entity(world, 1)->actor;
}

static Soldier *soldier(World *world) {
    return stage_soldier(world, 1);
}

static World *asleep(uint64_t seed) {
    World *world = stage_at_rate(FAR_APART, 100);
    world->random.state = seed;
    HOLD_UNTIL(world, IDLE, soldier(world)->state == SOLDIER_SLEEP, 1001);
    return world;
}

Test(soldier, a_soldier_patrols_the_corners_counter_clockwise_from_the_top_left_at_speed_2) {
    static const Vec CORNERS[] = {{11, 11}, {11, 11.5}, {12, 11.5}, {12, 11}, {11, 11}};
    World *world = stage_at_rate(FAR_APART, 100);
    entity_set_timer(world, stage_entity(world, 1), TIMER_DOZE, 60);
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        assert_at(soldier(world)->steering.waypoint, CORNERS[i].x, CORNERS[i].y);
        HOLD_UNTIL(world, IDLE, vec_distance(soldier(world)->steering.waypoint, CORNERS[i]) > 0,
                   200);
        cr_assert_lt(vec_distance(stage_position(world, 1), CORNERS[i]), 0.15);
        assert_near(vec_length(actor(world)->motion.velocity), 2);
    }
}

Test(soldier, a_soldier_steers_in_y_first_then_in_x) {
    World *world = stage_at_rate(FAR_APART, 100);
    test_hold(world, IDLE, 1);
    cr_assert(actor(world)->motion.dx == 0 && actor(world)->motion.dy == 1);
    HOLD_UNTIL(world, IDLE, actor(world)->motion.dx == 1, 60);
    cr_assert_eq(actor(world)->motion.dy, 0);
    cr_assert_float_eq(stage_position(world, 1).y, 10.91, 0.011);
}

Test(soldier, far_from_link_a_soldier_dozes_after_1_to_10_whole_seconds_and_wakes_after_1_to_5) {
    unsigned dozes = 0;
    unsigned wakes = 0;
    for (uint64_t seed = 0; seed < 80; seed++) {
        World *world = asleep(seed);
        const int64_t dozed = world->tick - 1;
        const Vec bed = stage_position(world, 1);
        const int corner = soldier(world)->corner;
        HOLD_UNTIL(world, IDLE, soldier(world)->state == SOLDIER_PATROL, 500);
        const int64_t slept = world->tick - 1 - dozed;
        cr_assert(dozed % 100 == 0 && slept % 100 == 0);
        cr_assert_neq(soldier(world)->corner, corner);
        cr_assert_lt(vec_distance(stage_position(world, 1), bed), 0.015);
        dozes |= 1U << (dozed / 100);
        wakes |= 1U << (slept / 100);
    }
    cr_assert_eq(dozes, 0x7fe);
    cr_assert_eq(wakes, 0x3e);
}

Test(soldier, a_sleeper_chases_once_link_is_within_5_and_its_wake_timer_is_cancelled) {
    World *world = asleep(1);
    stage_put(world, 0, vec_add(stage_position(world, 1), (Vec){5.01, 0}));
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_SLEEP);
    stage_put(world, 0, vec_add(stage_position(world, 1), (Vec){4.99, 0}));
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_CHASING);
    cr_assert_eq(soldier(world)->log.changes[0].reason, REASON_WOKEN);
    cr_assert_eq(actor(world)->timers.count, 0);
}

Test(soldier, a_soldier_chases_link_within_100_and_gives_up_beyond) {
    World *world = stage_at_rate(FAR_APART, 100);
    stage_put(world, 0, (Vec){110, 10});
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_PATROL);
    stage_put(world, 0, (Vec){109.9, 10});
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_CHASING);
    assert_near(actor(world)->motion.speed_limit, 3.5);
    stage_put(world, 0, (Vec){110.2, 10});
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_PATROL);
    assert_at(soldier(world)->steering.waypoint, 11, 11.5);
}

Test(soldier, a_doze_timer_from_the_patrol_still_fires_in_the_chase) {
    World *world = stage_at_rate(FAR_APART, 100);
    test_hold(world, IDLE, 1);
    stage_put(world, 0, (Vec){90, 10});
    HOLD_UNTIL(world, IDLE, soldier(world)->state == SOLDIER_SLEEP, 1000);
    cr_assert_eq(soldier(world)->log.changes[0].reason, REASON_DOZED);
    cr_assert_eq(soldier(world)->log.changes[1].state, SOLDIER_CHASING);
}

Test(soldier, a_soldier_with_no_waypoint_sleeps) {
    World *world = STAGE(
        {"category" : "Link", "at" : [ 20, 20 ]}, {"category" : "Soldier", "at" : [ 5.25, 5.25 ]}, {
            "category" : "Cliff",
            "multiline" : [ [ 4.7, 4.7 ], [ 4.7, 5.8 ], [ 5.8, 5.8 ], [ 5.8, 4.7 ], [ 4.7, 4.7 ] ]
        });
    test_hold(world, IDLE, 1);
    cr_assert_eq(soldier(world)->state, SOLDIER_SLEEP);
    cr_assert_eq(soldier(world)->log.changes[0].reason, REASON_NO_WAYPOINT);
}

Test(soldier,
     a_soldier_held_up_for_half_a_second_asks_again_and_steers_on_both_axes_until_it_arrives) {
    World *world = stage_at_rate(CLOSE_BY, 100);
    for (int tick = 0; tick <= 50; tick++) {
        cr_assert_not(soldier(world)->steering.stalled);
        stage_put(world, 1, (Vec){10.4, 10.4});
        test_hold(world, IDLE, 1);
    }
    cr_assert(soldier(world)->steering.stalled);
    cr_assert_eq(soldier(world)->steering.asked_step, 50);
    test_hold(world, IDLE, 1);
    cr_assert(actor(world)->motion.dx == 1 && actor(world)->motion.dy == -1);
    HOLD_UNTIL(world, IDLE, soldier(world)->steering.asked_step > 50, 30);
    cr_assert_not(soldier(world)->steering.stalled);
}

Test(soldier, a_soldier_does_link_no_harm_unless_the_level_says_so) {
    World *world = stage_at_rate(CLOSE_BY, 100);
    HOLD_UNTIL(world, IDLE, test_player(world)->entity->body->contacts.count, 1000);
    test_hold(world, IDLE, 500);
    cr_assert_eq(world->outcome, OUTCOME_PLAYING);
    cr_assert_eq(stage_link(world)->timers.count, 0);
}

Test(soldier, a_soldier_finds_its_way_round_a_wall_at_negative_coordinates) {
    World *world = STAGE(
        {"category" : "Link", "at" : [ -20, -5 ]}, {"category" : "Soldier", "at" : [ -10, -5 ]},
        {"category" : "Static", "rect" : {"x" : -15, "y" : -12, "width" : 1, "height" : 14}});
    HOLD_UNTIL(world, IDLE, test_player(world)->entity->body->contacts.count, 1000);
    cr_assert_gt(world->tick, 500);
}

Test(soldier, only_statics_block_cells_and_adding_moving_or_removing_one_refreshes_them) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 5, 5 ]},
              {"category" : "Portal", "at" : [ 5, 5 ]});
    const GridCell here = nav_grid_cell_at(&world->navigator.grid, (Vec){5, 5});
    const GridCell there = nav_grid_cell_at(&world->navigator.grid, (Vec){99, 5});
    cr_assert(nav_grid_is_free(&world->navigator.grid, here) &&
              nav_grid_is_free(&world->navigator.grid, there));
    Entity *block = added_block(world, obb_axis_aligned((Vec){5, 5}, (Vec){1, 1}));
    cr_assert_not(nav_grid_is_free(&world->navigator.grid, here));
    entity_move_to(world, block, (Vec){99, 5});
    cr_assert(nav_grid_is_free(&world->navigator.grid, here) &&
              !nav_grid_is_free(&world->navigator.grid, there));
    entity_set_present(world, block, false);
    cr_assert(nav_grid_is_free(&world->navigator.grid, there));
}

Test(soldier, whole_runs_are_the_same_with_the_fast_path_as_with_the_plain_searches) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *fast = stage_level(stage_busy_level(seed), 100);
        World *plain = stage_level(stage_busy_level(seed), 100);
        engine_set(plain, ENGINE_PATHFINDER, engine_find_value(ENGINE_PATHFINDER, "bfs-plain"));
        const int64_t on_loading = plain->navigator.fast.detours.words_searched;
        stage_play_to(fast, 2000);
        stage_play_to(plain, 2000);
        cr_assert_eq(state_hash(fast), state_hash(plain));
        cr_assert_gt(fast->navigator.fast.detours.words_searched, on_loading);
        cr_assert_eq(plain->navigator.fast.detours.words_searched, on_loading);
    }
}
