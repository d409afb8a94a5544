// No result is lost: not to a busy or damaged database, and not to an upgrade.
#include "app/games/games.h"
#include "app/hosted.h"
#include "app/site/still.h"
#include "arpg/host/name.h"
#include "arpg/host/scores.h"
#include "arpg/io/builtin.h"
#include "host/games.h"
#include "support/calendar.h"
#include "support/command.h"
#include "support/disk.h"

#include <unistd.h>

SUITE_WITH(results, .init = hosted_open, .fini = desk_close);

Test(results, a_login_that_verifies_by_turns_keeps_the_same_stills_as_one_replay_gives) {
    const Scores scores = login_scores(&desk.app.login);
    Buffer kept = {0};
    Buffer taken = {0};
    desk_type("\r");
    hosted_follow(WALKTHROUGH, MAX_TICK);
    hosted_boards();
    cr_assert(leaders_read_stills(scores, 1, &kept));
    sqlite3_close(hosted_outsider("DELETE FROM stills"));
    cr_assert(audit_find_stills(scores, 1, still_paint, &taken));
    cr_assert(kept.size == taken.size && memcmp(kept.data, taken.data, kept.size) == 0);
    cr_assert_str_neq(kept.data, kept.data + strlen(kept.data) + 1);
    buffer_free(&kept);
    buffer_free(&taken);
}

Test(results, an_outside_reader_keeps_no_result_out) {
    sqlite3 *reader = hosted_outsider("BEGIN; SELECT * FROM entries");
    hosted_start_dungeon();
    hosted_die();
    cr_assert(desk_shows("Ann is number 1"));
    sqlite3_close(reader);
}

// A game that waited for the lock would never get it, since this process holds it.
Test(results, while_the_database_is_locked_all_play_on_and_results_are_entered_afterwards) {
    calendar_set("2027-03-01 12:00:00");
    sqlite3 *writer = hosted_outsider("BEGIN EXCLUSIVE");
    hosted_log_in("", "newcomer");
    screens_update(&desk.app, 0);
    desk_type("Eve\r");
    hosted_start_daily();
    hosted_die();
    cr_assert(desk_shows("will be entered later"));
    hosted_leave();
    calendar_set("2027-03-05 12:00:00"); // its board was open when it ended
    sqlite3_close(writer);
    assert_contains(hosted_boards(), "\"rank\": 1, \"name\": \"Eve\"");
    assert_contains(hosted_boards(), "\"verified\": true");
}

Test(results, a_damaged_database_locks_nobody_out_and_loses_no_later_result) {
    const PlayerName taken = {"Taken"};
    cr_assert(
        players_register(desk.options.host_dir, scratch_path("first"), &taken, &desk.problems));
    scratch_write("host/scores.sqlite", "not a database");
    hosted_log_in("", "newcomer");
    screens_update(&desk.app, 0);
    desk_type("taken\r");
    cr_assert(desk_shows("somebody has that name"));
    desk_type("Eve\r");
    hosted_start_dungeon();
    hosted_die();
    cr_assert(desk_shows("will be entered later"));
    hosted_kill();
    scores_screen_push(&desk.app);
    cr_assert(desk_shows("cannot be read just now"));
    cr_assert_str_eq(scratch_read(scratch_path("host/scores.sqlite"))->data, "not a database");
    cr_assert_eq(unlink(scratch_path("host/scores.sqlite")), 0);
    const char *listed = ARPG("scores", "--host-dir", "host", "--json").output;
    cr_assert_eq(hosted_count(listed, "\"name\": \"Eve\""), 1);
    assert_contains(listed, "\"verified\": true");
}

Test(results, a_result_that_cannot_even_wait_keeps_its_save) {
    hosted_start_dungeon();
    scratch_write("host/scores.sqlite", "not a database");
    disk = (Disk){scratch_path("host/waiting"), .room = 0};
    hosted_die();
    cr_assert(desk_shows("Continue will try again"));
    disk = (Disk){0};
    cr_assert_eq(unlink(scratch_path("host/scores.sqlite")), 0);
    hosted_kill();
    desk_type("\rp");
    desk_wait_ticks(100);
    assert_contains(hosted_boards(), "\"rank\": 1, \"name\": \"Ann\"");
}

Test(results, games_under_way_at_an_upgrade_are_verified_in_the_season_that_they_began_in) {
    calendar_set("2027-03-01 12:00:00");
    play_screen_start(&desk.app, BUILTIN_QUEST, true);
    hosted_follow(WALKTHROUGH, 45000);
    hosted_leave();
    hosted_start_daily();
    hosted_leave();
    hosted_start_dungeon();
    hosted_leave();
    hosted_upgrade_content();
    hosted_kill();
    for (Board board = 0; board < BOARD_COUNT; board++) {
        play_screen_resume(&desk.app,
                           scratch_path(scratch_format("saves/%s.save", BOARD_NAMES[board])), NULL);
        desk_type("p");
        if (board == BOARD_QUEST)
            hosted_follow(WALKTHROUGH, MAX_TICK);
        else
            hosted_die();
        hosted_leave();
    }
    hosted_start_dungeon();
    hosted_die();
    hosted_leave();
    const char *boards = hosted_boards();
    cr_assert_eq(hosted_count(boards, "\"season\": 1"), 3, "%s", boards);
    cr_assert_eq(hosted_count(boards, "\"season\": 2"), 1);
    cr_assert_eq(hosted_count(boards, "\"rank\": 1"), 4);
    cr_assert_eq(hosted_count(boards, "\"verified\": true"), 4);

    scores_screen_push(&desk.app);
    desk_type("lj");
    cr_assert(desk_shows("Season 2"));
    desk_type("\r");
    cr_assert(desk_shows("Season 1"));
    desk_type("j\r\r");
    desk_wait_ticks(1000);
    cr_assert(desk_world()->outcome == OUTCOME_LOST && !desk.app.match.drifted);
    hosted_leave();
    cr_assert(entry_games_race(&desk.app, 1, &desk.problems));
    cr_assert_eq(desk.app.match.recording.practice, PRACTICE_RULES, "season 1 is not on offer");
}

Test(results, a_recording_of_an_earlier_quest_is_added_only_where_that_was_offered) {
    const PlayerName name = {"Cy"};
    Entry entry;
    hosted_upgrade_content();
    cr_assert(added_enter(login_scores(&desk.app.login), WALKTHROUGH, &name, still_paint, &entry,
                          &desk.problems));
    cr_assert_eq(entry.season_number, 1);
    cr_assert_not(added_enter((Scores){.folder = scratch_path("new host")}, WALKTHROUGH, &name,
                              still_paint, &entry, &desk.problems));
    assert_contains(test_problems_text(&desk.problems), "never offered");
}

Test(results, an_added_entry_is_listed_and_ranked_apart_from_those_played_here) {
    hosted_start_dungeon();
    hosted_die();
    hosted_leave();
    scratch_write("own", ARPG("scores", "--host-dir", "host", "--export", "1").output);
    assert_contains(ARPG("scores", "--host-dir", "host", "--add", "own", "--name", "Cy").errors,
                    "that game is entry 1, of Ann");
    cr_assert_eq(ARPG("scores", "--host-dir", "host", "--add", "own", "--name", "Ann").status, 0);
    const char *made = games_write("made", games_lost_run(70));
    cr_assert_eq(ARPG("scores", "--host-dir", "host", "--add", made, "--name", "Cy").status, 0);
    cr_assert_str_eq(
        ARPG("scores", "--host-dir", "host").output,
        "dungeon\n  1. Ann   185  (hard) Killed by your own bomb on floor 1, sword  #1\n\n"
        "dungeon, added\n  1. Cy    175  (hard) Killed by your own bomb on floor 1, sword  #2\n");
    cr_assert_eq(hosted_count(hosted_boards(), "\"added\": true"), 1);
    scores_screen_push(&desk.app);
    desk_type("l");
    cr_assert(desk_shows("Added, and not played here") && desk_shows("1. Cy") &&
              desk_shows("1. Ann"));
}

Test(results, a_game_that_is_played_with_record_is_verified_and_its_file_can_be_added_elsewhere) {
    desk.options.record = scratch_path("mine");
    hosted_start_dungeon();
    hosted_die();
    hosted_leave();
    assert_contains(hosted_boards(), "\"set_aside\": null, \"verified\": true");
    cr_assert_eq(ARPG("scores", "--add", "mine", "--name", "Ann").status, 0);
}

Test(results, a_verb_that_only_looks_writes_nothing) {
    const char *run = games_write("run", games_lost_run(7));
    const Finished lost = ARPG("render", "builtin:dungeon", "--inputs", run);
    assert_contains(lost.output, "You have fallen");
    assert_contains(ARPG("render", "builtin:quest", "--inputs", WALKTHROUGH).output, "The end");
    cr_assert_eq(ARPG("simulate", "builtin:dungeon", "--inputs", run, "--ticks", "900").status, 0);
    cr_assert_eq(ARPG("check", "builtin:dungeon", "builtin:quest").status, 0);
    cr_assert_eq(ARPG("generate").status, 0);
    cr_assert(!file_exists(scratch_path(".local")) && !file_exists(scratch_path(".config")));
    cr_assert_eq(ARPG("scores", "--add", run, "--name", "Ann").status, 0);
    cr_assert_str_eq(ARPG("render", "builtin:dungeon", "--inputs", run).output, lost.output);
}
