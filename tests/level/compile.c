#include "arpg/level/compile.h"

#include "arpg/game/state.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#define LINK "{\"category\": \"Link\", \"rect\": {\"x\": 1, \"y\": 1}}"

SUITE(compile);

static const char *problems_of(const char *json, bool loads) {
    Problems problems = {0};
    Run *run = run_open(scratch_write("a.json", json), (Start){0}, 0, 1, &problems);
    const char *text = test_problems_text(&problems);
    cr_assert_eq(run != NULL, loads, "%s\n%s", json, text);
    run_free(run);
    return text;
}

static void assert_refused(const char *json, const char *message) {
    assert_contains(problems_of(json, false), message);
}

// The object is the second, alone on line 2.
static const char *with_object(const char *object) {
    return scratch_format("{\"arpg\": 1, \"objects\": [" LINK ",\n%s\n]}", object);
}

static uint64_t hash_after_walking(const char *json) {
    Run *run = test_run_file(scratch_write("a.json", json));
    test_hold(run->world, (Command){.dx = 1}, 100);
    cr_assert_lt(test_position(run->world).x, 3, "the wall is not there in %s", json);
    const uint64_t hash = state_hash(run->world);
    run_free(run);
    return hash;
}

Test(compile, untidy_json_means_what_the_tidy_one_does) {
    static const char *const UNTIDY[] = {
        "// top\r{ /* a \xff * / \" */ \"objects\": [" LINK ", # one\r{\"category\": \"static\", "
        "\"rect\": {\"x\": 3, \"y\": 0, \"width\": 1, \"height\": 5,},}, /**/ ],} // end",
        "\xef\xbb\xbf{\"OBJECTS\":\u00a0[" LINK ",\t{\"Rect\": {\"Height\": 5e0, \"width\": 1.00, "
        "\"y\": -0, \"X\": 3}, \"name\": \"// no comment\", \"Category\": 0.0, \"_note\": [1]}], "
        "\"scene\": null, \"categories\": [\"Static\", \"Unused\"]}\r\n\r\n",
    };
    const uint64_t tidy = hash_after_walking(
        "{\"categories\": [\"Static\"], \"objects\": [" LINK
        ", {\"category\": 0, \"rect\": {\"x\": 3, \"y\": 0, \"width\": 1, \"height\": 5}}]}");
    for (int i = 0; i < COUNT_OF(UNTIDY); i++) {
        cr_assert_str_empty(problems_of(UNTIDY[i], true));
        cr_assert_eq(hash_after_walking(UNTIDY[i]), tidy);
    }
}

Test(compile, bad_syntax_is_told_with_its_place) {
    assert_refused("", "a.json:1:1: the file ends too soon");
    assert_refused("{\"a\": 1\n \"b\": 2}", "a.json:2:2: bad JSON syntax: expected a comma or }");
    assert_refused("{'a': 1}", "1:2: bad JSON syntax: expected a key in double quotes");
    assert_refused("{\"a\": [1,,2]}", "1:10: bad JSON syntax: expected a value");
    assert_refused("{\"a\": \"b\n}", "1:7: this text has no closing quote");
    assert_refused("{\"a\": \"C:\\x\"}", "1:10: unknown escape");
    assert_refused("{\"a\": \"\\u0000\"}", "1:8: text cannot hold \\u0000");
    assert_refused("{\"a\": \"\\ud800\"}", "is not a whole character");
    assert_refused("{\"a\": -Infinity}", "1:7: this number is not finite");
    assert_refused("{} /* open", "1:4: this comment never ends");
    assert_refused("{}\n}", "2:1: there is text after the end");
    assert_refused("[]", "1:1: a level is a JSON object");
}

Test(compile, a_wrong_object_is_named_with_the_place_and_the_cause) {
    static const char *const CASES[][2] = {
        {"7", "2:1: object 1: this must be an object"},
        {JSON({"at" : [ 1, 1 ]}), "2:1: object 1: the field \"category\" is missing"},
        {JSON({"category" : "Bush", "name" : "b"}), "2:1: object 1 (Bush \"b\"): its shape is"},
        {JSON({"category" : "Bsuh", "at" : [ 1, 1 ]}), "\"Bsuh\"; did you mean \"Bush\"?"},
        {JSON({"category" : 0.5, "at" : [ 1, 1 ]}), "category 0.5 needs a \"categories\" list"},
        {JSON({"category" : "Bush", "at" : [ "1", 1 ]}), "must be a number, not text in quotes"},
        {JSON({"category" : "Bush", "at" : [ 1e999, 1 ]}), "is not a finite number"},
        {JSON({"category" : "Bush", "at" : [ 1, 1 ], "AT" : [ 2, 2 ]}), "\"at\" is given twice"},
        {JSON({"category" : "Bush", "at" : [ 1, 1 ], "multiline" : []}), "it has two shapes"},
        {JSON({"category" : "Bush", "rect" : {"x" : 1, "y" : 1, "width" : -1, "height" : 1}}),
         "width is -1, which is out of range"},
        {JSON({"category" : "NPC", "rect" : {"x" : 1, "y" : 1, "yUp" : true}}), "yUp is true"},
        {JSON({"category" : "Soldier", "at" : [ 5, 5 ], "health" : 2.5}), "must be a whole number"},
        {JSON({"category" : "Bush", "at" : [ 5, 5 ], "glyph" : "\t"}), "one printable character"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(with_object(CASES[i][0]), CASES[i][1]);
}

Test(compile, every_wrong_object_is_listed) {
    const char *problems = problems_of(with_object("7,\n{\"category\": \"Bush\"},\n[]"), false);
    assert_contains(problems, "a.json:2:1: object 1");
    assert_contains(problems, "a.json:3:1: object 2");
    assert_contains(problems, "a.json:4:1: object 3");
}

Test(compile, an_editors_category_that_we_lack_gets_one_warning) {
    const char *problems = problems_of(
        "{\"categories\": [\"Ladder\", \"Unused\"], \"objects\": [" LINK ","
        "{\"category\": 0, \"rect\": {\"x\": 1, \"y\": 1, \"width\": 1, \"height\": 1}},"
        "{\"category\": 0, \"rect\": {\"x\": 1, \"y\": 1, \"width\": 1, \"height\": 1}}]}",
        true);
    assert_contains(problems, "warning: object 1 (Ladder): unknown category");
    assert_lacks(problems, "object 2");
    assert_lacks(problems, "Unused");
}

Test(compile, a_level_without_link_names_the_option_that_adds_the_player) {
    assert_refused("{\"objects\": []}", "no Link in this level; add one, or play it with --start");
    Problems problems = {0};
    Run *run =
        run_open(scratch_path("a.json"), (Start){.given = true, .at = {4, 6}}, 0, 1, &problems);
    cr_assert_not_null(run);
    cr_assert_eq(test_position(run->world).x, 4.5);
    cr_assert_eq(test_position(run->world).y, 6.75);
    run_free(run);
}

Test(compile, a_newer_format_is_refused) {
    assert_refused("{\"arpg\": 4, \"objects\": [" LINK "]}",
                   "1:10: this level is for a newer arpg");
}

Test(compile, a_name_cannot_steer_the_terminal_from_a_message) {
    const char *problems = problems_of(
        with_object("{\"category\": \"Bush\", \"name\": \"\\u001b[2J\\u009b\"}"), false);
    assert_contains(problems, "(Bush \"\\x1b[2J\\xc2\\x9b\")");
}
