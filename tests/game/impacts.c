// Physics as a weapon. Link stands at 10, 10, and faces down.
#include "arpg/game/combat/hit.h"
#include "game/stage.h"
#include "support/suite.h"

SUITE(impacts);

Test(impacts, an_enemy_knocked_into_a_wall_is_hurt_and_stunned_only_from_format_3) {
    const char *objects = JSON(
        {"category" : "Soldier", "at" : [ 10, 11.3 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {
            "category" : "Static",
            "rotRect" : {"cx" : 10, "cy" : 12.7, "width" : 5, "height" : 1, "angle" : 0}
        });
    World *before = stage_format_2(objects);
    stage_press(before, ATTACK, 40);
    cr_assert_eq(stage_health(before, 1), 8);
    World *world = stage_format_3("", objects);
    stage_press(world, ATTACK, 40);
    cr_assert_eq(stage_health(world, 1), 7);
    cr_assert(entity_has_timer(stage_entity(world, 1), TIMER_STUN));
}

Test(impacts, one_knocked_into_another_hurts_both) {
    World *world = STAGE_3(
        {"category" : "Soldier", "at" : [ 10, 11.5 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {
            "category" : "Soldier",
            "at" : [ 10, 12.7 ],
            "health" : 9,
            "speed" : 0,
            "patrolSpeed" : 0
        });
    stage_press(world, ATTACK, 40);
    cr_assert(stage_health(world, 1) == 7 && stage_health(world, 2) == 8);
}

Test(impacts, one_knocked_into_deep_water_is_gone_and_a_player_loses_a_heart) {
    World *world = STAGE_3(
        {"category" : "Soldier", "at" : [ 10, 11.3 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {
            "category" : "Static",
            "rotRect" : {"cx" : 10, "cy" : 12.7, "width" : 5, "height" : 1, "angle" : 0},
            "deep" : true
        });
    stage_press(world, ATTACK, 40);
    cr_assert_eq(stage_health(world, 1), 0);
    test_hold(world, DOWN, 100);
    cr_assert_eq(stage_link(world)->health, 50, "walking into it is safe");
    hit_knock_back(world, test_player(world)->entity, &(Hit){.from = {10, 5}});
    test_hold(world, IDLE, 40);
    cr_assert(stage_link(world)->health == 49 && test_position(world).y < 12.2);
}

Test(impacts, a_crate_blocks_slides_into_an_enemy_and_breaks_in_the_end) {
    World *world = STAGE_3(
        {"category" : "Crate", "at" : [ 10, 11.5 ]},
        {"category" : "Soldier", "at" : [ 10, 16 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0});
    test_hold(world, DOWN, 60);
    cr_assert_lt(test_position(world).y, 11);
    stage_press(world, ATTACK, 60);
    cr_assert(stage_position(world, 1).y > 14 && stage_health(world, 2) < 9);

    world = STAGE_3({"category" : "Crate", "at" : [ 10, 11.5 ]}, {
        "category" : "Static",
        "rotRect" : {"cx" : 10, "cy" : 12.5, "width" : 5, "height" : 1, "angle" : 0}
    });
    for (int blow = 0; blow < 4; blow++)
        stage_press(world, ATTACK, 60);
    cr_assert_not(entity_is_present(stage_entity(world, 1)));
}

Test(impacts, a_keg_waits_for_its_fuse_and_sets_off_the_next) {
    World *world = STAGE_3({"category" : "Crate", "at" : [ 10, 11.5 ], "explodes" : true}, {
        "category" : "Static",
        "rotRect" : {"cx" : 10, "cy" : 17, "width" : 9, "height" : 1, "angle" : 0}
    },
                           {"category" : "Crate", "at" : [ 11.8, 16 ], "explodes" : true}, {
                               "category" : "Soldier",
                               "at" : [ 13.6, 15.8 ],
                               "health" : 9,
                               "speed" : 0,
                               "patrolSpeed" : 0,
                               "steady" : true
                           });
    stage_press(world, ATTACK, 70);
    cr_assert(entity_is_present(stage_entity(world, 1)) && stage_health(world, 4) == 9);
    test_hold(world, IDLE, 400);
    cr_assert(!entity_is_present(stage_entity(world, 3)) && stage_health(world, 4) < 9);
    cr_assert_eq(stage_link(world)->health, 50);
}

Test(impacts, a_blade_turns_and_strikes_players_and_enemies_within_its_circle) {
    World *world = STAGE_3(
        {
            "category" : "Rotor",
            "rotRect" : {"cx" : 10, "cy" : 12, "width" : 5, "height" : 0.4, "angle" : 0},
            "spin" : 90
        },
        {"category" : "Soldier", "at" : [ 10, 14 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {"category" : "Soldier", "at" : [ 15, 12 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0});
    test_hold(world, IDLE, 50);
    cr_assert_float_eq(fabs(stage_entity(world, 1)->body->box.axis.x), sqrt(0.5), 0.02);
    cr_assert_eq(stage_link(world)->health, 50);
    test_hold(world, IDLE, 300);
    cr_assert(stage_link(world)->health < 50 && stage_health(world, 2) < 9);
    cr_assert_eq(stage_health(world, 3), 9);
}

Test(impacts, a_part_comes_when_its_owner_is_hurt_gives_warning_and_goes_with_it) {
    World *world = STAGE_3({
        "category" : "Soldier",
        "at" : [ 10, 11.5 ],
        "health" : 9,
        "speed" : 0,
        "patrolSpeed" : 0,
        "steady" : true,
        "parts" : [ {"length" : 2, "distance" : 1.5, "spin" : 300, "damage" : 1, "below" : 8} ]
    });
    test_hold(world, IDLE, 300);
    stage_press(world, ATTACK, 100);
    cr_assert_eq(stage_link(world)->health, 50);
    HOLD_UNTIL(world, IDLE, stage_link(world)->health == 49, 200);
    hit_deal(world, stage_entity(world, 1), (Hit){.damage = 99});
    test_hold(world, IDLE, 2);
    ARRAY_EACH (const Entity, entity, &world->entities)
        cr_assert(entity->spec->id != 1 || !entity_is_present(entity));
}

Test(impacts, an_arrow_turns_by_the_normal_of_a_slanted_wall_and_stops_at_a_straight_one) {
    World *world = STAGE_3(
        {
            "category" : "Static",
            "rotRect" : {"cx" : 10, "cy" : 14, "width" : 4, "height" : 0.3, "angle" : 45}
        },
        {"category" : "Soldier", "at" : [ 6, 13.8 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {
            "category" : "Soldier",
            "at" : [ 14, 13.8 ],
            "health" : 9,
            "speed" : 0,
            "patrolSpeed" : 0
        });
    stage_give(world, "arrow", 1);
    stage_press(world, (Command){.bow = true}, 150);
    cr_assert_neq(stage_health(world, 2) < 9, stage_health(world, 3) < 9);

    world = STAGE_3(
        {
            "category" : "Static",
            "rotRect" : {"cx" : 10, "cy" : 14, "width" : 4, "height" : 0.3, "angle" : 0}
        },
        {"category" : "Soldier", "at" : [ 10, 7 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0});
    stage_give(world, "arrow", 1);
    stage_press(world, (Command){.bow = true}, 150);
    cr_assert_eq(stage_health(world, 2), 9);
}

Test(impacts, a_spawner_sends_growing_waves_and_is_spent_when_they_are_beaten) {
    World *world = STAGE_3({
        "category" : "Spawner",
        "rotRect" : {"cx" : 50, "cy" : 30, "width" : 6, "height" : 6, "angle" : 0},
        "count" : 20,
        "waves" : 2,
        "delay" : 1,
        "pause" : 2,
        "do" : {"give" : "held"}
    });
    for (int wave = 1; wave <= 2; wave++) {
        test_hold(world, IDLE, 200);
        int count = 0;
        cr_assert_eq(stage_flag(world, "held"), 0);
        ARRAY_EACH (Entity, entity, &world->entities)
            if (soldier_of(entity) && entity_is_present(entity)) {
                hit_deal(world, entity, (Hit){.damage = 9});
                count++;
            }
        cr_assert_eq(count, 5 * wave * wave);
    }
    test_hold(world, IDLE, 50);
    cr_assert_eq(stage_flag(world, "held"), 1);
}
