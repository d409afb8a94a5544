// What carried items change in a fight.
#include "arpg/game/combat/bolt.h"
#include "game/stage.h"

SUITE(perks);

// Link faces down from 10, 10, and carries an item with these keys. `foes` are objects 1 and on.
static World *carrying(const char *keys, const char *foes) {
    World *world = stage_level(
        scratch_format("{\"arpg\": 2, \"items\": {\"charm\": %s}, \"objects\": [%s, %s]}", keys,
                       JSON({
                           "category" : "Link",
                           "at" : [ 10, 10 ],
                           "health" : 9,
                           "arrows" : "arrow",
                           "bombs" : "bomb"
                       }),
                       foes),
        DEFAULT_TICK_RATE);
    stage_give(world, "charm", 1);
    stage_give(world, "arrow", 5);
    stage_give(world, "bomb", 5);
    return world;
}

static const char *dummy(double x, double y, int health) {
    return scratch_format("{\"category\": \"Soldier\", \"at\": [%g, %g], \"health\": %d, "
                          "\"speed\": 0, \"patrolSpeed\": 0, \"steady\": true}",
                          x, y, health);
}

static int health_of(World *world, int id) {
    return stage_entity(world, id)->actor->health;
}

Test(perks, each_changes_what_one_press_does_to_an_enemy) {
    static const struct {
        const char *keys;
        Command command;
        Vec at;
        int plain, with; // damage
    } CASES[] = {
        {JSON({"perks" : {"reach" : 0.8}}), {.attack = true}, {10, 12.5}, 0, 1},
        {JSON({"perks" : {"whirl" : true}}), {.attack = true}, {10, 8.6}, 0, 1},
        {JSON({"perks" : {"arrowDamage" : 2}}), {.bow = true}, {10, 15}, 2, 4},
        {JSON({"perks" : {"blastRadius" : 1.2}}), {.bomb = true}, {10, 14}, 0, 6},
        {JSON({"trigger" : {"on" : "dash", "burst" : 2}}), {.dash = true}, {11.5, 9}, 0, 2},
        {JSON({"trigger" : {"on" : "dash", "volley" : 4}}), {.dash = true}, {4, 10}, 0, 2},
        {JSON({"trigger" : {"on" : "swing", "volley" : 1}}), {.attack = true}, {12, 16}, 0, 2},
        {JSON({"trigger" : {"on" : "swing", "every" : 2, "volley" : 1}}),
         {.attack = true},
         {12, 16},
         0,
         0},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        World *world = carrying(i % 2 ? CASES[i / 2].keys : "{}",
                                dummy(CASES[i / 2].at.x, CASES[i / 2].at.y, 20));
        stage_press(world, CASES[i / 2].command, 250);
        cr_expect_eq(20 - health_of(world, 1), i % 2 ? CASES[i / 2].with : CASES[i / 2].plain,
                     "%d: %s", i % 2, CASES[i / 2].keys);
    }
}

Test(perks, a_fan_and_piercing_combine_and_cost_one_arrow) {
    World *world = carrying(JSON({"perks" : {"fan" : 2, "pierce" : true}}),
                            scratch_format("%s, %s, %s, %s", dummy(10, 13, 2), dummy(10, 16, 2),
                                           dummy(11.25, 15, 2), dummy(12, 18, 2)));
    stage_press(world, (Command){.bow = true}, 100);
    for (int id = 1; id <= 4; id++)
        cr_expect(stage_entity(world, id)->destroyed, "%d", id);
    cr_assert_eq(stage_flag(world, "arrow"), 4);
}

Test(perks, a_quick_dash_is_ready_sooner_and_a_bombproof_player_is_not_hurt) {
    World *world =
        carrying(JSON({"perks" : {"quickDash" : true, "bombproof" : true}}), dummy(30, 30, 1));
    stage_press(world, (Command){.bomb = true}, 250);
    stage_press(world, (Command){.dash = true}, 65);
    stage_press(world, (Command){.dash = true}, 30);
    cr_assert(health_of(world, 0) == 9 && test_position(world).y > 15.5);
}

Test(perks, a_reflected_bolt_flies_back_at_the_archer) {
    World *world = carrying(
        JSON({"perks" : {"reflect" : true}}),
        JSON({"category" : "Soldier", "at" : [ 10, 16 ], "attacks" : [ {"style" : "shoot"} ]}));
    const Entity *bolt = entity_spare(world, stage_entity(world, 1), &BOLT_KIND);
    HOLD_UNTIL(world, IDLE, entity_is_present(bolt) && entity_position(bolt).y < 12.4, 500);
    stage_press(world, ATTACK, 60);
    cr_assert(stage_entity(world, 1)->destroyed && health_of(world, 0) == 9);
}

Test(perks, kills_that_burst_make_a_chain_that_ends) {
    Buffer row = {0};
    for (int i = 0; i < 12; i++)
        buffer_format(&row, "%s%s", i ? "," : "", dummy(10, 11.5 + 1.5 * i, 1));
    World *world = carrying(
        JSON({"trigger" : {"on" : "kill", "burst" : 1, "do" : {"give" : "coin"}}}), row.data);
    buffer_free(&row);
    stage_press(world, ATTACK, 30);
    cr_assert(stage_entity(world, 9)->destroyed && !stage_entity(world, 10)->destroyed);
    cr_assert_eq(stage_flag(world, "coin"), 8);
}

Test(perks, a_blow_at_an_opening_counts_for_more_and_can_daze) {
    World *world = carrying(
        JSON({"perks" : {"opening" : 2}, "trigger" : {"on" : "opening", "daze" : 5}}), JSON({
            "category" : "Soldier",
            "at" : [ 10, 11.2 ],
            "health" : 20,
            "steady" : true,
            "speed" : 0,
            "attacks" : [ {"style" : "shoot"} ]
        }));
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == ATTACK_RECOVER, 500);
    test_hold(world, IDLE, 25);
    stage_put(world, 0, (Vec){10, 10});
    stage_press(world, ATTACK, 450);
    cr_assert(health_of(world, 1) == 15 && health_of(world, 0) == 8);
}

Test(perks, a_swing_at_an_enemy_that_is_not_open_is_no_opening) {
    World *world = carrying(JSON({"trigger" : {"on" : "opening", "do" : {"give" : "arrow"}}}),
                            dummy(10, 11.2, 20));
    stage_press(world, ATTACK, 30);
    cr_assert(health_of(world, 1) == 19 && stage_flag(world, "arrow") == 5);
}

Test(perks, an_opening_does_not_multiply_a_burst_or_a_free_arrow) {
    World *world = carrying(JSON({"trigger" : {"on" : "dash", "burst" : 1, "volley" : 1}}), JSON({
                                "category" : "Soldier",
                                "at" : [ 10, 17 ],
                                "health" : 20,
                                "steady" : true,
                                "speed" : 0,
                                "attacks" : [ {"style" : "shoot", "recover" : 5} ]
                            }));
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == ATTACK_RECOVER, 500);
    stage_press(world, (Command){.dash = true}, 100);
    cr_assert_eq(health_of(world, 1), 18);
    stage_put(world, 0, (Vec){10, 18});
    stage_press(world, (Command){.dash = true}, 100);
    cr_assert_eq(health_of(world, 1), 17);
}

Test(perks, being_hurt_can_strike_back) {
    World *world = carrying(JSON({"trigger" : {"on" : "hurt", "burst" : 3}}),
                            JSON({"category" : "Soldier", "at" : [ 10, 12 ], "damage" : 1}));
    HOLD_UNTIL(world, IDLE, health_of(world, 0) == 8, 500);
    cr_assert(stage_entity(world, 1)->destroyed);
}

Test(perks, a_dash_dodges_a_blast) {
    for (int dashes = 0; dashes < 2; dashes++) {
        World *world = carrying("{}", dummy(30, 30, 1));
        stage_press(world, (Command){.bomb = true}, 177);
        stage_press(world, (Command){.dash = dashes}, 20);
        cr_assert_eq(health_of(world, 0), dashes ? 9 : 8);
    }
}

Test(perks, nothing_heals_a_player_who_has_fallen) {
    World *world =
        carrying(JSON({"trigger" : {"on" : "hurt", "do" : {"heal" : 3}}}), dummy(30, 30, 1));
    stage_link(world)->health = 1;
    stage_press(world, (Command){.bomb = true}, 200);
    story_apply_effect(world, test_player(world), &(Effect){.heal = 3, .hearts = 1});
    cr_assert(world->outcome == OUTCOME_LOST && health_of(world, 0) == 0);
}
