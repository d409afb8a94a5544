// exercises/check.py, given a right answer and wrong ones to each exercise.
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>

static void use_this_build(void) {
    setenv("ARPG", ARPG_PATH, 1);
    setenv("TMPDIR", scratch_folder(), 1);
}

SUITE_WITH(exercises, .init = use_this_build);

#define GIVEN(name) SOURCE_DIR "/exercises/" name
#define MODEL(name) SOURCE_DIR "/tests/exercises/" name
#define CHECK(...) COMMAND("python3", GIVEN("check.py"), __VA_ARGS__)

static void assert_verdict(Finished run, int status, const char *words) {
    if (run.status == COMMAND_CANNOT_RUN)
        cr_skip_test("the exercises need python3");
    cr_assert_eq(run.status, status, "%s%s", run.output, run.errors);
    assert_contains(run.output, status ? "Wrong. " : "Right. ");
    assert_contains(run.output, words);
}

static void assert_right(Finished run) {
    assert_verdict(run, 0, "");
}

static void assert_wrong(Finished run, const char *reason) {
    assert_verdict(run, 1, reason);
}

// A copy of the file, with the first `old` in it replaced.
static const char *changed(const char *path, const char *old, const char *new) {
    const char *text = scratch_read(path)->data;
    const char *at = strstr(text, old);
    cr_assert_not_null(at, "%s has no %s", path, old);
    return scratch_write("answer",
                         scratch_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

Test(exercises, the_flood_is_checked_from_the_start_outward) {
    assert_right(CHECK("1", MODEL("flood.txt")));
    assert_wrong(CHECK("1", changed(MODEL("flood.txt"), "#345#", "#399#")), "Cell 2,1 is wrong");
    assert_wrong(CHECK("1", changed(MODEL("flood.txt"), ".", "3")), "Cell 7,3 has a number");
    assert_wrong(CHECK("1", GIVEN("7-trap.txt")), "The walls must stay");
}

Test(exercises, a_length_may_be_too_short_or_too_long) {
    assert_right(CHECK("2", "5.83", "6.41", "15.83"));
    assert_wrong(CHECK("2", "5.24", "6.41", "15.83"), "No route to A is so short");
    assert_wrong(CHECK("2", "5.83", "6.41", "19"), "a shorter route to C");
    assert_wrong(CHECK("2", "5.83", "nan", "19"), "3 numbers");
}

Test(exercises, a_push_needs_the_right_axis_way_and_depth) {
    assert_right(CHECK("3", "0.21", "0.36"));
    assert_wrong(CHECK("3", "0", "0.4"), "not along the axis");
    assert_wrong(CHECK("3", "-0.21", "-0.36"), "further in");
    assert_wrong(CHECK("3", "0.5", "0.87"), "not the depth");
}

Test(exercises, a_level_must_be_mended_and_not_emptied) {
    assert_right(CHECK("4", MODEL("mended.json")));
    assert_wrong(CHECK("4", GIVEN("4-broken.json")), "4-broken.json:5:3: ");
    assert_wrong(CHECK("4", changed(MODEL("mended.json"), ", \"giveUp\": 5", "")), "has lost");
}

Test(exercises, the_race_must_be_won_before_the_bot_wins_it) {
    assert_right(CHECK("5", MODEL("race.inputs")));
    assert_wrong(CHECK("5", scratch_write("in", "# start: 15,1\n0 left\n")), "not on the carpet");
    assert_wrong(CHECK("5", changed(MODEL("race.inputs"), "400 right up", "400\n900 right up")),
                 "the built-in bot takes only");
}

Test(exercises, the_fence_must_be_just_thick_enough) {
    assert_right(CHECK("6", "0.7"));
    assert_wrong(CHECK("6", "0.6"), "dashes through");
    assert_wrong(CHECK("6", "0.75"), "a thinner fence");
}

Test(exercises, the_trap_must_mislead_the_search_and_leave_a_way) {
    assert_right(CHECK("7", MODEL("trap.txt")));
    assert_wrong(CHECK("7", GIVEN("7-trap.txt")), "under 10 times");
    assert_wrong(CHECK("7", changed(MODEL("trap.txt"), "G.", "G#")), "No route");
}

Test(exercises, a_pathfinder_must_be_new_legal_and_quick) {
    setenv("ARPG", STUDENT_ARPG_PATH, 1);
    assert_right(CHECK("8", "model"));
    assert_wrong(CHECK("8", "timid"), "the limit is 50%");
    assert_wrong(CHECK("8", "cutter"), "cuts a corner");
    assert_wrong(CHECK("8", "JPS"), "of your own");
}

Test(exercises, a_bot_must_leave_each_maze) {
    assert_right(CHECK("9", "python3", MODEL("maze_bot.py")));
    assert_wrong(CHECK("9", "sh", "-c", "while read -r l; do echo right; done"), "had not won");
    assert_wrong(CHECK("9", "true"), "it failed");
}

Test(exercises, the_duel_needs_more_than_the_example_bot) {
    assert_right(CHECK("10", "python3", MODEL("duel_bot.py")));
    assert_wrong(CHECK("10", "python3", SOURCE_DIR "/examples/bot.py"), "killed by");
}
