#include "arpg/io/recording.h"
#include "arpg/parse/json.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <unistd.h>

#define LEVEL_START "{\"arpg\": 1, \"objects\": [{\"category\": \"Link\", \"at\": [1, 1]}"

SUITE(limits);

static void assert_refused(Finished run, const char *message) {
    assert_contains(run.errors, message);
    cr_assert_eq(run.status, 1);
}

static void assert_level_refused(const char *start, const char *part, int times, const char *end,
                                 const char *message) {
    Buffer text = {0};
    buffer_add_text(&text, start);
    for (int i = 0; i < times; i++)
        buffer_add_text(&text, part);
    buffer_add_text(&text, end);
    assert_refused(ARPG("check", scratch_write("a.json", text.data)), message);
    buffer_free(&text);
}

Test(limits, a_hundred_thousand_walls_load) {
    enum { WALLS = 100000, IN_A_ROW = 330 };
    Buffer text = {0};
    buffer_add_text(&text, LEVEL_START);
    for (int i = 0; i < WALLS; i++)
        buffer_format(&text, ",\n{\"category\": \"Static\", \"at\": [%d, %d]}",
                      5 + i % IN_A_ROW * 3, 5 + i / IN_A_ROW * 3);
    buffer_add_text(&text, "]}");
    Run *run = test_run(text.data);
    test_hold(run->world, (Command){.dx = 1}, 10);
    cr_assert_eq(run->world->physics.enabled_count, WALLS + 1);
    run_free(run);
    buffer_free(&text);
}

Test(limits, a_file_of_200_megabytes_is_refused_whatever_it_is_for) {
    cr_assert_eq(truncate(scratch_write("a.json", ""), (off_t)200 * MEBIBYTE), 0);
    assert_refused(ARPG("check", "a.json"), "a.json:1:1: the file is too big: the limit is 64 MiB");
    assert_refused(ARPG("config", "--config", "a.json"), "the limit is 1 MiB");
    assert_refused(ARPG("simulate", EVERY_KIND_LEVEL, "--ticks", "1", "--inputs", "a.json"),
                   "the limit is 64 MiB");
}

Test(limits, a_file_without_end_is_refused) {
    assert_refused(ARPG("config", "--config", "/dev/zero"), "the file is too big");
}

Test(limits, a_million_open_brackets_are_refused) {
    assert_level_refused("", "[", 1000000, "", "1:33: the nesting is too deep: the limit is 32");
}

Test(limits, too_many_values_of_any_kind_are_refused) {
    assert_level_refused("[", "0,", MAX_JSON_ITEMS + 1, "]", "too many objects or values in");
    assert_level_refused("{", "\"a\":0,", MAX_JSON_KEYS + 1, "}", "too many keys in one object");
    assert_level_refused("[", "[[],[]],", MAX_JSON_ITEMS, "]", "too many objects and lists");
    assert_level_refused("[", "[0,0,0,0,0,0,0,0,0,0,0,0],", MAX_JSON_ITEMS, "]",
                         "too many values in the file");
}

Test(limits, long_text_is_refused) {
    const char *start = LEVEL_START ", {\"category\": \"NPC\", \"at\": [5, 5], \"dialog\": \"";
    assert_level_refused(start, "a", 4001, "\"}]}", "dialog is too long: the limit is 4000 bytes");
    assert_level_refused(start, "a", 1000000, "\"}]}", "this text is too long");
}

Test(limits, too_many_actors_are_refused) {
    assert_level_refused(LEVEL_START, ",{\"category\": \"NPC\", \"at\": [5, 5]}", 20000, "]}",
                         "too many bodies that are not walls: the limit is 20000");
}

Test(limits, a_pile_of_actors_is_refused_by_check_and_by_play_alike) {
    assert_level_refused(LEVEL_START, ",{\"category\": \"NPC\", \"at\": [5, 5]}", 2100, "]}",
                         "(at 5, 5): too many bodies overlap");
    assert_refused(ARPG("simulate", "a.json", "--ticks", "1"), "too many bodies overlap");
}

Test(limits, bodies_that_wait_for_a_flag_count_toward_the_overlaps) {
    assert_level_refused(
        LEVEL_START, ",{\"category\": \"NPC\", \"at\": [5, 5], \"when\": \"late\"}", 2100,
        ",{\"category\": \"Zone\", \"at\": [9, 9], \"do\": {\"give\": \"late\"}}]}",
        "(at 5, 5): too many bodies overlap");
    assert_refused(ARPG("simulate", "a.json", "--ticks", "1"), "too many bodies overlap");
}

Test(limits, a_world_too_wide_is_refused) {
    assert_level_refused(LEVEL_START
                         "], \"scene\": {\"rect\": {\"x\": 0, \"y\": 0, \"height\": 9, ",
                         "\"width\": 1e12", 1, "}}}", "width is 1e+12, which is out of range");
    assert_level_refused(LEVEL_START, ",{\"category\": \"Bush\", \"at\": [9000, 5]}", 1, "]}",
                         "units across: the limit is 8192");
}

Test(limits, a_flood_of_problems_is_cut_short_and_counted) {
    assert_level_refused(LEVEL_START, ",0", 5000, "]}", "and 4000 more problems");
}

Test(limits, too_many_changes_in_an_inputs_file_are_refused) {
    Buffer text = {0};
    for (int tick = 0; tick <= MAX_RECORDED_CHANGES; tick++)
        buffer_format(&text, "%d\n", tick);
    assert_refused(ARPG("simulate", EVERY_KIND_LEVEL, "--ticks", "1", "--inputs",
                        scratch_write("a.inputs", text.data)),
                   "a.inputs:500001:1: too many changes");
    buffer_free(&text);
}

Test(limits, render_does_not_follow_an_endless_recording_unless_told_how_far) {
    scratch_write("a.inputs", "1000000000000\n");
    assert_refused(ARPG("render", EVERY_KIND_LEVEL, "--inputs", "a.inputs"), "give --ticks N");
    cr_assert_eq(ARPG("render", EVERY_KIND_LEVEL, "--inputs", "a.inputs", "--ticks", "5").status,
                 0);
}
