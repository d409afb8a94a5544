// What keys do to a game.
#include "app/desk.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/state.h"

static const char CHASE[] = JSON({
    "objects" : [
        {"category" : "Link", "rect" : {"x" : 20, "y" : 10}},
        {"category" : "Soldier", "rect" : {"x" : 9.9375, "y" : 9.75}},
        {"category" : "Static", "rect" : {"x" : 24, "y" : 5, "width" : 1, "height" : 10}}
    ]
});

static const char DUEL[] = JSON({
    "arpg" : 1,
    "objects" : [
        {"category" : "Link", "at" : [ 10, 10 ], "health" : 1},
        {"category" : "Soldier", "at" : [ 14, 10 ], "damage" : 1}
    ]
});

SUITE_WITH(keys, .init = desk_open, .fini = desk_close);

static int64_t saved_tick(void) {
    Run *run = save_read_file(desk.app.match.slot.path.data, &desk.problems);
    cr_assert(run);
    const int64_t tick = run->world->tick;
    run_free(run);
    return tick;
}

static const Soldier *soldier(void) {
    return soldier_of(world_peek(desk_world(), 1));
}

Test(keys, a_shifted_direction_runs_until_the_wall) {
    desk_play(CHASE);
    desk_type("D");
    desk_wait_ticks(60);
    cr_assert(desk.app.seat.keys.running);
    desk_wait_ticks(40);
    cr_assert_not(desk.app.seat.keys.running);
    cr_assert_float_eq(test_position(desk_world()).x, 23.6, 1e-9);
}

Test(keys, stepping_back_and_on_again_gives_the_same_state) {
    desk_play(CHASE);
    desk_type("\td");
    desk_wait_ticks(250);
    const uint64_t hash = state_hash(desk_world());
    desk_type("{[");
    cr_assert_eq(desk_world()->tick, 149);
    desk_type("]}");
    cr_assert_eq(state_hash(desk_world()), hash);
}

Test(keys, looking_at_the_past_loses_no_play_but_going_on_from_it_does) {
    desk_play(CHASE);
    desk_type("\td");
    desk_wait_ticks(300);
    desk_type("{{");
    seat_store(&desk.app.seat);
    cr_assert_eq(saved_tick(), 300);
    cr_assert_eq(desk_world()->tick, 100);
    desk_type("f");
    desk_wait_ticks(10);
    seat_store(&desk.app.seat);
    cr_assert_eq(saved_tick(), 110);
}

Test(keys, a_level_that_is_only_opened_keeps_its_save) {
    desk_play(CHASE);
    desk_type("d");
    desk_wait_ticks(80);
    seat_store(&desk.app.seat);
    desk_play(CHASE);
    desk_wait_ticks(5);
    seat_store(&desk.app.seat);
    cr_assert_eq(saved_tick(), 80);
}

Test(keys, a_continued_level_says_that_its_file_has_changed) {
    const char *path = desk_play(CHASE);
    seat_store(&desk.app.seat);
    scratch_write("level.json", DUEL);
    desk_continue(path);
    assert_contains(desk.app.notice.text.data, "has changed");
    cr_assert(desk_shows("Paused"));
    cr_assert_eq(seat_player(&desk.app.seat)->hearts, 0);
}

Test(keys, a_second_game_leaves_the_recording_of_the_first) {
    desk.options.record = scratch_path("game.inputs");
    desk_play(CHASE);
    desk_type("a");
    desk_wait_ticks(30);
    seat_store(&desk.app.seat);
    desk_play(DUEL);
    seat_store(&desk.app.seat);
    assert_contains(scratch_read(desk.options.record)->data, "0 left\n");
}

Test(keys, run_until_stops_on_the_tick_of_the_next_change_or_contact) {
    desk_play(CHASE);
    desk_type("\tfR");
    desk_wait_ticks(1000);
    cr_assert_eq(desk_world()->tick, 1);
    cr_assert_eq(soldier()->state, SOLDIER_CHASING);
    desk_type("R");
    desk_wait_ticks(1000);
    cr_assert_eq(world_peek(desk_world(), 1)->body->contacts.count, 1);
    desk_type("[");
    cr_assert_eq(world_peek(desk_world(), 1)->body->contacts.count, 0);
}

Test(keys, a_dropped_block_turns_the_soldier_and_rewinding_makes_the_run_unmodified_again) {
    desk_play(CHASE);
    desk_type("\t");
    desk_wait_ticks(20);
    desk_type("_dddddd*_");
    cr_assert(match_is_tampered(&desk.app.match));
    double furthest = 0;
    for (int tick = 0; tick < 200; tick++) {
        desk_wait_ticks(1);
        furthest = real_max(furthest, fabs(soldier()->steering.waypoint.y - 10.75));
    }
    cr_assert_geq(furthest, 0.5);
    seat_store(&desk.app.seat);
    cr_assert_eq(saved_tick(), 220);

    desk_type("(f");
    desk_wait_ticks(50);
    cr_assert_not(match_is_tampered(&desk.app.match));
    cr_assert_eq(desk_world()->entities.count, desk_world()->level->entities.count);
}

Test(keys, leaving_a_search_puts_time_back_as_it_was) {
    desk_play(CHASE);
    desk_wait_ticks(5);
    desk_type("\tE");
    cr_assert(desk.app.match.clock.frozen);
    desk_type("E");
    cr_assert_not(desk.app.match.clock.frozen);
    desk_type("fEE");
    cr_assert(desk.app.match.clock.frozen);
}

Test(keys, a_swing_does_not_dismiss_the_players_fall_and_retry_brings_the_player_back) {
    desk_play(DUEL);
    desk_wait_ticks(1000);
    cr_assert(desk_shows("You have fallen"));
    desk_type(" \t");
    cr_assert(desk_shows("You have fallen") && desk.app.seat.view.pane_open);
    desk_type("e");
    cr_assert(match_is_running(&desk.app.match) && desk_world()->outcome == OUTCOME_PLAYING);
}
