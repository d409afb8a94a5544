// The faults of rules 1 are mended, and kept only for its recordings.
#include "arpg/game/combat/hit.h"
#include "arpg/physics/clearance.h"
#include "game/stage.h"

SUITE(rules);

static const char *case_text(const char *name, const char *extension) {
    return scratch_read(scratch_format("%s/tests/data/%s.%s", SOURCE_DIR, name, extension))->data;
}

static World *open_case(const char *name, int rules) {
    World *world = stage_level(case_text(name, "json"), DEFAULT_TICK_RATE);
    world_set_rules(world, rules);
    return world;
}

static World *open_case_in_format(const char *name, char format) {
    char *text = strdup(case_text(name, "json"));
    *strpbrk(strstr(text, "\"arpg\""), "12") = format;
    World *world = stage_level(text, DEFAULT_TICK_RATE);
    free(text);
    return world;
}

static int hits_taken(const World *world) {
    return test_player(world)->hearts - test_player(world)->entity->actor->health;
}

Test(rules, a_soldier_that_vanishes_in_a_wind_up_comes_back_and_strikes_again) {
    for (int rules = 1; rules <= RULES_VERSION; rules++) {
        World *world = open_case("rules/vanishes-in-windup", rules);
        test_follow(world, case_text("rules/vanishes-in-windup", "inputs"), 1000);
        cr_expect_eq(hits_taken(world) > 0, rules > 1);
    }
}

Test(rules, a_soldier_that_vanishes_in_mid_lunge_comes_back_at_rest) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 10, 10 ], "health" : 9},
              {"category" : "Soldier", "at" : [ 12.5, 10 ], "damage" : 1, "when" : "!hide"},
              {"category" : "Zone", "at" : [ 50, 10 ], "do" : {"take" : "hide"}});
    const Soldier *soldier = stage_soldier(world, 1);
    HOLD_UNTIL(world, IDLE, soldier->attacker.phase == ATTACK_STRIKE, 300);
    stage_give(world, "hide", 1);
    test_hold(world, IDLE, 2);
    stage_put(world, 0, (Vec){50, 10});
    test_hold(world, IDLE, 5);
    cr_assert(entity_is_present(soldier->entity));
    cr_assert_eq(vec_length(soldier->entity->actor->motion.forced_velocity), 0);
}

Test(rules, an_archer_quicker_than_its_bolts_still_hits) {
    for (int rules = 1; rules <= RULES_VERSION; rules++) {
        World *world = open_case("rules/quick-archer", rules);
        test_hold(world, IDLE, 3000);
        cr_expect_eq(hits_taken(world) > 0, rules > 1);
    }
}

Test(
    rules,
    a_gate_that_shuts_on_the_player_neither_pushes_the_player_through_a_wall_nor_shakes_the_player) {
    World *world = open_case("rules/gate-shuts-on-player", RULES_VERSION);
    Vec last = {0, 0};
    for (int tick = 1; tick <= 500; tick++) {
        test_follow(world, case_text("rules/gate-shuts-on-player", "inputs"), tick);
        const Vec at = test_position(world);
        cr_assert(at.y > 3 && at.y < 5, "at tick %d, y is %g", tick, at.y);
        cr_assert(tick < 300 || vec_distance(at, last) < 1e-6, "at tick %d", tick);
        last = at;
    }
    cr_assert(entity_is_present(stage_entity(world, 2)));
}

static World *corridor(int format, double y, const char *objects) {
    return stage_level(
        scratch_format("{\"arpg\": %d, \"objects\": [{\"category\": \"Link\", \"at\": [5, %g], "
                       "\"health\": 1}, %s, %s]}",
                       format, y, JSON({
                           "category" : "Cliff",
                           "multiline" : [ [ 2, 3 ], [ 18, 3 ], [ 18, 5 ], [ 2, 5 ], [ 2, 3 ] ]
                       }),
                       objects),
        DEFAULT_TICK_RATE);
}

// In the corridor, in no wall, and still.
static bool is_at_rest(World *world) {
    test_hold(world, IDLE, 50);
    const Vec at = test_position(world);
    test_hold(world, IDLE, 1);
    return at.y > 3 && at.y < 5 && vec_distance(at, test_position(world)) < 1e-6 &&
           clearance_fits(&world->physics, test_player(world)->entity->body->box,
                          &world->physics.nearby);
}

static const char *const GATES[] = {
    JSON({
        "category" : "Door",
        "rect" : {"x" : 10, "y" : 3, "width" : 2, "height" : 2},
        "when" : "shut"
    }),
    JSON({
        "category" : "Door",
        "rect" : {"x" : 10, "y" : 3, "width" : 1, "height" : 2},
        "when" : "shut"
    },
         {
             "category" : "Door",
             "rect" : {"x" : 11.5, "y" : 3, "width" : 1, "height" : 2},
             "when" : "shut"
         }),
};

Test(rules, wherever_the_player_is_when_gates_shut_the_player_comes_to_rest_in_the_corridor) {
    for (int trial = 0; trial < 4; trial++)
        for (int row = 0; row < 5; row++)
            for (int ticks = 110; ticks < 200; ticks += 2) {
                World *world = corridor(1 + trial % 2, 3.6 + 0.2 * row, GATES[trial / 2]);
                test_hold(world, RIGHT, ticks);
                stage_give(world, "shut", 1);
                test_hold(world, RIGHT, 3);
                cr_assert(is_at_rest(world), "trial %d, row %d, after %d ticks", trial, row, ticks);
            }
}

Test(rules, a_retry_inside_a_gate_that_has_shut_since_opens_it_until_the_player_is_clear) {
    World *world = corridor(2, 3.7, GATES[0]);
    world->checkpoint = (Vec){11, 3.7};
    stage_give(world, "shut", 1);
    hit_deal(world, test_player(world)->entity, (Hit){.damage = 1});
    test_hold(world, IDLE, 2);
    test_hold(world, (Command){.retry = true}, 1);
    cr_assert(is_at_rest(world) && test_position(world).x > 10.5);
    test_hold(world, LEFT, 100);
    cr_assert(entity_is_present(stage_entity(world, 2)));
}

Test(rules, only_before_format_2_does_the_sword_pass_through_a_wall) {
    for (int format = 1; format <= 2; format++) {
        World *world = open_case_in_format("rules/sword-through-wall", (char)('0' + format));
        test_follow(world, case_text("rules/sword-through-wall", "inputs"), 200);
        cr_expect_eq(stage_entity(world, 1)->destroyed, format == 1);
    }
}

Test(rules, only_from_format_2_does_a_soldier_fit_a_one_unit_doorway) {
    for (int format = 1; format <= 2; format++) {
        World *world = open_case_in_format("check/doorway-shut-to-soldiers", (char)('0' + format));
        test_hold(world, IDLE, 1000);
        ARRAY_EACH (const Entity, entity, &world->entities)
            if (soldier_of(entity))
                cr_expect_eq(entity_position(entity).x < 5, format == 2);
    }
}

Test(
    rules,
    the_player_slides_round_a_corner_that_the_player_clips_and_stops_at_one_that_the_player_meets) {
    World *world = STAGE_2(
        {"category" : "Static", "rect" : {"x" : 12, "y" : 10.05, "width" : 1, "height" : 3}},
        {"category" : "Static", "rect" : {"x" : 16, "y" : 9, "width" : 1, "height" : 3}});
    test_hold(world, RIGHT, 300);
    cr_assert_float_eq(test_position(world).x, 15.6, 0.01);
    cr_assert_float_eq(test_position(world).y, 9.6, 0.05);
}

Test(rules, the_player_can_talk_to_whoever_is_near_and_roughly_ahead_and_in_sight) {
    World *world = STAGE_2(
        {
            "category" : "NPC",
            "at" : [ 11.5, 11.2 ],
            "fixed" : true,
            "dialog" : [ {"text" : "Hm?", "do" : {"give" : "talks"}} ]
        },
        {"category" : "Static", "rect" : {"x" : 12.2, "y" : 9, "width" : 0.2, "height" : 4}});
    const Command talk = {.interact = true};
    test_hold(world, talk, 1);
    cr_assert_eq(stage_flag(world, "talks"), 1);
    test_hold(world, UP, 1);
    test_hold(world, talk, 1);
    stage_put(world, 0, (Vec){13, 11});
    test_hold(world, LEFT, 1);
    test_hold(world, talk, 1);
    cr_assert_eq(stage_flag(world, "talks"), 1);
}

Test(rules, a_goal_follows_the_object_that_it_names_and_then_its_drop) {
    World *world = stage_level(
        JSON({
            "arpg" : 2,
            "goals" : [ {"text" : "Catch the thief", "at" : "thief"} ],
            "objects" : [
                {"category" : "Link", "at" : [ 10, 10 ]},
                {"category" : "Soldier", "name" : "thief", "at" : [ 10, 20 ], "drops" : "purse"}
            ]
        }),
        DEFAULT_TICK_RATE);
    const Player *player = test_player(world);
    const Goal *goal = story_goal(world, player);
    HOLD_UNTIL(world, IDLE, stage_position(world, 1).y < 15, 500);
    cr_assert_eq(story_goal_position(world, player, goal).y, stage_position(world, 1).y);
    HOLD_UNTIL(world, ATTACK, stage_entity(world, 1)->destroyed, 500);
    const Entity *purse = world_peek(world, stage_entity(world, 1)->spec->drop);
    cr_assert_eq(story_goal_position(world, player, goal).y, entity_position(purse).y);
}
