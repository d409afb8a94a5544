// Noise, and sleepers. Link stands at 10, 10, and faces down.
#include "game/combat/noise.h"
#include "game/stage.h"
#include "support/suite.h"

SUITE(stealth);

Test(stealth, a_blow_at_a_sleeper_counts_three_times) {
    World *world = STAGE_3({
        "category" : "Soldier",
        "at" : [ 10, 11.5 ],
        "health" : 9,
        "speed" : 2,
        "patrolSpeed" : 0,
        "sleeper" : true,
        "wake" : 0.5,
        "sight" : 7,
        "watchful" : true
    });
    stage_press(world, ATTACK, 40);
    cr_assert_eq(stage_health(world, 1), 6);
}

Test(stealth, a_noise_draws_those_who_hear_it_and_a_wall_muffles_it) {
    World *world =
        STAGE_3({
            "category" : "Soldier",
            "at" : [ 46, 20 ],
            "health" : 9,
            "speed" : 2,
            "patrolSpeed" : 0,
            "hearing" : 1,
            "sleeper" : true,
            "wake" : 0.5,
            "sight" : 7,
            "watchful" : true
        },
                {
                    "category" : "Soldier",
                    "at" : [ 34, 20 ],
                    "health" : 9,
                    "speed" : 2,
                    "patrolSpeed" : 0,
                    "sleeper" : true,
                    "wake" : 0.5,
                    "sight" : 7,
                    "watchful" : true
                },
                {
                    "category" : "Soldier",
                    "at" : [ 40, 26 ],
                    "health" : 9,
                    "speed" : 2,
                    "patrolSpeed" : 0,
                    "hearing" : 1,
                    "sleeper" : true,
                    "wake" : 0.5,
                    "sight" : 7,
                    "watchful" : true
                },
                {
                    "category" : "Static",
                    "rotRect" : {"cx" : 40, "cy" : 23, "width" : 6, "height" : 1, "angle" : 0}
                });
    test_hold(world, IDLE, 1);
    noise_make(world, (Vec){40, 20}, 8);
    HOLD_UNTIL(world, IDLE, stage_position(world, 1).x < 42, 600);
    cr_assert(stage_position(world, 2).x == 34 && stage_position(world, 3).y == 26);
}

Test(stealth, a_bomb_is_heard_where_steps_are_not) {
    World *world = STAGE_3({
        "category" : "Soldier",
        "at" : [ 17, 10 ],
        "health" : 9,
        "speed" : 2,
        "patrolSpeed" : 0,
        "hearing" : 1,
        "sleeper" : true,
        "wake" : 0.5,
        "sight" : 7,
        "watchful" : true
    });
    test_hold(world, RIGHT, 50);
    stage_give(world, "bomb", 1);
    cr_assert_eq(stage_position(world, 1).x, 17);
    stage_press(world, (Command){.bomb = true}, 1);
    HOLD_UNTIL(world, LEFT, stage_position(world, 1).x < 16.5, 500);
}
