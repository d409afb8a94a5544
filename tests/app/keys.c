// What keys do to a game, with no terminal and no clock.
#include "arpg/app/app.h"
#include "arpg/game/state.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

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

static Options options;
static App app;
static Problems problems;
static double now;

static void set_up(void) {
    options = (Options){.config = scratch_write("arpg.ini", ""), .save_dir = scratch_path("saves")};
    cr_assert(app_init(&app, &options, &problems));
    frame_resize(&app.frame, 80, 24);
    app_apply_settings(&app);
}

static void tear_down(void) {
    problems_free(&problems);
    app_free(&app);
}

SUITE_WITH(keys, .init = set_up, .fini = tear_down);

static const char *play(const char *json) {
    const char *path = scratch_write("level.json", json);
    cr_assert(app_new_game(&app, path, false, &problems));
    app_draw(&app);
    return path;
}

static void type(const char *keys) {
    for (; *keys; keys++) {
        const Key key = *keys == '\t' ? KEY_NAMED_TAB : (Key)*keys;
        const KeyEvent event = {.key = key, .physical = key};
        if (app.mode == MODE_PLAY)
            play_key(&app, &event, now);
        else
            menu_key(&app, &event);
        debug_animate(&app, now);
        app_draw(&app);
    }
}

static void wait_ticks(int ticks) {
    for (; ticks > 0 && play_is_running(&app); ticks--) {
        now += 0.01;
        play_tick(&app, now);
    }
}

static int64_t saved_tick(void) {
    Run *run = save_read_file(app.session.slot.path.data, &problems);
    cr_assert(run);
    const int64_t tick = run->world->tick;
    run_free(run);
    return tick;
}

static const Soldier *soldier(void) {
    return world_peek(app_world(&app), 1)->actor->soldier;
}

Test(keys, a_shifted_direction_runs_until_the_wall) {
    play(CHASE);
    type("D");
    wait_ticks(60);
    cr_assert(app.held_keys.running);
    wait_ticks(40);
    cr_assert_not(app.held_keys.running);
    cr_assert_float_eq(world_link_position(app_world(&app)).x, 23.6, 1e-9);
}

Test(keys, stepping_back_and_on_again_gives_the_same_state) {
    play(CHASE);
    type("\td");
    wait_ticks(250);
    const uint64_t hash = state_hash(app_world(&app));
    type("{[");
    cr_assert_eq(app_world(&app)->tick, 149);
    type("]}");
    cr_assert_eq(state_hash(app_world(&app)), hash);
}

Test(keys, looking_at_the_past_loses_no_play_but_going_on_from_it_does) {
    play(CHASE);
    type("\td");
    wait_ticks(300);
    type("{{");
    app_store(&app);
    cr_assert_eq(saved_tick(), 300);
    cr_assert_eq(app_world(&app)->tick, 100);
    type("f");
    wait_ticks(10);
    app_store(&app);
    cr_assert_eq(saved_tick(), 110);
}

Test(keys, a_level_that_is_only_opened_keeps_its_save) {
    play(CHASE);
    type("d");
    wait_ticks(80);
    app_store(&app);
    play(CHASE);
    wait_ticks(5);
    app_store(&app);
    cr_assert_eq(saved_tick(), 80);
}

Test(keys, a_continued_level_says_that_its_file_has_changed) {
    const char *path = play(CHASE);
    app_store(&app);
    scratch_write("level.json", DUEL);
    cr_assert(app_continue_game(&app, path, &problems));
    assert_contains(app.notice.data, "has changed");
    cr_assert_eq(app.mode, MODE_PAUSE);
    cr_assert_eq(app_world(&app)->hearts, 0);
}

Test(keys, a_second_game_leaves_the_recording_of_the_first) {
    options.record = scratch_path("game.inputs");
    play(CHASE);
    type("a");
    wait_ticks(30);
    app_store(&app);
    play(DUEL);
    app_store(&app);
    assert_contains(scratch_read(options.record)->data, "0 left\n");
}

Test(keys, run_until_stops_on_the_tick_of_the_next_change_or_contact) {
    play(CHASE);
    type("\tfR");
    wait_ticks(1000);
    cr_assert_eq(app_world(&app)->tick, 1);
    cr_assert_eq(soldier()->state, SOLDIER_CHASING);
    type("R");
    wait_ticks(1000);
    cr_assert_eq(world_peek(app_world(&app), 1)->actor->contacts.count, 1);
    type("[");
    cr_assert_eq(world_peek(app_world(&app), 1)->actor->contacts.count, 0);
}

Test(keys, a_dropped_block_turns_the_soldier_and_rewinding_makes_the_run_honest_again) {
    play(CHASE);
    type("\t");
    wait_ticks(20);
    type("vddd*v");
    cr_assert(session_is_tampered(&app.session));
    double furthest = 0;
    for (int tick = 0; tick < 200; tick++) {
        wait_ticks(1);
        furthest = real_max(furthest, fabs(soldier()->target.y - 10.75));
    }
    cr_assert_geq(furthest, 0.5);
    app_store(&app);
    cr_assert_eq(saved_tick(), 20);

    type("(f");
    wait_ticks(50);
    cr_assert_not(session_is_tampered(&app.session));
    cr_assert_eq(app_world(&app)->bodies.count, app_world(&app)->level->bodies.count);
}

Test(keys, leaving_a_search_puts_time_back_as_it_was) {
    play(CHASE);
    wait_ticks(5);
    type("\tE");
    cr_assert(app.time.frozen);
    type("E");
    cr_assert_not(app.time.frozen);
    type("fEE");
    cr_assert(app.time.frozen);
}

Test(keys, a_swing_does_not_dismiss_his_fall_and_retry_brings_him_back) {
    play(DUEL);
    wait_ticks(1000);
    cr_assert_eq(app.mode, MODE_LOST);
    type(" \t");
    cr_assert(app.mode == MODE_LOST && app.view.pane_open);
    type("e");
    cr_assert(app.mode == MODE_PLAY && app_world(&app)->outcome == OUTCOME_PLAYING);
}
