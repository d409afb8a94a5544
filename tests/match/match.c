// A match with scripted seats, and no terminal, screen or app.
#include "arpg/game/party.h"
#include "arpg/io/save.h"
#include "arpg/match/saving.h"
#include "arpg/match/ticking.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct Script {
    SeatHooks hooks;
    Command command;
    bool is_in_a_menu;
    int ticks_seen;
} Script;

static Match match;
static double now;

static bool is_ready(const SeatHooks *hooks) {
    return !((const Script *)hooks)->is_in_a_menu;
}

static bool give_command(SeatHooks *hooks, double time, Command *command) {
    (void)time;
    *command = ((Script *)hooks)->command;
    return is_ready(hooks);
}

static void after_tick(SeatHooks *hooks, const TickReport *report) {
    cr_assert_eq(report->problems.errors, 0);
    ((Script *)hooks)->ticks_seen++;
}

static void sit(Script *script, int player, Command command) {
    *script = (Script){.hooks = {player, is_ready, give_command, .after_tick = after_tick},
                       .command = command};
    match_add_seat(&match, &script->hooks);
}

// Returns how many ticks ran in that many hundredths of a second.
static int pass(int hundredths) {
    int ticks = 0;
    for (int i = 0; i < hundredths; i++) {
        now += 0.01;
        match_drop_missed_time(&match, now, now + 0.005);
        while (match_run_due_tick(&match, now + 0.005))
            ticks++;
    }
    return ticks;
}

static void set_up(void) {
    match_start(&match, test_run(JSON({
        "arpg" : 2,
        "scene" : {"rect" : {"x" : 0, "y" : 0, "width" : 60, "height" : 40}},
        "objects" : [ {"category" : "Link", "at" : [ 20, 20 ]} ]
    })),
                false);
}

static void tear_down(void) {
    match_free(&match);
}

SUITE_WITH(match, .init = set_up, .fini = tear_down);

static Vec position(int player) {
    return player_position(world_player(match_world(&match), player));
}

Test(match, time_passes_only_for_a_seat_that_is_ready_and_is_never_made_up_afterwards) {
    Script alone;
    cr_assert_eq(pass(50), 0);
    sit(&alone, 0, (Command){.dx = 1});
    cr_assert_eq(pass(100), 100);
    alone.is_in_a_menu = true;
    cr_assert_eq(pass(20), 0);
    alone.is_in_a_menu = false;
    cr_assert_eq(pass(10), 10);
    cr_assert(alone.ticks_seen == 110 && position(0).x > 24);
}

Test(match, the_clock_can_be_slowed_and_frozen_and_a_lone_seat_can_step_it) {
    Script alone;
    sit(&alone, 0, (Command){0});
    match.clock.percent = 50;
    cr_assert_eq(pass(100), 50);
    match.clock.slowdown = 1;
    cr_assert_eq(pass(80), 10);
    match.clock.frozen = true;
    cr_assert_eq(pass(100), 0);
    match_tick_now(&match, now);
    cr_assert_eq(match_world(&match)->tick, 61);
}

Test(match, one_players_menu_does_not_stop_anothers_time_and_nobody_can_step_it) {
    Script first, second;
    sit(&first, 0, (Command){.dx = 1});
    sit(&second, 1, (Command){.dy = 1});
    first.is_in_a_menu = true;
    cr_assert_eq(pass(100), 100);
    cr_assert(position(0).x == 20 && position(1).y > 23 && first.ticks_seen == 100);
    match_tick_now(&match, now);
    second.is_in_a_menu = true;
    cr_assert(pass(100) == 0 && match_world(&match)->tick == 100);
}

Test(match, a_seat_with_no_player_neither_moves_anybody_nor_keeps_a_paused_game_running) {
    Script player, onlooker;
    sit(&player, 0, (Command){0});
    sit(&onlooker, NO_PLAYER, (Command){.dx = 1});
    cr_assert(pass(30) == 30 && onlooker.ticks_seen == 30 && position(0).x == 20);
    player.is_in_a_menu = true;
    cr_assert_eq(pass(30), 0);
}

Test(match, players_come_and_go_with_their_seats_and_the_recording_and_the_save_have_it_all) {
    Script first, second;
    Problems problems = {0};
    save_slot_open(&match.slot, scratch_path("saves"), "field");
    save_slot_claim(&match.slot);
    sit(&first, 0, (Command){.dx = 1});
    pass(20);
    sit(&second, 2, (Command){.dy = -1});
    pass(50);
    match_remove_seat(&match, &first.hooks);
    const World *world = match_world(&match);
    pass(290);
    cr_assert(player_is_standing(world_peek_player(world, 0)));
    pass(20);
    cr_assert_eq(party_first(world)->number, 2);

    World *replayed = world_new(world->level, world->tick_rate, match.run->seed);
    cr_assert(recording_replay(&match.recording, replayed, world->tick, NULL));
    cr_assert_eq(state_hash(replayed), state_hash(world));
    world_free(replayed);
    cr_assert(match_store(&match, &problems));
    Run *saved = save_read_file(match.slot.path.data, &problems);
    cr_assert_eq(state_hash(saved->world), state_hash(world));
    run_free(saved);
}
