// A host's screens: names, entries, the daily dungeon, ghosts and watching.
#include "app/app.h"
#include "app/games/games.h"
#include "app/hosted.h"
#include "app/loop.h"
#include "app/remote.h"
#include "arpg/game/actor.h"
#include "arpg/game/state.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"
#include "host/games.h"
#include "support/command.h"

#include <unistd.h>

// Bob plays beside the desk, with no screens.
static struct {
    Options options;
    App app;
} bob;

static void join(const char *name) {
    desk.options.host_dir = scratch_path("host");
    desk.options.name = (PlayerName){0};
    name_parse(name, &desk.options.name);
    desk.app.login = app_login(&desk.options, desk.options.save_dir);
}

static void set_up(void) {
    desk_open();
    join("Ann");
    bob.options = (Options){.config = scratch_write("bob.ini", ""),
                            .save_dir = scratch_path("bob"),
                            .host_dir = desk.options.host_dir,
                            .name = {"Bob"}};
    cr_assert(app_init(&bob.app, &bob.options, (Clock){0}, &desk.problems));
    frame_resize(&bob.app.frame, 80, 24);
    appearance_update(&bob.app);
}

static void tear_down(void) {
    app_free(&bob.app);
    desk_close();
}

SUITE_WITH(hosting, .init = set_up, .fini = tear_down);

static Recording walkthrough(void) {
    Recording recording;
    cr_assert(recording_read_file(&recording, WALKTHROUGH, &desk.problems));
    return recording;
}

static void follow(Seat *seat, const Recording *recording) {
    seat->command = input_log_at(&recording->inputs, seat_world(seat)->tick).of[0];
    seat_send_command(seat);
}

// Bob plays the walkthrough, if a game is open, or else stands still.
static void pass(int ticks, bool bob_plays) {
    Recording route = walkthrough();
    for (; ticks > 0; ticks--) {
        if (bob_plays)
            follow(&bob.app.seat, &route);
        desk_wait_ticks(1);
        bob.app.sharing.is_woken = true; // as the loop would find
        remote_send(&bob.app, clock_read(&desk.app.clock));
        screens_update(&desk.app, clock_read(&desk.app.clock));
    }
    recording_free(&route);
}

static void bob_starts(int ticks) {
    cr_assert(games_start(&bob.app, BUILTIN_QUEST, true, &desk.problems));
    pass(ticks, true);
}

// The last row of the title menu.
static void watch_bob(void) {
    desk_type("k\r");
    pass(20, false);
}

static int watchers(void) {
    return server_count(&bob.app.sharing.server, PEER_WATCHER);
}

static int64_t lag(void) {
    return match_world(&bob.app.match)->tick - desk_world()->tick;
}

static void assert_sees_what_bob_sees(void) {
    pass(100, false);
    cr_assert_eq(lag(), 0);
    cr_assert_eq(state_hash(desk_world()), state_hash(match_world(&bob.app.match)));
}

static const char *listed(void) {
    return ARPG("scores", "--host-dir", "host", "--json").output;
}

static void start_daily(App *app) {
    cr_assert(daily_games_open(app, &desk.problems) &&
              ranking_spend_try(&app->match, &desk.problems));
}

static void go_to_title(void) {
    games_end(&desk.app);
    screens_restart(&desk.app);
}

Test(hosting, a_first_visit_asks_for_a_name_until_it_is_free_and_a_second_does_not) {
    cr_assert(players_register(bob.app.login.folder, bob.app.login.save_folder, &bob.app.login.name,
                               &desk.problems));
    join("");
    pass(1, false);
    cr_assert(desk_shows("What is your name?"));
    desk_type("\r");
    cr_assert(desk_shows("needs a character"));
    desk_type("bob\r");
    cr_assert(desk_shows("somebody has that name"));
    desk_type("../Cy\r");
    cr_assert(desk_shows("New game") && !desk_shows("your name") && !desk.app.done);
    join("");
    cr_assert_str_eq(desk.app.login.name.text, "../Cy");
}

Test(hosting, giving_no_name_leaves) {
    join("");
    pass(1, false);
    desk_type("\033");
    cr_assert(desk.app.done);
}

Test(hosting, a_quest_is_entered_whole_across_its_saves_and_verified) {
    Recording route = walkthrough();
    desk_type("\r");
    while (desk_world()->tick < route.inputs.end) {
        follow(&desk.app.seat, &route);
        if (desk_world()->tick % 15000 == 0) {
            seat_store(&desk.app.seat);
            go_to_title();
            desk_type("\r\r");
        }
    }
    recording_free(&route);
    desk_wait_ticks(600);
    desk_type("jjjjjjjjj");
    cr_assert(desk_shows("Ann is number 1 on the quest board."));
    cr_assert_eq(hosted_count(hosted_boards(), "\"verified\": true"), 1);
}

Test(hosting, a_rewound_quest_is_practice_even_after_a_save) {
    desk_type("\r\t");
    desk_wait_ticks(50);
    desk_type("[j\rfd");
    desk_wait_ticks(50);
    seat_store(&desk.app.seat);
    go_to_title();
    desk_type("\r");
    cr_assert_eq(desk.app.match.recording.practice, PRACTICE_REWOUND);
}

Test(hosting, a_resumed_quest_is_recorded_from_its_start) {
    bob_starts(250);
    seat_store(&bob.app.seat);
    bob.options.record = scratch_path("rest");
    bob.app.launch.has_recorded = false;
    cr_assert(games_continue(&bob.app, NULL, &desk.problems));
    pass(300, true);
    seat_store(&bob.app.seat);
    const char *states =
        ARPG("simulate", "builtin:quest", "--inputs", "rest", "--ticks", "550", "--every", "999")
            .output;
    cr_assert(strncmp(states, "{\"tick\":0,", 10) == 0, "%s", states);
    assert_contains(states, scratch_format("%016llx", (unsigned long long)state_hash(
                                                          match_world(&bob.app.match))));
}

Test(hosting, the_first_try_at_the_daily_is_ranked_across_a_save_and_the_next_is_practice) {
    desk_type("jjj\r");
    cr_assert(desk_shows("Start the ranked try"));
    desk_type("\r");
    start_daily(&bob.app);
    cr_assert_eq(run_level_hash(desk.app.match.run), run_level_hash(bob.app.match.run));
    go_to_title();
    desk_type("\r\r");
    hosted_die();
    cr_assert(desk_shows("Ann is number 1 on the daily board.") && !desk_shows("seed"));
    go_to_title();
    desk_type("jjj\r");
    cr_assert(desk_shows("Start again, as practice") && !desk_shows("Go on"));
    desk_type("\r");
    cr_assert(desk_shows("practice"));
    hosted_die();
    cr_assert(desk_shows("was not the first try"));
    assert_contains(listed(), "\"board\": \"daily\"");
    assert_contains(listed(), "\"verified\": true}\n]");
    assert_lacks(listed(), "},");
}

Test(hosting, an_entry_can_be_watched_or_raced_and_the_race_leaves_the_players_quest_alone) {
    cr_assert_eq(ARPG("scores", "--host-dir", "host", "--name", "Bob", "--add", WALKTHROUGH).status,
                 0);
    desk_type("jjjj\rjj");
    cr_assert(desk_shows("1. Bob"));
    desk_type("\r\r");
    cr_assert(desk_shows("replay 0:00"));
    desk_wait_ticks(160);
    const Vec bobs = test_position(desk_world());
    go_to_title();
    desk_type("jjjj\rjj\rj\r");
    desk_wait_ticks(160);
    cr_assert(desk_shows("racing Bob") && desk_shows("&"));
    cr_assert(vec_distance(desk.app.seat.view.ghost, bobs) == 0 &&
              vec_distance(test_position(desk_world()), bobs) > 1);
    desk_type("d\t");
    desk_wait_ticks(300);
    match_seek(&desk.app.match, 160);
    screens_draw(&desk.app);
    cr_assert_eq(vec_distance(desk.app.seat.view.ghost, bobs), 0);
    seat_store(&desk.app.seat);
    cr_assert_not(games_is_saved(&desk.app, BUILTIN_QUEST));
}

Test(hosting, a_watcher_joins_late_keeps_up_and_has_the_same_world) {
    bob_starts(3500);
    cr_assert(desk_shows("Watch Bob: The Morning Bell, "));
    watch_bob();
    cr_assert(desk_shows("watching Bob, live"));
    for (int i = 0; i < 150; i++) {
        cr_assert(lag() >= 0 && lag() < 60, "%d ticks", (int)lag());
        pass(13, true);
    }
    cr_assert_eq(watchers(), 1);
    assert_sees_what_bob_sees();
    go_to_title();
    pass(100, true);
    cr_assert_eq(watchers(), 0);
}

Test(hosting, a_watcher_rewinds_to_before_the_player_came_and_catches_up) {
    bob_starts(3500);
    watch_bob();
    pass(100, true);
    desk_type("(");
    pass(300, true);
    cr_assert(lag() > 1000 && desk_shows("0:10 behind"));
    desk_type("e");
    cr_assert_lt(lag(), 60);
    desk_type("p");
    pass(3000, true);
    desk_type("p");
    pass(1, true);
    cr_assert_lt(lag(), 60);
    assert_sees_what_bob_sees();
}

Test(hosting, one_change_by_hand_sends_one_snapshot) {
    bob_starts(200);
    watch_bob();
    match_mark_tampered(&bob.app.match);
    pass(100, false);
    const double sent_at = bob.app.sharing.server.peers.items[0]->snapshot_at;
    pass(100, true);
    cr_assert_eq(bob.app.sharing.server.peers.items[0]->snapshot_at, sent_at);
    assert_sees_what_bob_sees();
}

Test(hosting, a_daily_that_was_changed_by_hand_is_still_that_days_after_a_save) {
    start_daily(&bob.app);
    const Day day = bob.app.match.recording.daily;
    match_mark_tampered(&bob.app.match);
    seat_store(&bob.app.seat);
    cr_assert(games_continue(&bob.app, "builtin:daily", &desk.problems));
    cr_assert_str_eq(bob.app.match.recording.daily.text, day.text);
}

Test(hosting, a_watcher_follows_a_rewind_a_change_by_hand_and_a_new_login) {
    bob_starts(200);
    watch_bob();
    seat_set_pane(&bob.app.seat, true);
    pass(300, true);
    match_seek(&bob.app.match, 300);
    match_step(&bob.app.match, &(Commands){{{.dx = -1}}});
    assert_sees_what_bob_sees();
    actor_teleport(match_world(&bob.app.match), seat_player(&bob.app.seat)->entity, (Vec){20, 20});
    match_mark_tampered(&bob.app.match);
    assert_sees_what_bob_sees();
    games_end(&bob.app);
    pass(100, false);
    cr_assert(desk_shows("Bob is not playing now.") && desk_shows("Bob, ended"));
    bob_starts(100);
    assert_sees_what_bob_sees();
}

Test(hosting, a_watchers_pane_shows_only_the_map_of_a_dungeon_while_that_is_ranked) {
    cr_assert(games_start(&bob.app, BUILTIN_DUNGEON, true, &desk.problems));
    pass(100, true);
    watch_bob();
    desk_type("\t0");
    cr_assert(desk_shows("only the player's map") && !desk_shows("units across"));
    match_mark_practice(&bob.app.match, PRACTICE_LOOKED);
    pass(100, true);
    cr_assert(desk_shows("units across"));
}

Test(hosting, a_player_can_forbid_watching_at_any_time) {
    bob_starts(200);
    watch_bob();
    cr_assert(config_set(&bob.app.config, SETTING_WATCHERS, SWITCH_OFF, &desk.problems));
    pass(300, true);
    cr_assert(lag() > 250 && desk_shows("Bob cannot be watched."));
    go_to_title();
    pass(1, false);
    cr_assert(desk_shows("(private)") && !desk_shows("Watch Bob"));
    watch_bob();
    cr_assert(!desk.app.match.run && desk_shows("Bob cannot be watched"));
}

Test(hosting, nobody_sees_the_daily_before_the_players_own_ranked_try_is_over) {
    bob_starts(200);
    watch_bob();
    start_daily(&bob.app);
    pass(300, true);
    cr_assert(!desk_world()->level->one_life && desk_shows("own ranked try"));
    Recording recording = games_lost_daily(bob.app.match.run->seed);
    cr_assert_eq(
        ARPG("scores", "--host-dir", "host", "--name", "Cy", "--add", games_write("run", recording))
            .status,
        0);
    for (int tries = 0; tries < 3; tries++) {
        go_to_title();
        pass(1, false);
        cr_assert(desk_shows("Watch Bob: Daily, on floor "));
        players_screen_push(&desk.app);
        desk_type("\r");
        pass(20, false);
        cr_assert_eq(desk.app.match.run != NULL, tries == 2);
        go_to_title();
        scores_screen_push(&desk.app);
        desk_type("\r\rjj\r\r");
        cr_assert_eq(desk.app.match.run != NULL, tries == 2);
        if (tries)
            cr_assert(daily_games_practise(&desk.app, daily_today(), &desk.problems));
        else
            start_daily(&desk.app);
    }
}

Test(hosting, a_watcher_whose_copy_differs_or_whose_stream_is_damaged_starts_afresh) {
    bob_starts(200);
    watch_bob();
    desk_world()->random.state++;
    pass(500, true);
    cr_assert_eq(desk.app.client.resyncs, 1);
    assert_sees_what_bob_sees();
    cr_assert_eq(write(bob.app.sharing.server.peers.items[0]->channel.file, "\1\0\0\0z", 5), 5);
    pass(100, true);
    assert_sees_what_bob_sees();
}

Test(hosting, the_governor_keeps_a_busy_process_to_a_tenth_of_a_core_and_a_light_one_awake) {
    const double step = 0.005;
    Governor governor = {0};
    double used = 0;
    for (int looks = 1; looks <= 500; looks++)
        cr_assert_eq(governor_delay(&governor, used += step, 0.1 * looks), 0);
    const double before = used;
    double now = 50;
    while (now < 55) {
        used += step;
        now += step + governor_delay(&governor, used, now + step);
    }
    cr_assert(used - before < 0.5 && used - before > 0.4, "%g", used - before);
}
