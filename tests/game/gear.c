// The dash, the bow and bombs. Each takes one tick of a key.
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/bomb.h"
#include "game/stage.h"

SUITE(gear);

static const Command DASH = {.dash = true};
static const Command BOW = {.bow = true};
static const Command BOMB = {.bomb = true};

static void press(World *world, Command command, int then_wait_ticks) {
    test_hold(world, command, 1);
    test_hold(world, IDLE, then_wait_ticks);
}

Test(gear, a_dash_goes_three_units_the_way_the_player_faces_and_then_needs_a_rest) {
    World *world = STAGE_2({"category" : "NPC", "at" : [ 30, 30 ]});
    press(world, DASH, 30);
    cr_assert_float_eq(test_position(world).y, 10 + DASH_UNITS, 0.16);
    press(world, DASH, 70);
    cr_assert_float_eq(test_position(world).y, 10 + DASH_UNITS, 0.16);
    press(world, DASH, 30);
    cr_assert_float_eq(test_position(world).y, 10 + 2 * DASH_UNITS, 0.32);
}

Test(gear, a_dash_never_passes_a_thin_wall_at_any_tick_rate) {
    for (int rate = MIN_TICK_RATE; rate <= MAX_TICK_RATE; rate += 70) {
        World *world =
            stage_level(JSON({
                            "arpg" : 2,
                            "objects" : [
                                {"category" : "Link", "at" : [ 10, 10 ]},
                                {"category" : "Cliff", "multiline" : [ [ 5, 11.5 ], [ 15, 11.5 ] ]}
                            ]
                        }),
                        rate);
        press(world, DASH, rate);
        cr_assert(test_position(world).y > 10.9 && test_position(world).y < 11.5, "%d Hz", rate);
    }
}

Test(gear, a_dash_in_time_is_safe_even_inside_the_blow) {
    for (int dashes = 0; dashes <= 1; dashes++) {
        World *world = STAGE_2({
            "category" : "Soldier",
            "at" : [ 12, 10 ],
            "attacks" : [ {"style" : "spin", "range" : 6} ]
        });
        const Attacker *attacker = &stage_soldier(world, 1)->attacker;
        HOLD_UNTIL(world, IDLE,
                   attacker->phase == ATTACK_WINDUP &&
                       attack_windup_progress(world, attacker) > 0.85,
                   300);
        press(world, dashes ? DASH : IDLE, 60);
        cr_expect_eq(stage_link(world)->health, 49 + dashes);
    }
}

Test(gear, format_1_has_none_of_it) {
    World *world = STAGE({"category" : "Link", "at" : [ 10, 10 ]});
    press(world, (Command){.dash = true, .bow = true, .bomb = true}, 50);
    cr_assert_eq(test_position(world).y, 10);
    cr_assert_str_eq(stage_message(world), "");
}

Test(gear, an_arrow_finds_an_enemy_that_is_not_in_line_and_the_last_one_is_missed) {
    World *world = STAGE_2(
        {"category" : "Soldier", "at" : [ 13, 18 ], "health" : 5, "sleeper" : true, "speed" : 0});
    stage_give(world, "arrow", 1);
    press(world, BOW, 100);
    cr_assert_eq(stage_entity(world, 1)->actor->health, 3);
    press(world, BOW, 100);
    cr_assert_eq(stage_entity(world, 1)->actor->health, 3);
    cr_assert_str_eq(stage_message(world), "You are out of arrows.");
}

Test(gear, a_bomb_breaks_a_cracked_wall_that_the_sword_does_not_and_soldiers_come_through) {
    World *world =
        STAGE_2({
            "category" : "Static",
            "rect" : {"x" : 9, "y" : 11, "width" : 2, "height" : 1},
            "cracked" : true
        },
                {"category" : "Soldier", "at" : [ 10, 16 ], "watchful" : true},
                {"category" : "Static", "rect" : {"x" : 0, "y" : 11, "width" : 9, "height" : 1}},
                {"category" : "Static", "rect" : {"x" : 11, "y" : 11, "width" : 49, "height" : 1}});
    stage_give(world, "bomb", 1);
    press(world, ATTACK, 500);
    cr_assert(entity_is_present(stage_entity(world, 1)) && stage_position(world, 2).y > 12);
    press(world, BOMB, 0);
    test_hold(world, UP, 50);
    HOLD_UNTIL(world, IDLE, !entity_is_present(stage_entity(world, 1)), 200);
    cr_assert_eq(stage_link(world)->health, 50);
    cr_assert(entity_is_present(stage_entity(world, 3)));
    HOLD_UNTIL(world, IDLE, stage_position(world, 2).y < 10, 2000);
}

Test(gear, the_players_own_bomb_hurts_the_player_and_goes_through_armour_but_not_through_a_wall) {
    World *world =
        STAGE_2({
            "category" : "Soldier",
            "at" : [ 8.5, 11 ],
            "health" : 9,
            "armor" : true,
            "speed" : 0,
            "patrolSpeed" : 0
        },
                {"category" : "Soldier", "at" : [ 11.8, 11 ], "speed" : 0, "patrolSpeed" : 0},
                {"category" : "Cliff", "multiline" : [ [ 11, 5 ], [ 11, 15 ] ]});
    stage_give(world, "bomb", 1);
    press(world, BOMB, 250);
    cr_assert_eq(stage_link(world)->health, 49);
    cr_assert_eq(stage_entity(world, 1)->actor->health, 9 - BLAST_DAMAGE);
    cr_assert(entity_is_present(stage_entity(world, 2)));
}

Test(gear, a_refill_raises_a_count_and_never_lowers_it) {
    World *world = STAGE_2(
        {"category" : "Zone", "at" : [ 10, 10 ], "do" : {"refill" : [ "arrow*5", "bomb*2" ]}});
    stage_give(world, "bomb", 7);
    test_hold(world, IDLE, 2);
    cr_assert(stage_flag(world, "arrow") == 5 && stage_flag(world, "bomb") == 7);
}
