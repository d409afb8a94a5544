#include "arpg/game/actors/portal.h"

#include "arpg/game/actors/link.h"
#include "game/stage.h"

SUITE(portals);

#define PAIR                                                                                       \
    JSON({"category" : "Link", "at" : [ 5, 5 ]},                                                   \
         {"category" : "Portal", "name" : "a", "at" : [ 7, 5 ]},                                   \
         {"category" : "Portal", "name" : "a", "at" : [ -30, -9 ]})

static World *entered(const char *objects, int tick_rate) {
    World *world = stage_at_rate(objects, tick_rate);
    HOLD_UNTIL(world, RIGHT, stage_link(world)->frozen, tick_rate);
    return world;
}

Test(
    portals,
    the_player_freezes_is_carried_after_a_second_and_thaws_after_another_with_the_players_velocity) {
    for (int rate = 100; rate <= 1000; rate += 450) {
        World *world = entered(PAIR, rate);
        const Vec entrance = test_position(world);
        test_hold(world, LEFT, rate - 1);
        assert_at(test_position(world), entrance.x, entrance.y);
        test_hold(world, LEFT, 1);
        assert_at(test_position(world), -30, -9);
        test_hold(world, LEFT, rate - 1);
        cr_assert(stage_link(world)->frozen);
        test_hold(world, LEFT, 1);
        cr_assert_not(stage_link(world)->frozen);
        assert_at(stage_link(world)->motion.velocity, 4, 0);
    }
}

Test(portals, the_response_of_the_tick_of_contact_still_applies) {
    World *world = STAGE({"category" : "Link", "at" : [ 6.3, 5 ]},
                         {"category" : "Portal", "name" : "a", "at" : [ 7, 5 ]},
                         {"category" : "Portal", "name" : "a", "at" : [ 30, 9 ]},
                         {"category" : "Static", "at" : [ 7, 5 ]});
    test_hold(world, IDLE, 1);
    cr_assert(stage_link(world)->frozen);
    assert_at(test_position(world), 6.1, 5);
}

Test(portals, portals_that_the_player_lands_on_wait_until_the_player_has_left_them) {
    World *world = entered(PAIR "," JSON({"category" : "Portal", "name" : "b", "at" : [ -30, -9 ]},
                                         {"category" : "Portal", "name" : "b", "at" : [ 50, 9 ]}),
                           100);
    test_hold(world, IDLE, 500);
    test_hold(world, DOWN, 50);
    cr_assert_not(stage_link(world)->frozen);
    cr_assert_lt(test_position(world).x, -29);
    HOLD_UNTIL(world, UP, stage_link(world)->frozen, 100);
    test_hold(world, IDLE, 500);
    cr_assert_float_eq(test_position(world).x, 7, 0.1, "the first by id takes the player");
    cr_assert_not(stage_link(world)->frozen);
}

Test(portals, other_bodies_pass_through_and_a_portal_without_a_partner_does_nothing) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "Portal", "name" : "lone", "at" : [ 5, 5 ]},
                         {"category" : "Portal", "name" : "a", "at" : [ 9, 9 ]},
                         {"category" : "Portal", "name" : "a", "at" : [ 30, 9 ]},
                         {"category" : "NPC", "at" : [ 9.2, 9 ]});
    test_hold(world, IDLE, 150);
    cr_assert_not(stage_link(world)->frozen);
    assert_at(stage_position(world, 0), 5, 5);
    assert_at(stage_position(world, 4), 9.2, 9);
}

Test(portals, a_frozen_link_neither_swings_nor_talks) {
    World *world = entered(PAIR "," JSON({"category" : "NPC", "at" : [ 7.3, 5 ]}), 100);
    test_hold(world, ATTACK, 1);
    cr_assert_not(entity_is_present(test_player(world)->sword));
    cr_assert_eq(link_listener(world, test_player(world), FACING_RIGHT, &world->physics.nearby),
                 NULL);
    stage_link(world)->frozen = false;
    cr_assert_eq(link_listener(world, test_player(world), FACING_RIGHT, &world->physics.nearby),
                 stage_entity(world, 3));
}

Test(portals, the_iris_is_shut_just_as_the_player_is_carried) {
    World *world = entered(PAIR, 100);
    cr_assert_gt(portal_iris(world, test_player(world)), 0.98);
    test_hold(world, IDLE, 100);
    cr_assert_lt(portal_iris(world, test_player(world)), 0.02);
    test_hold(world, IDLE, 100);
    assert_near(portal_iris(world, test_player(world)), 1);
}

Test(portals,
     a_portal_whose_condition_fails_while_it_holds_the_player_goes_once_the_player_has_thawed) {
    World *world = STAGE({"category" : "Link", "at" : [ 7, 5 ]},
                         {"category" : "Switch", "at" : [ 7, 5 ], "do" : {"give" : "used"}},
                         {"category" : "Portal", "name" : "a", "at" : [ 7, 5 ], "when" : "!used"},
                         {"category" : "Portal", "name" : "a", "at" : [ 30, 9 ]});
    test_hold(world, IDLE, 201);
    assert_at(test_position(world), 30, 9);
    cr_assert_not(stage_link(world)->frozen);
    cr_assert_not(entity_is_present(stage_entity(world, 2)));
}

Test(portals, no_portal_takes_the_player_in_the_step_that_the_player_falls) {
    World *world = stage_at_rate(PAIR, 100);
    world->outcome = OUTCOME_LOST;
    PORTAL_KIND.on_contact(world, stage_entity(world, 1), stage_entity(world, 0), CONTACT_BEGIN);
    cr_assert_not(stage_link(world)->frozen);
}
