// Each kind of enemy has its own answer, and a blow at the right moment counts for more.
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/state.h"
#include "game/stage.h"

SUITE(enemies);

// What a blow of 1 from there takes off object 1.
static int damage_from(World *world, Vec from) {
    Entity *foe = stage_entity(world, 1);
    const int before = foe->actor->health;
    timers_cancel(&foe->actor->timers, TIMER_PARRY);
    timers_cancel(&foe->actor->timers, TIMER_INVULNERABLE);
    hit_deal(world, foe, (Hit){.damage = 1, .from = from});
    return before - foe->actor->health;
}

static void wait_for_phase(World *world, AttackPhase phase) {
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == phase, 1000);
}

static void make_it_miss(World *world) {
    wait_for_phase(world, ATTACK_WINDUP);
    stage_put(world, 0, vec_add(test_position(world), (Vec){0, 5}));
    wait_for_phase(world, ATTACK_RECOVER);
}

static int count_present(const World *world, const Kind *kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &world->entities)
        count += entity->kind == kind && entity_is_present(entity);
    return count;
}

Test(enemies, a_blow_counts_three_times_after_a_miss_and_once_after_a_hit) {
    World *world = STAGE_2(
        {"category" : "Soldier", "at" : [ 12, 10 ], "health" : 20, "damage" : 1, "steady" : true});
    cr_assert_eq(damage_from(world, test_position(world)), 1);
    wait_for_phase(world, ATTACK_RECOVER);
    cr_assert_eq(stage_link(world)->health, 49);
    cr_assert_eq(damage_from(world, test_position(world)), 1);
    make_it_miss(world);
    cr_assert_eq(damage_from(world, test_position(world)), 3);
}

Test(enemies, armour_stops_every_blow_but_in_an_opening) {
    World *world = STAGE_2({
        "category" : "Soldier",
        "at" : [ 12, 10 ],
        "health" : 20,
        "armor" : true,
        "attacks" : [ {"style" : "spin"} ]
    });
    cr_assert_eq(damage_from(world, test_position(world)), 0);
    wait_for_phase(world, ATTACK_RECOVER);
    cr_assert_eq(damage_from(world, test_position(world)), 0);
    make_it_miss(world);
    cr_assert_eq(damage_from(world, test_position(world)), 3);
}

Test(enemies, a_swing_at_armour_in_its_wind_up_spoils_the_opening_and_the_dash) {
    World *world = STAGE_2({
        "category" : "Soldier",
        "at" : [ 10, 11.2 ],
        "health" : 20,
        "armor" : true,
        "attacks" : [ {"style" : "spin"} ]
    });
    wait_for_phase(world, ATTACK_WINDUP);
    test_hold(world, ATTACK, 1);
    test_hold(world, IDLE, 30);
    test_hold(world, (Command){.dash = true}, 1);
    cr_assert(!entity_has_timer(stage_entity(world, 0), TIMER_DODGE));
    make_it_miss(world);
    cr_assert_eq(stage_link(world)->health, 50);
    cr_assert_eq(damage_from(world, test_position(world)), 0);
    assert_contains(stage_message(world), "Too soon");
}

Test(enemies, a_shield_faces_the_player_until_an_attack_holds_it_still) {
    World *world = STAGE_2(
        {"category" : "Soldier", "at" : [ 15, 10 ], "health" : 20, "damage" : 1, "shield" : true});
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->state == SOLDIER_CHASING, 500);
    cr_assert_eq(damage_from(world, test_position(world)), 0);
    make_it_miss(world);
    cr_assert_eq(damage_from(world, (Vec){0, 10}), 0);
    cr_assert_eq(damage_from(world, (Vec){20, 10}), 3);
}

Test(enemies, a_charge_leaves_an_opening_only_against_a_wall) {
    for (int walled = 0; walled <= 1; walled++) {
        World *world = STAGE_2({
            "category" : "Soldier",
            "at" : [ 15, 10 ],
            "health" : 20,
            "armor" : true,
            "attacks" : [ {"style" : "charge"} ]
        },
                               {
                                   "category" : "Static",
                                   "rect" : {"x" : 6, "y" : 5, "width" : 1, "height" : 9},
                                   "when" : "wall"
                               },
                               {"category" : "Zone", "at" : [ 50, 30 ], "do" : {"give" : "wall"}});
        stage_give(world, "wall", walled);
        make_it_miss(world);
        cr_expect_eq(damage_from(world, test_position(world)), 3 * walled);
    }
}

Test(enemies, a_summoner_keeps_its_number_of_minions_and_takes_them_with_it) {
    World *world = STAGE_2({
        "category" : "Soldier",
        "at" : [ 16, 10 ],
        "keepAway" : 6,
        "attacks" : [ {"style" : "summon", "minions" : 2} ],
        "minion" : {"speed" : 0}
    });
    test_hold(world, IDLE, 1500);
    cr_assert_eq(count_present(world, &SOLDIER_KIND), 3);
    Entity *summoner = stage_entity(world, 1);
    hit_deal(world, entity_next_in_stock(world, summoner, &SOLDIER_KIND, summoner),
             (Hit){.damage = 1});
    cr_assert_eq(count_present(world, &SOLDIER_KIND), 2);
    HOLD_UNTIL(world, IDLE, count_present(world, &SOLDIER_KIND) == 3, 600);
    damage_from(world, test_position(world));
    test_hold(world, IDLE, 2);
    cr_assert_eq(count_present(world, &SOLDIER_KIND), 0);
}

Test(enemies, one_that_keeps_away_backs_off_to_its_distance) {
    World *world =
        STAGE_2({"category" : "Soldier", "at" : [ 12, 10 ], "keepAway" : 6, "watchful" : true});
    test_hold(world, IDLE, 500);
    cr_assert_float_eq(vec_distance(stage_position(world, 1), test_position(world)), 6, 1);
}

Test(enemies, a_thrown_bomb_lands_where_the_player_stood_unless_it_is_batted_back) {
    for (int bats = 0; bats <= 1; bats++) {
        World *world = STAGE_2({
            "category" : "Soldier",
            "at" : [ 10, 15 ],
            "health" : 4,
            "speed" : 0,
            "patrolSpeed" : 0,
            "attacks" : [ {"style" : "bomb"} ]
        });
        HOLD_UNTIL(world, IDLE, count_present(world, &BOMB_KIND), 500);
        test_hold(world, IDLE, 60);
        test_hold(world, bats ? ATTACK : IDLE, 1);
        HOLD_UNTIL(world, IDLE, !count_present(world, &BOMB_KIND), 200);
        cr_expect_eq(stage_link(world)->health, 49 + bats);
        cr_expect_eq(stage_entity(world, 1)->destroyed, bats);
    }
}

static World *boss(void) {
    return STAGE_2({
        "category" : "Soldier",
        "at" : [ 15, 10 ],
        "health" : 9,
        "steady" : true,
        "damage" : 1,
        "minion" : {"speed" : 1},
        "phases" : [
            {
                "health" : 8,
                "keepAway" : 6,
                "attacks" : [ {"style" : "bomb"}, {"style" : "summon"} ],
                "do" : {"give" : "second"}
            },
            {"health" : 7, "armor" : true}
        ]
    });
}

Test(enemies, each_phase_changes_what_it_names_and_a_retry_undoes_them) {
    World *world = boss();
    const Soldier *soldier = stage_soldier(world, 1);
    damage_from(world, test_position(world));
    cr_assert(stage_flag(world, "second") == 1 && !soldier->traits->armor);
    damage_from(world, test_position(world));
    cr_assert_eq(damage_from(world, test_position(world)), 0);
    cr_assert_eq(attack_current(&soldier->attacker)->style, ATTACK_BOMB);
    cr_assert_eq(stage_flag(world, "second"), 1);

    stage_link(world)->health = 3;
    HOLD_UNTIL(world, IDLE, world->outcome == OUTCOME_LOST, 5000);
    test_hold(world, (Command){.retry = true}, 1);
    cr_assert_eq(attack_current(&soldier->attacker)->style, ATTACK_LUNGE);
    cr_assert(count_present(world, &SOLDIER_KIND) == 1 && !count_present(world, &BOMB_KIND));
    cr_assert(test_player(world)->tally.deaths == 1 && test_player(world)->tally.hits == 3);
}

Test(enemies, a_fight_goes_on_the_same_from_a_state_written_at_any_moment) {
    World *world = boss();
    world_set_difficulty(world, DIFFICULTY_HARD);
    stage_give(world, "arrow", 9);
    stage_give(world, "bomb", 9);
    for (int round = 0; round < 40; round++) {
        Buffer state = {0};
        state_write(world, &state);
        World *copy = boss();
        cr_assert(state_read(copy, &state));
        buffer_free(&state);
        const Command command = {.dx = round % 3 - 1,
                                 .attack = round % 2,
                                 .dash = round % 5 == 0,
                                 .bow = round % 4 == 2,
                                 .bomb = round % 7 == 6};
        test_hold(world, command, 37);
        test_hold(copy, command, 37);
        cr_assert_eq(state_hash(copy), state_hash(world), "round %d", round);
    }
    cr_assert_eq(stage_flag(world, "second"), 1);
}

Test(enemies, easy_warns_for_longer_and_hard_hurts_twice) {
    int64_t struck[DIFFICULTY_COUNT];
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        World *world = STAGE_2(
            {"category" : "Soldier", "at" : [ 12, 10 ], "attacks" : [ {"style" : "spin"} ]});
        world_set_difficulty(world, difficulty);
        HOLD_UNTIL(world, IDLE, stage_link(world)->health < 50, 500);
        struck[difficulty] = world->tick;
        cr_expect_eq(stage_link(world)->health, difficulty == DIFFICULTY_HARD ? 48 : 49);
    }
    cr_assert_gt(struck[DIFFICULTY_EASY], struck[DIFFICULTY_NORMAL]);
    cr_assert_gt(struck[DIFFICULTY_NORMAL], struck[DIFFICULTY_HARD]);
}
