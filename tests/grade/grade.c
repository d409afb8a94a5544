// arpg grade, with bots that are lines of shell.
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <signal.h>

SUITE(grade);

static const char *corridor(void) {
    return scratch_write(
        "level.json", JSON({
            "arpg" : 3,
            "items" : {"coin" : {"points" : 7}},
            "objects" : [
                {"category" : "Link", "at" : [ 10, 10 ]}, {
                    "category" : "NPC",
                    "at" : [ 10, 11.5 ],
                    "dialog" : [ {
                        "text" : "Say \"when\".",
                        "options" :
                            [ {"text" : "No"}, {"text" : "When", "do" : {"give" : "coin"}} ]
                    } ]
                },
                {"category" : "Zone", "at" : [ 15, 10 ], "do" : {"win" : true}}
            ]
        }));
}

#define GRADE(script, ...)                                                                         \
    ARPG("grade", corridor(), "--json", __VA_ARGS__, "--", "sh", "-c", script)

static const char WALKER[] = "while read l; do echo right; done";

Test(grade, a_bot_plays_each_seed_and_its_recordings_replay) {
    const Finished graded = GRADE(WALKER, "--seeds", "3-4", "--recordings", "games/new");
    cr_assert_eq(graded.status, 0, "%s", graded.errors);
    assert_contains(graded.output, "\"seed\":3,\"result\":\"won\",\"score\":0,\"ticks\":105,");
    assert_contains(graded.output, "\"seed\":4,\"result\":\"won\"");
    const Finished replay =
        ARPG("simulate", "level.json", "--inputs", "games/new/4.inputs", "--ticks", "105");
    cr_assert_str_eq(replay.errors, "");
    assert_contains(replay.output, "\"outcome\":\"won\"");
}

Test(grade, a_delay_makes_it_act_that_late_and_a_limit_leaves_it_unfinished) {
    assert_contains(GRADE(WALKER, "--seeds", "1", "--delay", "250").output, "\"ticks\":130,");
    assert_contains(GRADE(WALKER, "--seeds", "1", "--ticks", "55").output,
                    "\"result\":\"unfinished\",\"score\":0,\"ticks\":55,");
}

Test(grade, each_tile_is_sent_once_and_standard_error_passes_through) {
    const Finished graded =
        GRADE("while read l; do echo \"${l##*ground}\" | cut -c1-8 >&2; echo; done", "--seeds", "1",
              "--ticks", "60", "--every", "20");
    cr_assert_str_eq(graded.errors, "\":[[-10,\n\":[]}\n\":[]}\n");
}

Test(grade, a_dialog_is_asked_about_at_once_even_with_a_delay) {
    static const char TALKER[] =
        "read l; echo interact; while read -r l; do case $l in "
        "*'\"tick\":3,'*'Say \\\"when'*) echo choose:2;; *) echo;; esac; done";
    assert_contains(GRADE(TALKER, "--seeds", "1", "--ticks", "50", "--delay", "30").output,
                    "\"score\":7,");
}

Test(grade, a_bot_that_goes_wrong_fails_with_a_reason_that_quotes_it) {
    static const char *const CASES[][2] = {
        {"read l; echo left; read l; exit 3",
         "it exited with status 3 (its last answer was \\\"left\\\")"},
        {"read l; kill -KILL $$", "it was ended by signal 9"},
        {"read l; printf 'righ'; sleep 60",
         "flush its output? (it had begun the line \\\"righ\\\")"},
        {"read l; printf 'jump\\033[2J\\n'; cat", "it answered \\\"jump\\\\x1b[2J\\\": cannot use"},
        {"read l; echo grid:stale; cat", "a bot cannot join, leave or turn a switch"},
        {"read l; echo choose:1; cat", "no dialog is open"},
        {"yes right", "it wrote more than one line in answer"},
        {"read l; yes | tr -d '\\n'", "it wrote a line of over 4096 bytes: \\\"yyy"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        const Finished graded =
            GRADE(CASES[i][0], "--seeds", "1", "--timeout", i == 2 ? "3" : "30");
        cr_expect_eq(graded.status, 0);
        assert_contains(graded.output, "\"result\":\"failed\"");
        assert_contains(graded.output, CASES[i][1]);
    }
    assert_contains(ARPG("grade", corridor(), "--", "./no-such-bot").output,
                    "cannot start ./no-such-bot");
}

Test(grade, nothing_that_a_bot_started_is_left_behind) {
    GRADE("sleep 60 & echo $! >pids; if command -v setsid >/dev/null; then setsid sleep 60 & echo "
          "$! >>pids; fi;"
          "while read l; do echo right; done; sleep 60",
          "--seeds", "1");
    char *rest = scratch_read(scratch_path("pids"))->data;
    cr_assert(*rest);
    for (long pid = strtol(rest, &rest, 10); pid; pid = strtol(rest, &rest, 10))
        cr_expect_neq(kill((pid_t)pid, 0), 0);
}

Test(grade, several_bots_are_ranked_and_one_that_fails_stops_no_other) {
    scratch_write("idle.sh", "while read l; do echo; done");
    scratch_write("-rude bot.sh", "read l; echo rubbish; cat");
    scratch_write("walker.sh", "while read l; do printf 'RIGHT\\r\\n'; done");
    const Finished graded = ARPG("grade", corridor(), "--seeds", "1-2", "--ticks", "200",
                                 "./-rude bot.sh", "idle.sh", "walker.sh", "--", "sh");
    const char *walker = strstr(graded.output, "walker.sh");
    const char *idle = strstr(graded.output, "idle.sh");
    cr_assert(walker && idle && walker < idle && idle < strstr(graded.output, "rude"), "%s",
              graded.output);
    assert_contains(graded.output, "\n   1     2     0       0 ");
    assert_contains(graded.errors, "rude bot.sh has failed on seed 2");
    assert_contains(graded.output, "rude bot.sh failed first on seed 1: it answered \"rubbish\"");
}

Test(grade, our_own_bot_leaves_the_first_floor_in_fog_with_or_without_a_delay) {
    for (int late = 0; late < 2; late++) {
        const Finished graded = ARPG("grade", "builtin:dungeon", "builtin:bot", "--seeds", "2",
                                     "--ticks", "12000", "--json", "--delay", late ? "250" : "0");
        cr_expect(strstr(graded.output, "\"floor\":2") || strstr(graded.output, "\"floor\":3"),
                  "%s", graded.output);
    }
}

Test(grade, mistakes_on_the_command_line_are_named) {
    assert_contains(ARPG("grade", corridor(), "python3", "bot.py").errors,
                    "a command goes after --");
    assert_contains(ARPG("grade", corridor()).errors, "grade needs a bot");
    assert_contains(GRADE(WALKER, "--seeds", "5-1").errors, "--seeds cannot be");
    assert_contains(GRADE(WALKER, "--seeds", "1-2", "--watch").errors, "one seed");
    const Finished into_a_file = GRADE(WALKER, "--recordings", "level.json");
    cr_assert(into_a_file.status == 1 && !*into_a_file.output, "%s", into_a_file.errors);
    cr_assert_eq(ARPG("grade", "missing.json", "builtin:bot").status, 1);
}

Test(grade, a_level_with_bad_bytes_still_gives_lines_of_utf_8) {
    const char *level =
        scratch_write("bad.json", "{\"arpg\": 3, \"goals\": [{\"text\": \"caf\xe9!\"}],"
                                  "\"objects\": [{\"category\": \"Link\", \"at\": [2, 2]}]}");
    assert_contains(ARPG("grade", level, "--seeds", "1", "--", "sh", "-c", "head -n 1 >&2").errors,
                    "\"text\":\"caf\xef\xbf\xbd!\"");
}

Test(grade, the_style_that_takes_no_upgrade_differs_in_that) {
    for (int refuses = 0; refuses < 2; refuses++) {
        ARPG("grade", "builtin:dungeon", refuses ? "builtin:no-upgrades" : "builtin:careful",
             "--seed", "2", "--hero", "mallet", "--ticks", "600", "--recordings", "games");
        const char *end = ARPG("simulate", "builtin:dungeon", "--inputs", "games/2.inputs",
                               "--ticks", "600", "--every", "1e9")
                              .output;
        assert_contains(end, "\"gift1\":1");
        assert_contains(end, "\"mallet\":1");
        cr_assert_eq(strstr(end, "\"resolve\":1") == NULL, refuses);
    }
}
