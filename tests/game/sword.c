#include "arpg/game/combat/sword.h"

#include "game/stage.h"

SUITE(sword);

static const char LINK_ALONE[] = JSON({"category" : "Link", "at" : [ 20.5, 20.75 ]});

static const Entity *sword(const World *world) {
    return test_player(world)->sword;
}

Test(sword, the_swords_pose_follows_the_table_for_each_facing) {
    static const struct {
        Vec corner;
        double start, sweep; // in half turns
    } POSES[] = {
        [FACING_RIGHT] = {{0.3125, -0.1875}, 0.5, -1},
        [FACING_LEFT] = {{-1.3125, -0.1875}, -0.5, 1},
        [FACING_UP] = {{-0.6875, -1}, 0, 1},
        [FACING_DOWN] = {{-0.3125, 0.5}, 0, 1},
    };
    World *world = stage_at_rate(LINK_ALONE, 100);
    for (int facing = 0; facing < COUNT_OF(POSES); facing++) {
        stage_link(world)->facing = (Facing)facing;
        for (int k = 0; k < 25; k++) {
            test_hold(world, k ? IDLE : ATTACK, 1);
            const double angle = M_PI * (POSES[facing].start + POSES[facing].sweep * k / 25);
            const Obb box = sword(world)->body->box;
            assert_at(box.center, 21 + POSES[facing].corner.x, 21 + POSES[facing].corner.y);
            assert_at(box.axis, cos(angle), -sin(angle));
            assert_at(box.half, 0.75, 0.1);
        }
    }
}

Test(sword, a_swing_lasts_a_quarter_of_a_second_from_the_last_attack) {
    static const int TICKS_BY_RATE[][2] = {{20, 5}, {60, 15}, {100, 25}, {250, 63}, {1000, 250}};
    for (int i = 0; i < COUNT_OF(TICKS_BY_RATE); i++) {
        World *world = stage_at_rate(LINK_ALONE, TICKS_BY_RATE[i][0]);
        test_hold(world, ATTACK, 1);
        test_hold(world, IDLE, 2);
        test_hold(world, ATTACK, 1);
        test_hold(world, IDLE, TICKS_BY_RATE[i][1] - 1);
        cr_assert(entity_is_present(sword(world)));
        test_hold(world, IDLE, 1);
        cr_assert_not(entity_is_present(sword(world)));
    }
}

Test(sword, link_can_walk_and_turn_in_mid_swing) {
    World *world = stage_at_rate(LINK_ALONE, 100);
    test_hold(world, ATTACK, 1);
    test_hold(world, RIGHT, 3);
    assert_at(sword(world)->body->box.center, 21.06 + 0.3125, 21 - 0.1875);
}

Test(sword, one_touch_kills_a_soldier_in_front_but_spares_one_behind) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "Soldier", "at" : [ 5, 6.6 ], "speed" : 0},
                         {"category" : "Soldier", "at" : [ 5, 3.8 ], "speed" : 0});
    test_hold(world, ATTACK, 1);
    cr_assert(entity_is_present(stage_entity(world, 1)), "the blade starts crosswise");
    test_hold(world, IDLE, 25);
    cr_assert_not(entity_is_present(stage_entity(world, 1)));
    cr_assert(entity_is_present(stage_entity(world, 2)));
}

Test(sword, a_soldier_that_is_killed_takes_no_further_part_in_that_tick) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "Soldier", "at" : [ 5, 6.1 ]},
              {"category" : "NPC", "at" : [ 5, 6.9 ]});
    test_hold(world, ATTACK, 1);
    cr_assert_not(entity_is_present(stage_entity(world, 1)));
    assert_at(stage_position(world, 2), 5, 6.9);
}

Test(sword, the_sword_neither_moves_nor_harms_an_npc_or_a_bush) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 4.6, 6.2 ]},
              {"category" : "Bush", "at" : [ 5.7, 6.2 ]});
    test_hold(world, ATTACK, 1);
    test_hold(world, IDLE, 30);
    assert_at(stage_position(world, 1), 4.6, 6.2);
    cr_assert(entity_is_present(stage_entity(world, 1)) &&
              entity_is_present(stage_entity(world, 2)));
}

Test(sword, the_player_swings_only_once_the_player_is_armed) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ], "armed" : "blade"},
                         {"category" : "Item", "at" : [ 7, 5 ], "item" : "blade"});
    test_hold(world, ATTACK, 1);
    cr_assert_not(entity_is_present(sword(world)));
    test_hold(world, RIGHT, 50);
    test_hold(world, ATTACK, 1);
    cr_assert(entity_is_present(sword(world)));
}
