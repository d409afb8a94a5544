// The weapons and special moves of the dungeon's heroes. Link stands at 10, 10, and faces down.
#include "arpg/io/builtin.h"
#include "game/stage.h"
#include "support/suite.h"

#include <cJSON.h>

SUITE(heroes);

static const Command SPECIAL = {.special = true};

static World *as(const char *hero, const char *objects) {
    cJSON *ladder = cJSON_Parse(builtin_dungeon_texts().ladder);
    char *item = cJSON_Print(cJSON_GetObjectItem(
        cJSON_GetObjectItem(cJSON_GetObjectItem(ladder, "heroes"), hero), "item"));
    World *world = stage_format_3(
        scratch_format("\"surfaces\": {\"lavender\": %s}, \"items\": {\"weapon\": %s},",
                       JSON({"look" : "gas", "lasts" : 3, "lull" : 4}), item),
        objects);
    cJSON_free(item);
    cJSON_Delete(ladder);
    stage_give(world, "weapon", 1);
    return world;
}

Test(heroes, the_sword_sweeps_to_the_side_and_the_spear_goes_through_a_file) {
    const char *foes = JSON({
        "category" : "Soldier",
        "at" : [ 11.4, 10.5 ],
        "health" : 9,
        "speed" : 0,
        "patrolSpeed" : 0,
        "steady" : true
    },
                            {
                                "category" : "Soldier",
                                "at" : [ 10, 12.2 ],
                                "health" : 9,
                                "speed" : 0,
                                "patrolSpeed" : 0,
                                "steady" : true
                            },
                            {
                                "category" : "Soldier",
                                "at" : [ 10, 13.3 ],
                                "health" : 9,
                                "speed" : 0,
                                "patrolSpeed" : 0,
                                "steady" : true
                            });
    World *world = as("sword", foes);
    stage_press(world, ATTACK, 50);
    cr_assert(stage_health(world, 1) == 8 && stage_health(world, 3) == 9);
    world = as("spear", foes);
    stage_press(world, ATTACK, 50);
    cr_assert(stage_health(world, 1) == 9 && stage_health(world, 2) == 8 &&
              stage_health(world, 3) == 8);
}

Test(heroes, the_spear_pins_for_longer_and_the_mallet_sends_further) {
    const char *cornered = JSON(
        {"category" : "Soldier", "at" : [ 10, 11.3 ], "health" : 9, "speed" : 0, "patrolSpeed" : 0},
        {
            "category" : "Static",
            "rotRect" : {"cx" : 10, "cy" : 12.7, "width" : 5, "height" : 1, "angle" : 0}
        });
    World *sword = as("sword", cornered);
    World *spear = as("spear", cornered);
    stage_press(sword, ATTACK, 170);
    stage_press(spear, ATTACK, 170);
    cr_assert_not(entity_has_timer(stage_entity(sword, 1), TIMER_STUN));
    cr_assert(entity_has_timer(stage_entity(spear, 1), TIMER_STUN));
    sword = as("sword", JSON({
                   "category" : "Soldier",
                   "at" : [ 10, 11.3 ],
                   "health" : 9,
                   "speed" : 0,
                   "patrolSpeed" : 0
               }));
    World *mallet = as("mallet", JSON({
                           "category" : "Soldier",
                           "at" : [ 10, 11.3 ],
                           "health" : 9,
                           "speed" : 0,
                           "patrolSpeed" : 0
                       }));
    stage_press(sword, ATTACK, 150);
    stage_press(mallet, ATTACK, 150);
    cr_assert_gt(stage_position(mallet, 1).y, stage_position(sword, 1).y + 2);
}

Test(heroes, a_stone_that_has_bounced_does_double) {
    World *world = as("sling", JSON({
                          "category" : "Soldier",
                          "at" : [ 10, 14 ],
                          "health" : 9,
                          "speed" : 0,
                          "patrolSpeed" : 0,
                          "steady" : true
                      }));
    stage_press(world, ATTACK, 150);
    cr_assert_eq(stage_health(world, 1), 8);
    world = as("sling",
               JSON({
                   "category" : "Soldier",
                   "at" : [ 10, 8.5 ],
                   "health" : 9,
                   "speed" : 0,
                   "patrolSpeed" : 0,
                   "steady" : true
               },
                    {
                        "category" : "Static",
                        "rotRect" : {"cx" : 10, "cy" : 12.5, "width" : 5, "height" : 1, "angle" : 0}
                    }));
    stage_press(world, ATTACK, 150);
    cr_assert_eq(stage_health(world, 1), 7);
}

Test(heroes, a_parry_stuns_the_attacker_instead) {
    World *world = as("sword", JSON({
                          "category" : "Soldier",
                          "at" : [ 10, 11.5 ],
                          "health" : 9,
                          "speed" : 2,
                          "patrolSpeed" : 0,
                          "attacks" : [ {"style" : "lunge", "windup" : 1} ]
                      }));
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == ATTACK_WINDUP, 300);
    test_hold(world, IDLE, 70);
    stage_press(world, SPECIAL, 70);
    cr_assert_eq(stage_link(world)->health, 50);
    cr_assert(entity_has_timer(stage_entity(world, 1), TIMER_STUN));
}

Test(heroes, a_slam_hits_all_round_and_must_recharge) {
    World *world = as("mallet", JSON({
                          "category" : "Soldier",
                          "at" : [ 10, 8 ],
                          "health" : 9,
                          "speed" : 0,
                          "patrolSpeed" : 0
                      },
                                     {
                                         "category" : "Soldier",
                                         "at" : [ 12, 10 ],
                                         "health" : 9,
                                         "speed" : 0,
                                         "patrolSpeed" : 0
                                     }));
    stage_press(world, SPECIAL, 100);
    const int health = stage_health(world, 1);
    cr_assert(health < 9 && stage_position(world, 2).x > 14);
    stage_put(world, 1, (Vec){10, 8});
    stage_press(world, SPECIAL, 500);
    cr_assert_eq(stage_health(world, 1), health);
    stage_press(world, SPECIAL, 50);
    cr_assert_lt(stage_health(world, 1), health);
}

Test(heroes, a_rush_runs_an_enemy_through_and_a_lullaby_puts_one_to_sleep) {
    World *world = as("spear", JSON({
                          "category" : "Soldier",
                          "at" : [ 10, 12 ],
                          "health" : 9,
                          "speed" : 0,
                          "patrolSpeed" : 0,
                          "steady" : true
                      }));
    stage_press(world, SPECIAL, 60);
    cr_assert(stage_health(world, 1) < 8 && test_position(world).y > 12);
    world = as("sling", JSON({
                   "category" : "Soldier",
                   "at" : [ 10, 15 ],
                   "health" : 9,
                   "speed" : 0,
                   "patrolSpeed" : 0
               }));
    test_hold(world, IDLE, 5);
    cr_assert_eq(stage_soldier(world, 1)->state, SOLDIER_CHASING);
    stage_press(world, SPECIAL, 50);
    cr_assert_neq(stage_soldier(world, 1)->state, SOLDIER_CHASING);
}

Test(heroes, each_player_has_a_special_move_of_their_own_and_an_arena_gathers_them) {
    World *world = stage_level(
        JSON({
            "arpg" : 3,
            "items" : {
                "horn" : {
                    "weapon" : {"special" : "toot"},
                    "trigger" : {"on" : "special", "do" : {"give" : "toots"}}
                }
            },
            "objects" : [
                {"category" : "Link", "at" : [ 10, 10 ], "carries" : ["horn"]}, {
                    "category" : "Zone",
                    "rotRect" : {"cx" : 20, "cy" : 10, "width" : 2, "height" : 20, "angle" : 0},
                    "do" : {"gather" : true}
                }
            ]
        }),
        DEFAULT_TICK_RATE);
    test_follow(world, "0 p2 join\n10 special\n20 p2 special\n30 special\n40 right\n", 270);
    cr_assert_eq(stage_flag(world, "toots"), 2);
    cr_assert_gt(entity_position(world_peek(world, world->players.items[1])).x, 17);
}
