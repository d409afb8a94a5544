// arpg path.
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(benchmarks);

#define HEADER "type octile\nheight 3\nwidth 6\nmap\n"
#define ROWS "..T.@.\n.G..@.\n...S@.\n"

static Finished run_on(const char *map, const char *scenarios, const char *pathfinder) {
    scratch_write("maps/my room.map", map);
    return ARPG("path", scratch_write("maps/a.scen", scenarios), "--pathfinder", pathfinder);
}

static const char SCENARIOS[] = "version 1\n"
                                "0\tdao/my room.map\t6\t3\t1\t0\t3\t0\t4\n"
                                "0\tdao/my room.map\t6\t3\t0\t0\t2\t2\t2.82843\n"
                                "0\tdao\\my room.map\t6\t3\t0\t0\t5\t0\t0\n"
                                "0 my room.map 6 3 1 1 1 1 0\n"
                                "0 my room.map 6 3 0 0 2 0 0\n";

Test(benchmarks, each_scenario_gets_its_length_with_no_corner_cut_or_null) {
    static const char *const LENGTHS[] = {"4.00000000", "2.82842712", "null", "0.00000000", "null"};
    for (const char *const *name = (const char *const[]){"dijkstra", "astar", "jps", NULL}; *name;
         name++) {
        const char *at = run_on(HEADER ROWS, SCENARIOS, *name).output;
        for (int i = 0; i < 5; i++) {
            at = strstr(at, "\"length\":");
            cr_assert(at);
            at += strlen("\"length\":");
            cr_assert_eq(strncmp(at, LENGTHS[i], strlen(LENGTHS[i])), 0, "%s, %d: %s", *name, i,
                         at);
        }
    }
    assert_contains(run_on(HEADER ROWS, SCENARIOS, "bfs").output,
                    "2.82843,\"length\":4.00000000,\"expanded\":22}");
}

Test(benchmarks, line_ends_and_stray_blanks_change_nothing) {
    cr_assert_str_eq(run_on("\xef\xbb\xbftype octile\r\nwidth 6 \r\nheight "
                            "3\r\nmap\r\n..T.@.\r\n.G..@. \r\n...S@.\r\n\r\n",
                            SCENARIOS, "jps")
                         .output,
                     run_on(HEADER ROWS, SCENARIOS, "jps").output);
}

Test(benchmarks, an_illegal_route_has_no_length_and_fails_the_run_with_its_cell_and_reason) {
    static const char *const CASES[][2] = {
        {"ghost", "[2,0],\"reason\":\"the route enters a wall"},
        {"cutter", "[2,1],\"reason\":\"the route cuts a corner"}};
    scratch_write("my room.map", HEADER ROWS);
    for (int i = 0; i < 2; i++) {
        const Finished run = COMMAND(STUDENT_ARPG_PATH, "path", scratch_write("a.scen", SCENARIOS),
                                     "--pathfinder", CASES[i][0]);
        cr_assert_eq(run.status, 1);
        assert_contains(run.output, "\"optimal\":4,\"length\":null,\"expanded\":");
        assert_contains(run.output, scratch_format(",\"illegal\":{\"cell\":%s\"}}\n", CASES[i][1]));
        assert_contains(run.output, "\"length\":2.82842712"); // the others are still run
        assert_contains(run.errors, scratch_format("a.scen:2:1: %s fails at cell 2,", CASES[i][0]));
    }
}

Test(benchmarks, to_stop_short_of_a_goal_that_is_walled_off_is_legal) {
    const Finished run = run_on(HEADER ROWS, SCENARIOS, "bfs");
    cr_assert_eq(run.status, 0);
    assert_lacks(run.output, "illegal");
}

static void assert_refused(const char *map, const char *scenarios, const char *message) {
    const Finished run = run_on(map, scenarios, "astar");
    cr_assert_eq(run.status, 1);
    assert_contains(run.errors, message);
}

Test(benchmarks, what_is_wrong_is_told_with_its_place) {
    assert_refused(HEADER ROWS, HEADER ROWS, "a.scen:1:1: this is not a file of scenarios");
    assert_refused(HEADER ROWS, "version 1\n0 my room.map 6 3 0 0 6 0 1\n",
                   "a.scen:2:1: the start or the goal is outside");
    assert_refused(HEADER ROWS, "version 1\n0 my room.map 6 3 0 0 x 0 1\n",
                   "a.scen:2:1: a scenario is:");
    assert_refused(HEADER ROWS, "version 1\n0 my room.map 9 3 0 0 8 0 1\n",
                   "a.scen:2:1: this scenario is for a map of 9 x 3");
    assert_refused(HEADER ROWS, "version 1\n0 other.map 6 3 0 0 1 0 1\n",
                   "maps/other.map:1:1: cannot open it");
    assert_refused(HEADER "..T.@.\n.?..@.\n", SCENARIOS, "room.map:6:2: a map's cells are");
    assert_refused(HEADER "..T.@.\n", SCENARIOS, "fewer rows");
    assert_refused("height 99999\n", SCENARIOS, "the limit is 4096");
}
