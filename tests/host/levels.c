// The levels that an operator offers.
#include "arpg/host/levels.h"

#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/party.h"
#include "arpg/host/audit.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "net/logins.h"
#include "support/command.h"

static void tear_down(void) {
    desk_close();
    local_close();
}

SUITE_WITH(host_levels, .init = desk_open, .fini = tear_down);

static void offer_walk(int steps) {
    scratch_write(
        "host/levels/walk.json",
        scratch_format("{\"arpg\": 2, \"objects\": [{\"category\": \"Link\", \"at\": [5, 5]},"
                       "{\"category\": \"Zone\", \"at\": [%d, 5], \"do\": {\"win\": true}}]}",
                       5 + steps));
}

Test(host_levels, a_game_under_way_finishes_on_the_level_and_in_the_season_that_it_began_with) {
    offer_walk(3);
    hosted_log_in("Ann", "saves");
    play_screen_start(&desk.app, "host:walk", true);
    desk_type("w");
    desk_wait_ticks(1);
    hosted_leave();
    offer_walk(30);
    hosted_log_in("Bob", "bob");
    cr_assert(games_start(&desk.app, "host:walk", true, &desk.problems));
    hosted_log_in("Ann", "saves");
    play_screen_resume(&desk.app, NULL, "host:walk");
    cr_assert(desk_shows("The level has changed"));
    desk_type("\rD");
    desk_wait_ticks(600);
    const char *boards = hosted_boards();
    assert_contains(boards, "\"board\": \"quest:walk\"");
    assert_contains(boards, "\"season\": 1");
    assert_contains(boards, "\"verified\": true");
}

static void choose_the_first_level(void) {
    host_levels_screen_push(&desk.app);
    desk_type("\r");
}

static void save_a_walk(void) {
    offer_walk(3);
    hosted_log_in("Ann", "saves");
    choose_the_first_level();
    desk_type("w");
    desk_wait_ticks(1);
    hosted_leave();
}

Test(host_levels, a_saved_game_of_a_level_is_offered_until_it_is_won) {
    save_a_walk();
    choose_the_first_level();
    cr_assert(desk_shows("Go on with the saved game"));
    desk_type("\r");
    cr_assert_not(desk_shows("has changed"));
    desk_type("\rD");
    desk_wait_ticks(600);
    cr_assert_eq(desk_world()->outcome, OUTCOME_WON);
    hosted_leave();
    choose_the_first_level();
    cr_assert(desk_world()->tick == 0 && match_is_ranked(&desk.app.match));
}

Test(host_levels, the_title_keeps_above_a_long_menu) {
    save_a_walk();
    cr_assert(desk_shows("Saved games") && desk_shows("This host's levels"));
    cr_assert(desk_shows(BUILTIN_QUEST_TITLE ", a quest for the terminal"));
}

static void paint_the_iris(const Run *run, Buffer *picture) {
    buffer_add_text(picture,
                    portal_iris(run->world, party_first(run->world)) < 1 ? "dark" : "open");
}

Test(host_levels, no_still_is_taken_on_the_way_through_a_portal) {
    scratch_write("host/levels/walk.json",
                  "{\"arpg\": 3, \"objects\": [{\"category\": \"Link\", \"at\": [5, 5]},"
                  "{\"category\": \"Portal\", \"at\": [7, 5], \"to\": [20, 5]},"
                  "{\"category\": \"Zone\", \"at\": [23, 5], \"do\": {\"win\": true}}]}");
    hosted_log_in("Ann", "saves");
    choose_the_first_level();
    for (int i = 0; i < 20 && desk_world()->outcome != OUTCOME_WON; i++) {
        desk_type("D");
        desk_wait_ticks(50);
    }
    desk_wait_ticks(600);
    assert_contains(hosted_boards(), "\"verified\": true");
    sqlite3_close(hosted_outsider("DELETE FROM stills"));
    Buffer stills = {0};
    cr_assert(
        audit_find_stills((Scores){.folder = scratch_path("host")}, 1, paint_the_iris, &stills));
    cr_assert_eq(stills.size, STILLS_A_RUN * sizeof "open");
    for (size_t at = 0; at < stills.size; at += sizeof "open")
        cr_assert_str_eq(stills.data + at, "open");
    buffer_free(&stills);
}

Test(host_levels, a_level_that_is_refused_is_left_out_and_logged_once) {
    offer_walk(3);
    scratch_write("host/levels/bad.json", "{\"arpg\": 2,\n\"objects\": 3}");
    hosted_log_in("Ann", "saves");
    for (int i = 0; i < 2; i++) {
        host_levels_screen_push(&desk.app);
        cr_assert(desk_shows("walk") && !desk_shows("bad"));
    }
    cr_assert_eq(hosted_count(scratch_read(scratch_path("host/log"))->data, "bad.json:2:"), 1);
    together_screen_push(&desk.app);
    cr_assert(desk_shows("Start a party in walk") && !desk_shows("in bad"));
}

// Ann is in the party already.
static void assert_a_watched_party_wins_and_is_ranked(void) {
    local_join(1);
    guest_watch(&local.guests[2], "Bob");
    local.guests[0].command.dx = 1;
    local_pass(300);
    cr_assert_eq(match_world(&local.guests[2].match)->outcome, OUTCOME_WON);
    const char *boards = ARPG("scores", "--host-dir", "host").output;
    assert_contains(boards, "quest:walk, 2 players\n  1. Ann, Bob");
    assert_lacks(boards, "verifying");
}

Test(host_levels, a_party_on_a_hosts_level_is_watched_and_ranked_on_its_board) {
    offer_walk(3);
    local_found(host_levels_open(scratch_path("host"), &(LevelName){"walk"}, 0, &desk.problems));
    local_join(0);
    assert_a_watched_party_wins_and_is_ranked();
}

// The player starts in one file, and walks to a goal in the other.
static void offer_walk_of_parts(int steps) {
    scratch_write("host/levels/walk.json",
                  "{\"arpg\": 3, \"objects\": [{\"category\": \"Link\", \"at\": [5, 5]}],"
                  " \"parts\": [{\"file\": \"goal.json\", \"at\": [0, 0]}]}");
    scratch_write("host/levels/goal.json",
                  scratch_format("{\"arpg\": 3, \"objects\": [{\"category\": \"Zone\","
                                 " \"at\": [%d, 5], \"do\": {\"win\": true}}]}",
                                 5 + steps));
}

Test(host_levels, a_part_beside_its_level_is_neither_listed_nor_logged) {
    offer_walk_of_parts(3);
    HostLevelArray levels = host_levels_list(scratch_path("host"));
    cr_assert(levels.count == 1 && strcmp(levels.items[0].name.text, "walk") == 0);
    cr_assert_not(file_exists(scratch_path("host/log")));
    array_free(&levels);
}

Test(host_levels, a_party_finishes_a_level_of_parts_though_a_part_is_edited_meanwhile) {
    const LevelName walk = {"walk"};
    offer_walk_of_parts(3);
    const uint64_t version = host_levels_version(scratch_path("host"), &walk);
    local_found(host_levels_open(scratch_path("host"), &walk, 0, &desk.problems));
    local_join(0);
    offer_walk_of_parts(300);
    cr_assert_neq(host_levels_version(scratch_path("host"), &walk), version);
    assert_a_watched_party_wins_and_is_ranked();
}
