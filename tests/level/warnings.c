// What check warns of beyond a level's syntax, and that play says the same.
#include "app/desk.h"
#include "app/games/games.h"
#include "support/command.h"

SUITE_WITH(warnings, .init = desk_open, .fini = desk_close);

static const char *case_path(const char *name) {
    return scratch_format(SOURCE_DIR "/tests/data/check/%s.json", name);
}

static const char *const CASES[][2] = {
    {"doorway-shut-to-soldiers",
     ":5:10: warning: object 2 (soldier at 8.5, 2.5): it cannot reach the player"},
    {"patrol-in-wall",
     ":3:1: warning: object 2 (soldier at 7, 3): its patrol runs into a wall, object 1"},
    {"gives-up-within-sight",
     ":1:53: warning: object 1 (soldier at 12, 2): its giveUp is less than"},
    {"misspelt-action", ":1:39: warning: {atack} names no action"},
    {"ending-without-win", ":1:23: warning: the ending is never shown"},
};

static void assert_is_one_line_with(const char *text, const char *part) {
    assert_contains(text, part);
    cr_assert_str_eq(strchr(text, '\n'), "\n", "%s", text);
}

Test(warnings, check_gives_each_at_its_place_and_so_do_starting_and_reloading) {
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Finished run = ARPG("check", case_path(CASES[i][0]));
        cr_assert_eq(run.status, 0);
        assert_is_one_line_with(run.errors, CASES[i][1]);

        const char *text = scratch_read(case_path(CASES[i][0]))->data;
        desk_play(text);
        assert_is_one_line_with(test_problems_text(&desk.problems), CASES[i][1]);
        scratch_write("level.json", scratch_format("%s ", text));
        games_follow_level_file(&desk.app);
        assert_contains(desk.app.notice.text.data, CASES[i][1]);
    }
}

Test(warnings, a_doorway_that_soldiers_pass_or_that_nobody_does_is_not_called_shut_to_them) {
    cr_assert_str_empty(ARPG("check", case_path("doorway-open")).errors);
    const char *slit = scratch_write(
        "slit.json", JSON({
            "arpg" : 1,
            "scene" : {"rect" : {"x" : 0, "y" : 0, "width" : 12, "height" : 6}},
            "objects" : [
                {"category" : "Link", "at" : [ 2, 3 ]}, {"category" : "Soldier", "at" : [ 10, 3 ]},
                {"category" : "Static", "rect" : {"x" : 5, "y" : 0, "width" : 1, "height" : 2.7}},
                {"category" : "Static", "rect" : {"x" : 5, "y" : 3.3, "width" : 1, "height" : 2.7}}
            ]
        }));
    assert_lacks(ARPG("check", slit).errors, "a gap that the player fits");
}

Test(warnings, a_missing_format_line_is_one_error_and_hides_no_other) {
    assert_is_one_line_with(ARPG("check", case_path("no-format-line")).errors, "add \"arpg\": 1");
    const Finished run =
        ARPG("check", scratch_write("a.json", JSON({
                                        "objects" : [
                                            {"category" : "Link", "at" : [ 2, 2 ]},
                                            {"category" : "Dragon", "at" : [ 4, 2 ]}
                                        ]
                                    })));
    cr_assert_eq(run.status, 1);
    assert_contains(run.errors, "add \"arpg\": 1");
    assert_contains(run.errors, "Dragon");
}

Test(warnings, keys_of_format_2_that_cannot_work_alone_each_get_one) {
    static const char *const MISTAKES[][3] = {
        {JSON(, "bow"
              : "!no"),
         "", "nothing to shoot"},
        {JSON(, "bombBag"
              : "!no"),
         "", "nothing in it"},
        {"",
         JSON(, "armor"
              : true),
         "nothing can hurt it"},
        {"", JSON(, "keepAway" : 5, "damage" : 1), "keeps away further"},
        {"",
         JSON(, "health" : 3, "damage" : 1, "phases"
              : [ {"health" : 1, "keepAway" : 5} ]),
         "keeps away further"},
        {"",
         JSON(, "minion"
              : {}),
         "never summons"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        const char *text = scratch_format(
            "{\"arpg\": 2, \"onRetry\": {\"give\": \"no\"}, \"objects\": [{\"category\": \"Link\", "
            "\"at\": [2, 2] %s}, {\"category\": \"Soldier\", \"at\": [9, 2] %s}]}",
            MISTAKES[i][0], MISTAKES[i][1]);
        assert_is_one_line_with(ARPG("check", scratch_write("a.json", text)).errors,
                                MISTAKES[i][2]);
    }
}

Test(warnings, what_lies_behind_a_cracked_wall_is_out_of_reach_until_a_bomb_is_not) {
    for (int x = 2; x <= 8; x += 6) {
        const char *text =
            scratch_format("{\"arpg\": 2, \"objects\": [%s, {\"category\": \"Item\", \"item\": "
                           "\"bomb\", \"at\": [%d, 4]}]}",
                           JSON({"category" : "Link", "at" : [ 2, 2 ], "bombs" : "bomb"},
                                {"category" : "Item", "at" : [ 8, 2 ]}, {
                                    "category" : "Static",
                                    "cracked" : true,
                                    "rect" : {"x" : 5, "y" : 0, "width" : 1, "height" : 256}
                                }),
                           x);
        cr_expect_eq(strstr(ARPG("check", scratch_write("a.json", text)).errors,
                            "cannot be reached") != NULL,
                     x > 5);
    }
}
