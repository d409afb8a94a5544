// Health, attacks, losing and trying again. Link is object 0, and the soldier is object 1.
#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/hit.h"
#include "game/stage.h"

SUITE(fighting);

// A soldier with these further keys, `distance` to the right of Link.
static World *duel(double distance, const char *keys, const char *more_objects) {
    return stage_at_rate(scratch_format("{\"category\": \"Link\", \"at\": [20, 20]}, "
                                        "{\"category\": \"Soldier\", \"at\": [%g, 20], %s} %s",
                                        20 + distance, keys, more_objects),
                         100);
}

static const char LUNGER[] = JSON("damage" : 1);
static const char ARCHER[] = JSON("attacks" : [ {"style" : "shoot"} ]);
static const Command SWING_RIGHT = {.dx = 1, .attack = true};

static void wait_for_phase(World *world, AttackPhase phase) {
    HOLD_UNTIL(world, IDLE, stage_soldier(world, 1)->attacker.phase == phase, 300);
}

static int bolts_in_flight(const World *world) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &world->entities)
        count += entity->kind == &BOLT_KIND && entity_is_present(entity);
    return count;
}

Test(fighting, every_style_is_signalled_for_its_windup_and_only_then_hurts_once) {
    static const char *const STYLES[] = {"lunge", "shoot", "spin"};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        World *world = duel(
            2, scratch_format("\"attacks\": [{\"style\": \"%s\", \"windup\": 0.6}]", STYLES[i]),
            "");
        wait_for_phase(world, ATTACK_WINDUP);
        cr_assert(attack_threatens(&stage_soldier(world, 1)->attacker, test_position(world)));
        test_hold(world, IDLE, 59);
        cr_assert_eq(stage_link(world)->health, 3);
        test_hold(world, IDLE, 60);
        cr_assert_eq(stage_link(world)->health, 2);
        cr_assert_lt(test_position(world).x, 19, "the player is knocked back");
    }
}

Test(fighting, stepping_aside_during_the_windup_dodges_a_lunge_or_a_bolt) {
    const char *const attackers[] = {LUNGER, ARCHER};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        World *world = duel(2.5, attackers[i], "");
        wait_for_phase(world, ATTACK_WINDUP);
        test_hold(world, UP, 40);
        cr_assert_not(attack_threatens(&stage_soldier(world, 1)->attacker, test_position(world)));
        wait_for_phase(world, ATTACK_RECOVER);
        test_hold(world, IDLE, 70);
        cr_assert_eq(stage_link(world)->health, 3);
    }
}

Test(fighting, attacks_are_used_in_turn_and_a_volley_fans_out) {
    World *world =
        duel(2,
             JSON("attacks"
                  : [ {"style" : "spin", "range" : 5}, {"style" : "shoot", "bolts" : 3} ]),
             "");
    wait_for_phase(world, ATTACK_RECOVER);
    cr_assert_eq(bolts_in_flight(world), 0);
    HOLD_UNTIL(world, IDLE, bolts_in_flight(world), 300);
    cr_assert_eq(bolts_in_flight(world), 3);
    cr_assert_lt(world_peek(world, 2)->actor->motion.forced_velocity.y *
                     world_peek(world, 4)->actor->motion.forced_velocity.y,
                 -1);
}

Test(fighting, a_high_wall_stops_sight_and_bolts_but_a_low_one_does_not) {
    for (int low = 0; low <= 1; low++) {
        World *world =
            duel(6, ARCHER,
                 scratch_format(", {\"category\": \"Static\", \"low\": %s, \"rect\": {\"x\": 22, "
                                "\"y\": 0, \"width\": 1, \"height\": 40}}",
                                low ? "true" : "false"));
        test_hold(world, IDLE, 200);
        cr_assert_eq(stage_link(world)->health, 3 - low);
    }
    World *world = duel(6, ARCHER, "");
    HOLD_UNTIL(world, IDLE, bolts_in_flight(world), 200);
    added_block(world, obb_axis_aligned((Vec){23, 20}, (Vec){0.05, 1}));
    HOLD_UNTIL(world, IDLE, !bolts_in_flight(world), 40);
    cr_assert_eq(stage_link(world)->health, 3);
}

Test(fighting, the_sword_knocks_a_bolt_out_of_the_air) {
    World *world = duel(6, ARCHER, "");
    HOLD_UNTIL(world, IDLE, bolts_in_flight(world) && world_peek(world, 2)->body->box.center.x < 22,
               200);
    test_hold(world, SWING_RIGHT, 1);
    test_hold(world, IDLE, 30);
    cr_assert_eq(bolts_in_flight(world), 0);
    cr_assert_eq(stage_link(world)->health, 3);
}

Test(fighting, after_a_hit_link_is_safe_for_a_while_and_is_never_knocked_through_a_wall) {
    World *world = duel(150, LUNGER,
                        "," JSON({"category" : "Cliff", "multiline" : [ [ 19, 0 ], [ 19, 40 ] ]}));
    for (int tick = 0; tick <= 120; tick++) {
        hit_deal(world, stage_entity(world, 0), (Hit){.damage = 1, .from = {21, 20}});
        test_hold(world, IDLE, 1);
    }
    cr_assert_eq(stage_link(world)->health, 2);
    assert_at(test_position(world), 19.4, 20);
    hit_deal(world, stage_entity(world, 0), (Hit){.damage = 1, .from = {21, 20}});
    cr_assert_eq(stage_link(world)->health, 1);
}

Test(fighting, one_swing_is_one_hit_which_breaks_the_windup_of_all_but_a_steady_soldier) {
    for (int steady = 0; steady <= 1; steady++) {
        World *world = duel(1.2,
                            scratch_format("\"damage\": 1, \"health\": 3, \"steady\": %s",
                                           steady ? "true" : "false"),
                            "");
        wait_for_phase(world, ATTACK_WINDUP);
        test_hold(world, SWING_RIGHT, 1);
        HOLD_UNTIL(world, IDLE, stage_entity(world, 1)->actor->health < 3, 25);
        cr_assert_eq(stage_soldier(world, 1)->attacker.phase,
                     steady ? ATTACK_WINDUP : ATTACK_READY);
        test_hold(world, IDLE, 25);
        cr_assert_eq(stage_entity(world, 1)->actor->health, 2);
        cr_assert_eq(stage_position(world, 1).x > 22, !steady);
    }
}

Test(fighting, a_soldier_cries_out_once_at_half_health_and_leaves_its_drop_where_it_dies) {
    World *world = duel(1.2,
                        JSON("health" : 4, "steady"
                             : true, "speed" : 0, "drops"
                             : "key", "wounded"
                             : {"give" : "cry"}, "do"
                             : {"give" : "slain"}),
                        "");
    stage_link(world)->facing = FACING_RIGHT;
    for (int hits = 1; hits <= 4; hits++) {
        test_hold(world, ATTACK, 1);
        test_hold(world, IDLE, 50);
        cr_assert_eq(stage_flag(world, "cry"), hits >= 2);
        cr_assert_eq(stage_flag(world, "slain"), hits == 4);
    }
    cr_assert_eq(stage_flag(world, "key"), 0);
    test_hold(world, RIGHT, 20);
    cr_assert_eq(stage_flag(world, "key"), 1);
}

Test(fighting, a_watchful_soldier_notices_link_only_in_plain_sight) {
    World *world = duel(4,
                        JSON("watchful"
                             : true, "patrolSpeed" : 0),
                        "," JSON({"category" : "Static", "at" : [ 22, 20 ]}));
    test_hold(world, IDLE, 50);
    cr_assert_eq(stage_soldier(world, 1)->state, SOLDIER_PATROL);
    stage_put(world, 0, (Vec){20, 23});
    test_hold(world, IDLE, 1);
    cr_assert_eq(stage_soldier(world, 1)->state, SOLDIER_CHASING);
    cr_assert_null(timers_find(&stage_entity(world, 1)->actor->timers, TIMER_DOZE));
}

Test(fighting, a_sleeper_sleeps_on_until_it_is_struck) {
    World *world = duel(1.2, JSON("sleeper" : true, "wake" : 0, "health" : 2), "");
    test_hold(world, IDLE, 1000);
    cr_assert_eq(stage_soldier(world, 1)->log.count, 1);
    test_hold(world, SWING_RIGHT, 1);
    test_hold(world, IDLE, 25);
    cr_assert_eq(stage_soldier(world, 1)->log.changes[0].reason, REASON_STRUCK);
}

Test(fighting, after_losing_the_world_stands_still_until_a_retry_from_the_checkpoint) {
    World *world =
        duel(9, JSON("damage" : 3),
             "," JSON({"category" : "Soldier", "at" : [ 20, 21.1 ]},
                      {"category" : "Zone", "at" : [ 18, 20 ], "do" : {"checkpoint" : true}}));
    test_hold(world, ATTACK, 1);
    test_hold(world, (Command){.dx = -1, .retry = true}, 60);
    cr_assert_lt(test_position(world).x, 18, "a retry does nothing before the player has lost");
    HOLD_UNTIL(world, IDLE, world->outcome == OUTCOME_LOST, 600);
    const Vec fell = test_position(world);
    test_hold(world, RIGHT, 100);
    assert_at(test_position(world), fell.x, fell.y);

    test_hold(world, (Command){.retry = true}, 1);
    cr_assert_eq(world->outcome, OUTCOME_PLAYING);
    cr_assert_eq(stage_link(world)->health, 3);
    cr_assert_float_eq(test_position(world).x, 18.9, 0.05);
    assert_at(stage_position(world, 1), 29, 20);
    cr_assert_not(entity_is_present(stage_entity(world, 2)), "the dead stay dead");
}
