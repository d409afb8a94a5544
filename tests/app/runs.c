// Runs of one life: starting, saving, ending, practice, and watching the best.
#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/game/state.h"
#include "arpg/game/story/story.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "support/command.h"

SUITE_WITH(runs, .init = desk_open, .fini = desk_close);

static void start_run(void) {
    desk.options.has_seed = true;
    desk.options.seed = 7;
    desk_type("jj\r");
    desk_wait_ticks(5);
}

static void start_hard_run(void) {
    desk_configure("[game]\ndifficulty = hard\n");
    start_run();
}

static const char *only_run(void) {
    return scratch_write("run", ARPG("scores", "--save-dir", "saves", "--export", "1").output);
}

Test(runs, death_shows_the_score_the_killer_and_the_seed_and_leaves_nothing_to_continue) {
    start_hard_run();
    desk_type("pp");
    hosted_die();
    cr_assert(desk_shows("Killed by your own bomb on floor 1") && desk_shows("seed 7"));
    cr_assert(desk_shows("Score: 185") && desk_shows(" 1.  185*") && !desk_shows("ractice"));
    cr_assert(!desk_shows("Retry"));
    test_hold(desk_world(), (Command){.retry = true}, 1);
    cr_assert_eq(desk_world()->outcome, OUTCOME_LOST);
    desk_type("j\r");
    cr_assert(desk_shows("Best runs") && !desk_shows("Saved games") &&
              !games_can_continue(&desk.app));
}

Test(runs, a_run_that_was_saved_and_continued_is_watched_from_its_start) {
    start_hard_run();
    desk_type("h");
    desk_wait_ticks(30);
    desk_type("pkk\r");
    cr_assert(desk_shows("▸ Continue"));
    desk_type("\rp");
    cr_assert_geq(desk_world()->tick, 35);
    hosted_die();
    const int64_t end = desk_world()->tick;
    const uint64_t hash = state_hash(desk_world());
    cr_assert(!desk_shows("ractice"));
    desk_type("jj\r");
    cr_assert(desk.app.match.is_replay && desk_world()->tick == 0);
    desk_wait_ticks((int)end + 10);
    cr_assert(state_hash(desk_world()) == hash && !desk.app.match.drifted);
}

Test(runs, its_recording_holds_the_level_so_that_no_later_generator_matters) {
    start_hard_run();
    hosted_die();
    assert_contains(scratch_read(only_run())->data, "# level_text: ");
    const Finished again = ARPG("simulate", "builtin:dungeon", "--inputs", only_run(), "--ticks",
                                "900", "--every", "900");
    assert_contains(again.output, "\"outcome\":\"lost\"");
    cr_assert_str_eq(again.errors, "");
}

Test(runs, a_new_run_has_a_new_seed) {
    start_hard_run();
    hosted_die();
    cr_assert(desk_shows("▸ New run"));
    desk_type("\r");
    cr_assert(desk_world()->outcome == OUTCOME_PLAYING && desk.app.match.run->seed != 7);
}

Test(runs, continue_takes_the_later_of_quest_and_run_and_the_title_offers_the_other) {
    start_run();
    desk_type("h");
    desk_wait_ticks(10);
    desk_type("pkk\rk\rh");
    desk_wait_ticks(10);
    desk_type("pkk\r\r");
    cr_assert_str_eq(desk.app.match.run->name, BUILTIN_QUEST);
    desk_type("kk\rjj\r");
    cr_assert(desk_shows("A run is under way"));
    desk_type("\rp");
    desk_wait_ticks(10);
    desk_type("pkk\r\r");
    cr_assert_str_eq(desk.app.match.run->name, BUILTIN_DUNGEON);
    cr_assert_eq(desk.app.match.run->seed, 7);
}

static void assert_is_practice(Practice reason) {
    cr_assert_eq(desk.app.match.recording.practice, reason, "%s",
                 PRACTICE_NAMES[desk.app.match.recording.practice]);
    cr_assert(desk_shows("practice"));
}

Test(runs, rewinding_makes_practice_and_a_save_remembers_it) {
    start_run();
    desk_type("\t");
    desk_wait_ticks(20);
    cr_assert_eq(desk.app.match.recording.practice, PRACTICE_NONE,
                 "opening the pane costs nothing");
    desk_type("[j\r]\tp");
    desk_continue(BUILTIN_DUNGEON);
    assert_is_practice(PRACTICE_REWOUND);
}

Test(runs, slow_motion_makes_practice) {
    start_run();
    desk_type("\t/j\r");
    desk_wait_ticks(20);
    assert_is_practice(PRACTICE_SLOWED);
}

Test(runs, so_does_a_lower_speed_and_the_end_says_so) {
    desk_configure("[game]\ndifficulty = hard\nspeed = 75\n");
    start_run();
    desk_wait_ticks(5);
    desk_configure("");
    hosted_die();
    cr_assert(desk_shows("practice, since it was slowed") && !desk_shows(" 1."));
}

Test(runs, a_switch_in_the_pane_makes_practice_and_outlasts_a_save) {
    start_run();
    desk_type("\tMj\r");
    desk_wait_ticks(5);
    desk_type("\tp");
    desk_continue(BUILTIN_DUNGEON);
    assert_is_practice(PRACTICE_CHANGED);
    cr_assert_neq(desk_world()->engine[ENGINE_PATHFINDER], 0);
}

Test(runs, a_move_in_the_pane_marks_the_save_from_before_it_too) {
    start_run();
    desk_type("\t_j\rhh@_\tp");
    SaveFileArray files = save_folder_list(desk.options.save_dir);
    cr_assert_eq(files.count, 2);
    ARRAY_EACH (const SaveFile, file, &files) {
        cr_assert(games_load(&desk.app, file->path, &desk.problems));
        cr_assert(desk.app.match.recording.practice, "%s", file->path);
    }
    save_files_free(&files);
}

Test(runs, so_do_other_rules_and_an_edited_level_but_not_the_printed_one) {
    static const char *const SETTINGS[] = {"[game]\ndifficulty = easy\n",
                                           "[simulation]\ntick_rate = 30\n", ""};
    char *level = strdup(ARPG("generate").output);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        desk_configure(SETTINGS[i]);
        desk_play(level);
        cr_expect_eq(desk.app.match.recording.practice,
                     *SETTINGS[i] ? PRACTICE_RULES : PRACTICE_NONE);
    }
    strstr(level, "\"health\":6")[strlen("\"health\":")] = '9';
    desk_play(level);
    free(level);
    assert_is_practice(PRACTICE_RULES);
}

Test(runs, going_back_to_a_backup_is_rewinding) {
    start_run();
    desk_type("pp");
    desk_wait_ticks(5);
    desk_type("p");
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path("saves/dungeon.save.bak"), NULL);
    desk_type("j\r");
    cr_assert_eq(desk.app.match.recording.practice, PRACTICE_REWOUND);
}

Test(runs, the_best_are_listed_with_the_newest_and_practice_pushes_none_out) {
    const Scores scores = login_scores(&desk.app.login);
    for (int i = 0; i < 20; i++) {
        Entry entry = {.name = desk.app.login.name,
                       .result = {.board = BOARD_DUNGEON, .score = i},
                       .section = i < 14 ? SECTION_PLAYED : SECTION_OWN,
                       .practice = i < 14 ? PRACTICE_NONE : PRACTICE_SLOWED};
        cr_assert(scores_enter(scores, &entry, &(Buffer){0}, &desk.problems));
    }
    EntryArray runs = scores_best_runs(scores, &desk.app.login.name, 1);
    cr_assert_eq(runs.count, MAX_BEST_RUNS + 1 + MAX_PRACTICE_RUNS);
    cr_assert(runs.items[0].result.score == 13 && runs.items[MAX_BEST_RUNS].id == 1 &&
              runs.items[MAX_BEST_RUNS + 1].result.score == 19);
    array_free(&runs);
}

Test(runs, results_are_kept_in_the_database_and_nowhere_else) {
    start_hard_run();
    hosted_die();
    cr_assert(file_exists(scratch_path("saves/scores.sqlite")));
    cr_assert(!file_exists(scratch_path("saves/runs")) && !file_exists(scratch_path("saves/best")));
}

Test(runs, the_lesson_builds_a_floor_step_by_step) {
    desk_type("jjjjjj\r1\r");
    cr_assert(desk_shows("Step 1 of 11: plan") && desk_shows("k") && desk_shows("---"));
    desk_type("l");
    cr_assert(desk_shows("Step 2 of 11: rooms") && !desk_shows("---"));
    desk_type("hhjm");
    cr_assert(desk_shows("Step 11 of 11") && desk_shows("Floor 2") && desk_shows("seed 2"));
    desk_type("\033");
    cr_assert(desk_shows("Small levels"));
}
