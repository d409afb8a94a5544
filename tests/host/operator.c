// What an operator does to a host's folder, and the limits on strangers.
#include "arpg/host/accounts.h"

#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/host/daily.h"
#include "arpg/host/log.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "host/games.h"
#include "net/logins.h"
#include "support/calendar.h"
#include "support/command.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void tear_down(void) {
    desk_close();
    local_close();
}

SUITE_WITH(operator, .init = desk_open, .fini = tear_down);

#define OPERATE(...) ARPG("operate", "--host-dir", "host", "--", __VA_ARGS__)
#define KEY "ssh-ed25519 AAAAfirst"
#define OTHER_KEY "ssh-ed25519 AAAAsecond"

static const char *enrol(const char *name, const char *key) {
    const Finished done = OPERATE("enrol", name, key);
    cr_assert_eq(done.status, 0, "%s", done.errors);
    char *folder = key_folder("host", key);
    const char *kept = scratch_format("%s", folder);
    free(folder);
    return kept;
}

static const char *refusal_of(const char *name) {
    return OPERATE("enrol", name, OTHER_KEY).errors;
}

Test(operator, names_that_look_alike_are_the_same_or_are_refused) {
    enrol("Alfie", KEY);
    static const char *const SAME[] = {"ALFIE", "Ａｌｆｉｅ", "Alﬁe", "𝐀lfie"};
    for (int i = 0; i < COUNT_OF(SAME); i++)
        assert_contains(refusal_of(SAME[i]), "somebody has that name");
    assert_contains(refusal_of("\xd0\x90lfie"), "cannot mix");
    assert_contains(refusal_of("B\xce\xbf"
                               "b"),
                    "cannot mix");
    static const char *const GOOD[] = {"Анна 2", "Σοφία", "Zoë×Nguyễn", "Ken 健"};
    for (int i = 0; i < COUNT_OF(GOOD); i++)
        enrol(GOOD[i], scratch_format(KEY "%d", i));
}

Test(operator, a_name_from_scores_add_is_left_for_its_owner) {
    cr_assert_eq(ARPG("scores", "--host-dir", "host", "--name", "Ann", "--add", WALKTHROUGH).status,
                 0);
    enrol("Ann", KEY);
}

Test(operator, a_new_name_gets_no_second_try_at_the_daily_and_keeps_the_one_under_way) {
    const char *folder = enrol("Ann", KEY);
    hosted_log_in("Ann", folder);
    hosted_start_daily();
    desk_type("h");
    desk_wait_ticks(200);
    const int64_t tick = desk_world()->tick;
    hosted_leave();
    cr_assert_eq(OPERATE("rename", "ann", "Annie").status, 0);
    hosted_log_in("Annie", folder);
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    cr_assert(match_is_ranked(&desk.app.match) && !desk.app.match.hold &&
              desk_world()->tick == tick);
    enrol("Ann", OTHER_KEY);
    assert_contains(OPERATE("rename", "Ann", "annie").errors, "somebody has that name");
}

Test(operator, a_new_name_reaches_a_partys_roster_and_its_entries) {
    Entry entry = {.name = {"Cy"},
                   .friends = "Bobby\tBob",
                   .result.friends = 2,
                   .season = season_now(BOARD_QUEST),
                   .is_verified = true};
    enrol("Bob", KEY);
    cr_assert(scores_enter((Scores){.folder = scratch_path("host")}, &entry, &(Buffer){0},
                           &desk.problems));
    local_found(test_run_file(EVERY_KIND_LEVEL));
    local_join(1);
    local_close();
    cr_assert_eq(OPERATE("rename", "Bob", "Rob").status, 0);
    assert_contains(ARPG("scores", "--host-dir", "host").output, "Cy, Bobby, Rob");
    local_resume();
    cr_assert_str_eq(local.server.roster.members[1].text, "Rob");
}

static const char *offer_code(const char *name) {
    return scratch_format("%.10s", strstr(OPERATE("link", name).output, " link ") + 6);
}

Test(operator, a_linked_key_keeps_the_first_ones_restrictions_and_a_code_works_once) {
    const char *folder = enrol("Ann", KEY);
    scratch_write("host/authorized_keys",
                  "# " KEY "\ncommand=\"echo AAAA\",expiry-time=\"20990101\" " KEY " ann\r\n");
    const char *code = offer_code("Ann");
    enrol("Bob", KEY "bob");
    assert_contains(OPERATE("take-link", code, KEY "bob").errors, "this key is Bob's already");
    cr_assert_eq(OPERATE("take-link", code, OTHER_KEY).status, 0);
    char *second = key_folder(scratch_path("host"), OTHER_KEY);
    cr_assert(file_is_same(second, scratch_path(folder)));
    free(second);
    assert_contains(scratch_read(scratch_path("host/authorized_keys"))->data,
                    "\ncommand=\"echo AAAA\",expiry-time=\"20990101\" " OTHER_KEY);
    assert_contains(OPERATE("take-link", code, KEY "third").errors, "wrong, used");
    cr_assert_eq(hosted_count(OPERATE("players").output, "Ann"), 1);
}

static const char *own_code(const char *folder) {
    PartyCode code;
    cr_assert(links_offer(scratch_path("host"), folder, false, &code, &desk.problems));
    return scratch_format("%s", code.text);
}

static const char *listed_keys(void) {
    return buffer_text(scratch_read(scratch_path("host/authorized_keys")));
}

Test(operator, only_the_operators_code_admits_a_strangers_key_old_or_new) {
    const char *folder = enrol("Sam", KEY);
    scratch_write("host/authorized_keys", "# " KEY "\n");
    assert_contains(OPERATE("take-link", own_code(folder), KEY).errors, "is Sam's already");
    cr_assert_eq(OPERATE("take-link", own_code(folder), OTHER_KEY).status, 0);
    cr_assert_str_eq(listed_keys(), "# " KEY "\n");
    assert_contains(OPERATE("players").output, "no listed key");

    cr_assert_eq(OPERATE("take-link", offer_code("Sam"), KEY "new").status, 0);
    assert_contains(listed_keys(), "\n" KEY "new ");
    assert_lacks(OPERATE("players").output, "no listed key");
    for (int i = 0; i < 2; i++)
        cr_assert_eq(OPERATE("take-link", offer_code("Sam"), KEY).status, 0);
    cr_assert_eq(hosted_count(listed_keys(), "\n" KEY " "), 1);
}

Test(operator, linking_starts_no_list_where_the_operators_own_sshd_has_one_elsewhere) {
    enrol("Ann", KEY);
    enrol("Bob", KEY "bob");
    cr_assert_eq(OPERATE("take-link", offer_code("Ann"), OTHER_KEY).status, 0);
    cr_assert_not(file_exists(scratch_path("host/authorized_keys")));
    assert_lacks(OPERATE("players").output, "no listed key");
}

Test(operator, a_code_for_linking_lasts_ten_minutes) {
    enrol("Ann", KEY);
    const char *code = offer_code("Ann");
    const struct timespec then = {.tv_sec = time(NULL) - 601};
    utimensat(AT_FDCWD, scratch_path(scratch_format("host/links/%s.code", code)),
              (struct timespec[]){then, then}, 0);
    assert_contains(OPERATE("take-link", code, OTHER_KEY).errors, "10 minutes old");
}

static const char *come_new(const char *folder) {
    Login login = guest_login(folder);
    Problems problems = {0};
    login.max_newcomers = 2;
    login_begin(&login, true, &problems);
    login_end(&login);
    return test_problems_text(&problems);
}

Test(operator, only_so_many_are_new_in_an_hour_and_those_who_came_before_still_get_in) {
    cr_assert(!*come_new("a") && !*come_new("b"));
    assert_contains(come_new("c"), "try again in 60 minutes");
    cr_assert(!file_exists(scratch_path("c")) && !*come_new("a"));
    calendar_set("2099-01-01 00:00:00");
    cr_assert_str_empty(come_new("c"));
}

Test(operator, a_stranger_whose_games_fill_the_allowance_starts_no_more) {
    hosted_log_in("Ann", "saves");
    desk.app.login.max_megabytes = 1;
    cr_assert(games_start(&desk.app, BUILTIN_QUEST, true, &desk.problems));
    desk.app.seat.command.dx = 1;
    seat_send_command(&desk.app.seat);
    hosted_leave();
    scratch_write("saves/more", scratch_format("%1000000s", ""));
    cr_assert_not(games_start(&desk.app, BUILTIN_DUNGEON, true, &desk.problems));
    assert_contains(test_problems_text(&desk.problems), "delete some under Saved games");
    cr_assert(games_continue(&desk.app, NULL, &desk.problems));
}

Test(operator, what_the_host_keeps_of_an_abandoned_game_counts_against_the_stranger) {
    hosted_log_in("Ann", "saves");
    desk.app.login.max_megabytes = 1;
    hosted_start_dungeon();
    const char *progress = scratch_format("%s", desk.app.match.progress.path);
    hosted_leave();
    cr_assert(limits_have_room(&desk.app.login, &desk.problems));
    cr_assert_eq(truncate(progress, 1000000), 0);
    cr_assert_not(games_start(&desk.app, BUILTIN_QUEST, true, &desk.problems));
    assert_contains(test_problems_text(&desk.problems), "ask the operator");
}

Test(operator, the_log_has_one_printable_line_for_each_thing) {
    enrol("Ann", KEY);
    calendar_set("2027-01-31 10:00:00");
    host_log(scratch_path("host"), "%s", "a\nb\033[2J");
    assert_contains(scratch_read(scratch_path("host/log"))->data,
                    "\n2027-01-31 10:00:00 a\\x0ab\\x1b[2J\n");
}

Test(operator, a_backup_replaces_only_a_backup_and_restores_only_within_its_folder) {
    enrol("Ann", KEY);
    scratch_write("notes", "mine");
    assert_contains(OPERATE("backup", "notes").errors, "is no backup, so it is left alone");
    assert_contains(OPERATE("backup", "host/backup").errors, "in the host's own folder");
    cr_assert(!OPERATE("backup", "backup").status && !OPERATE("backup", "backup").status);
    struct stat status = {0};
    cr_assert(stat(scratch_path("backup"), &status) == 0 && !(status.st_mode & 077));
    assert_contains(ARPG("operate", "--host-dir", "new", "restore", "notes").errors, "no backup");
    static const char *const ROWS[] = {
        "('names/../../out', 0, 0, 1, 'x')",
        "('names/a', 0, 0, -1, '../..'), ('names/a/out', 0, 0, 1, 'x')",
        "('up', 0, 0, -1, '..'), ('up/out', 0, 0, 1, 'x')"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        sqlite3 *backup = NULL;
        cr_assert_eq(OPERATE("backup", "backup").status, 0);
        sqlite3_open(scratch_path("backup"), &backup);
        sqlite3_exec(backup, scratch_format("INSERT INTO sqlar VALUES %s", ROWS[i]), NULL, NULL,
                     NULL);
        sqlite3_close(backup);
        assert_contains(
            ARPG("operate", "--host-dir", scratch_format("new%d", i), "restore", "backup").errors,
            "outside");
        cr_assert_not(file_exists(scratch_path("out")));
    }
}
