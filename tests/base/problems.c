#include "arpg/base/problems.h"

#include "support/suite.h"

SUITE(problems);

Test(problems, a_problem_has_its_place_and_cause) {
    Problems problems = {0};
    problems_add(&problems, SEVERITY_WARNING, (Place){"dir/a.ini", 3, 7, 0}, "odd %d", 5);
    cr_assert_str_eq(problems.kept.items[0].text, "dir/a.ini:3:7: warning: odd 5");
    problems_free(&problems);
}

Test(problems, the_headline_is_the_first_error_without_its_folder) {
    Problems problems = {0};
    problems_add(&problems, SEVERITY_WARNING, (Place){"dir/a.ini", 1, 1, 0}, "odd");
    problems_add(&problems, SEVERITY_ERROR, (Place){.file = "dir/b.ini"}, "wrong");
    cr_assert_str_eq(problems_headline(&problems), "b.ini: wrong");
    problems_free(&problems);
}

Test(problems, neither_name_nor_cause_can_steer_a_terminal) {
    Problems problems = {0};
    problems_fail(&problems, "\x1b]0;x\a", "%s", "\xc2\x9b\r");
    cr_assert_str_eq(problems.kept.items[0].text, "\\x1b]0;x\\x07:1:1: \\xc2\\x9b\\x0d");
    problems_free(&problems);
}

Test(problems, a_flood_of_warnings_is_counted_and_does_not_hide_an_error) {
    Problems problems = {0};
    for (int i = 0; i < 2 * MAX_PROBLEMS_KEPT; i++)
        problems_add(&problems, SEVERITY_WARNING, (Place){.file = "a"}, "odd");
    problems_add(&problems, SEVERITY_ERROR, (Place){.file = "a"}, "wrong");
    cr_assert_eq(problems.warnings, 2 * MAX_PROBLEMS_KEPT);
    cr_assert_eq(problems.kept.count, MAX_PROBLEMS_KEPT + 1);
    cr_assert_str_eq(problems_headline(&problems), "a: wrong");
    problems_free(&problems);
}
