// Playing with the mouse.
#include "app/desk.h"
#include "arpg/game/state.h"

SUITE_WITH(mouse, .init = desk_open, .fini = desk_close);

// The way from the west room to the east one is by a doorway one tile wide, at the top.
static void play_rooms(bool has_fog, const char *objects) {
    desk_play(scratch_format(
        "{\"arpg\": 3, \"fog\": %s, \"legend\": {\".\": \"floor\", \"#\": {\"wall\": \"wall\"}},"
        "\"terrain\": [{\"rows\": [\"###################\", \"#........#........#\","
        "\"#.................#\", \"#........#........#\", \"#........#........#\","
        "\"#........#........#\", \"#........#........#\", \"###################\"]}],"
        "\"objects\": [{\"category\": \"Link\", \"at\": [5.5, 5.5], \"health\": 9, \"arrows\": "
        "\"arrow\"},"
        "{\"category\": \"Zone\", \"at\": [5.5, 5.5], \"do\": {\"give\": \"arrow*9\"}}%s%s]}",
        has_fog ? "true" : "false", *objects ? ", " : "", objects));
    desk_wait_ticks(2);
}

static void wait_until_done(void) {
    for (int ticks = 0; desk.app.seat.order.kind; ticks += 10) {
        cr_assert_lt(ticks, 1500);
        desk_wait_ticks(10);
    }
    desk_wait_ticks(30);
}

static const Entity *first_of(Groups groups) {
    ARRAY_EACH (const Entity, entity, &desk_world()->entities)
        if (entity_is_in(entity, groups))
            return entity;
    return NULL;
}

static double distance_from(Vec place) {
    return vec_distance(test_position(desk_world()), place);
}

static void walk_to(Vec place) {
    desk_click(KEY_MOUSE_LEFT, place);
    wait_until_done();
}

Test(mouse, a_click_walks_round_walls_at_any_tick_rate) {
    static const int RATES[] = {20, 100, 1000};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        desk.options.tick_rate = RATES[i];
        play_rooms(false, "");
        walk_to((Vec){13.25, 5.5});
        cr_expect_lt(distance_from((Vec){13.25, 5.5}), 0.35, "%d", RATES[i]);
    }
}

Test(mouse, in_fog_a_walk_uses_only_ways_that_have_been_seen) {
    play_rooms(true, "");
    walk_to((Vec){11.25, 5.5});
    cr_assert_lt(distance_from((Vec){8.5, 5.5}), 0.4);
    walk_to((Vec){10.75, 2.5});
    walk_to((Vec){5.25, 5.5});
    walk_to((Vec){11.25, 5.5});
    cr_assert_lt(distance_from((Vec){11.25, 5.5}), 0.35);
}

Test(mouse, a_click_on_what_cannot_be_reached_walks_as_near_as_it_can_and_stops) {
    play_rooms(false, JSON({"category" : "Door", "at" : [ 9.5, 2.5 ], "when" : "!arrow*99"}));
    desk_click(KEY_MOUSE_LEFT, (Vec){13.25, 5.5});
    wait_until_done();
    cr_assert_lt(distance_from((Vec){8.5, 5.5}), 0.4);
}

Test(mouse, a_walk_goes_round_a_portal_and_a_key_ends_it) {
    play_rooms(false, JSON({"category" : "Portal", "name" : "p", "at" : [ 3.5, 5.5 ]},
                           {"category" : "Portal", "name" : "p", "at" : [ 15.5, 5.5 ]}));
    desk_click(KEY_MOUSE_LEFT, (Vec){1.75, 5.5});
    wait_until_done();
    cr_assert_lt(distance_from((Vec){1.75, 5.5}), 0.3);
    desk_click(KEY_MOUSE_LEFT, (Vec){1.75, 1.5});
    desk_wait_ticks(20);
    desk_type(".");
    desk_wait_ticks(100);
    cr_assert_gt(test_position(desk_world()).y, 4);
}

Test(mouse, a_click_on_an_enemy_fights_it_and_the_recording_gives_the_same_game) {
    play_rooms(
        false,
        JSON(
            {"category" : "Soldier", "at" : [ 14.5, 5.5 ], "health" : 3, "sight" : 0, "roam" : 1}));
    desk_click(KEY_MOUSE_LEFT, entity_position(first_of(GROUP_ENEMY)));
    wait_until_done();
    cr_assert(first_of(GROUP_ENEMY)->destroyed);
    Buffer text = {0};
    recording_format_commands(&desk.app.match.recording.inputs, 0, &text);
    assert_contains(text.data, "attack aim:");
    World *again = world_new(desk_world()->level, DEFAULT_TICK_RATE, desk.app.match.run->seed);
    test_follow(again, text.data, desk_world()->tick);
    cr_assert_eq(state_hash(again), state_hash(desk_world()));
    world_free(again);
    buffer_free(&text);
}

Test(mouse, a_click_on_armour_swings_once_and_one_in_the_fog_finds_no_enemy) {
    play_rooms(true, JSON({
                   "category" : "Soldier",
                   "at" : [ 2.5, 2.5 ],
                   "armor" : true,
                   "speed" : 0,
                   "sleeper" : true
               },
                          {"category" : "Soldier", "at" : [ 14.5, 5.5 ], "sleeper" : true}));
    desk_click(KEY_MOUSE_LEFT, (Vec){14.5, 5.5});
    cr_assert_eq(desk.app.seat.order.kind, ORDER_WALK);
    desk_click(KEY_MOUSE_LEFT, (Vec){2.5, 2.5});
    wait_until_done();
    cr_assert_eq(desk_world()->sparks[0].kind, SPARK_PARRY);
    cr_assert_eq(desk_world()->sparks[1].kind, SPARK_NONE);
}

Test(mouse, a_click_cuts_a_bush_and_talks_to_an_npc) {
    play_rooms(false, JSON({"category" : "Bush", "at" : [ 2.5, 2.5 ], "cuttable" : true},
                           {"category" : "NPC", "at" : [ 14.5, 5.5 ], "dialog" : "Good evening."}));
    desk_click(KEY_MOUSE_LEFT, (Vec){2.5, 2.5});
    wait_until_done();
    cr_assert(first_of(GROUP_CUTTABLE)->destroyed);
    desk_click(KEY_MOUSE_LEFT, (Vec){14.5, 5.5});
    wait_until_done();
    cr_assert(desk_shows("Good evening."));
}

Test(mouse, the_right_button_shoots_at_the_pointer_and_buttons_can_be_rebound) {
    play_rooms(false,
               JSON({"category" : "Soldier", "at" : [ 2.5, 1.5 ], "sleeper" : true, "wake" : 0}));
    desk_click(KEY_MOUSE_RIGHT, (Vec){2.5, 1.5});
    desk_wait_ticks(50);
    cr_assert(first_of(GROUP_ENEMY)->destroyed);
    cr_assert_str_eq(desk_configure("[keys]\ngo = MouseRight\nattack = mouseleft\n"), "");
    desk_click(KEY_MOUSE_LEFT, (Vec){8, 5.5});
    desk_wait_ticks(5);
    cr_assert(entity_is_present(test_player(desk_world())->sword) &&
              distance_from((Vec){5.5, 5.5}) == 0);
    cr_assert_eq(test_player(desk_world())->entity->actor->facing, FACING_RIGHT);
}

Test(mouse, in_fog_a_click_finds_no_enemy_beyond_the_range_of_sight) {
    desk_play(JSON({
        "arpg" : 3,
        "fog" : true,
        "objects" : [
            {"category" : "Link", "at" : [ 10, 10 ]},
            {"category" : "Soldier", "at" : [ 29, 10 ], "sleeper" : true},
            {"category" : "Soldier", "at" : [ 10, 31 ], "sleeper" : true}
        ]
    }));
    const World *world = desk_world();
    IntArray *scratch = &desk.app.seat.order.scratch;
    cr_assert_not_null(order_target_at(world, test_player(world), (Vec){29, 10}, scratch));
    cr_assert_null(order_target_at(world, test_player(world), (Vec){10, 31}, scratch));
}
