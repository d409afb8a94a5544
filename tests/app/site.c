// The boards as a sheet, and as a web site. tests/site/in-chromium looks at one in a browser.
#include "app/hosted.h"
#include "arpg/host/daily.h"
#include "arpg/host/scores.h"
#include "arpg/io/file.h"
#include "host/games.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(site);

#define SCORES(...) ARPG("scores", "--host-dir", "host", __VA_ARGS__)

static void add(const char *name, Recording recording) {
    const Finished added = SCORES("--name", name, "--add", games_write("run", recording));
    cr_assert_eq(added.status, 0, "%s", added.errors);
}

// All its files, one after another. `pictures` gets how many of those there are.
static const char *publish(int *pictures) {
    const Finished written = SCORES("--html", "site");
    cr_assert_eq(written.status, 0, "%s", written.errors);
    const char *all = "";
    PathArray paths = file_list(scratch_path("site"));
    *pictures = 0;
    ARRAY_EACH (char *, path, &paths) {
        *pictures += strstr(*path, ".svg") != NULL;
        all = scratch_format("%s%s", all, scratch_read(*path)->data);
    }
    paths_free(&paths);
    return all;
}

Test(site, a_name_stays_text_in_a_sheet) {
    static const char *const NAMES[][2] = {{"=1+1", ",\"'=1+1\","},
                                           {"@A,\"b\"", ",\"'@A,\"\"b\"\"\","},
                                           {"-2", ",\"'-2\","},
                                           {"007", ",\"'007\","},
                                           {"Zoë", ",\"Zoë\","}};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        add(NAMES[i][0], games_lost_run(7));
    const char *sheet = SCORES("--csv").output;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_contains(sheet, NAMES[i][1]);
    assert_contains(sheet, "id,name,board,season,");
}

Test(site, a_name_that_was_changed_is_gone_and_other_files_stay) {
    int pictures = 0;
    add("<b>Rude", games_lost_run(7));
    scratch_write("site/mine.html", "my own page");
    const char *before = publish(&pictures);
    assert_contains(before, "&#60;b&#62;Rude");
    assert_lacks(before, "<b>");
    cr_assert_eq(pictures, 8);
    cr_assert_eq(ARPG("operate", "--host-dir", "host", "rename", "<b>Rude", "Kind").status, 0);
    const char *after = publish(&pictures);
    assert_lacks(after, "Rude");
    assert_contains(after, "my own page");
    cr_assert_eq(ARPG("operate", "--host-dir", "host", "remove", "1").status, 0);
    assert_lacks(publish(&pictures), "Kind");
    cr_assert_eq(pictures, 0);
}

Test(site, a_daily_that_is_still_open_has_no_pictures) {
    Problems problems = {0};
    int pictures = 0;
    Entry entry = {.name = {"Ann"},
                   .result = {BOARD_DAILY, daily_today(), .score = 5},
                   .season = season_now(BOARD_DAILY),
                   .is_verified = true};
    const Buffer *recording = scratch_read(games_write("run", games_lost_daily(7)));
    cr_assert(scores_enter((Scores){.folder = scratch_path("host")}, &entry, recording, &problems));
    assert_contains(publish(&pictures), "The daily");
    cr_assert_eq(pictures, 0);
    entry.id = 0;
    entry.result = (Result){BOARD_DAILY, {"2020-01-01"}, .score = 6};
    cr_assert(scores_enter((Scores){.folder = scratch_path("host")}, &entry, recording, &problems));
    publish(&pictures);
    cr_assert_eq(pictures, 8);
}

static void run_sql(const char *sql) {
    sqlite3_close(hosted_outsider(sql));
}

Test(site, only_leaders_keep_stills_and_the_site_replays_none_that_has_them) {
    int pictures = 0;
    for (int seed = 1; seed <= 4; seed++)
        add(scratch_format("p%d", seed), games_lost_run(7));
    Buffer stills = {0};
    cr_assert_not(leaders_read_stills((Scores){.folder = scratch_path("host")}, 4, &stills));
    run_sql("DELETE FROM recordings");
    assert_lacks(publish(&pictures), "cannot be replayed");
    cr_assert_eq(pictures, 3 * STILLS_A_RUN);
    cr_assert_eq(ARPG("operate", "--host-dir", "host", "remove", "1").status, 0);
    assert_contains(publish(&pictures), "no pictures, since it cannot be replayed");
    cr_assert_eq(pictures, 2 * STILLS_A_RUN);
}

Test(site, a_run_that_moves_up_gets_its_stills_when_the_other_is_removed) {
    int pictures = 0;
    for (int seed = 1; seed <= 4; seed++)
        add(scratch_format("p%d", seed), games_lost_run(7));
    cr_assert_eq(ARPG("operate", "--host-dir", "host", "remove", "1").status, 0);
    run_sql("DELETE FROM recordings");
    publish(&pictures);
    cr_assert_eq(pictures, 3 * STILLS_A_RUN);
}

Test(site, stills_that_are_missing_are_taken_again_and_are_the_same) {
    int pictures = 0;
    add("Ann", games_lost_run(7));
    const char *first = publish(&pictures);
    run_sql("DELETE FROM stills");
    cr_assert_str_eq(publish(&pictures), first);
    run_sql("DELETE FROM stills");
    cr_assert_eq(ARPG("operate", "--host-dir", "host", "catch-up").status, 0);
    run_sql("DELETE FROM recordings");
    cr_assert_str_eq(publish(&pictures), first);
}

Test(site, a_page_that_has_not_changed_is_not_written_again) {
    int pictures = 0;
    add("Ann", games_lost_run(7));
    publish(&pictures);
    const uint64_t style = file_stamp(scratch_path("site/arpg.css"));
    const uint64_t run = file_stamp(scratch_path("site/arpg-run-1.html"));
    add("Bob", games_lost_run(8));
    assert_contains(publish(&pictures), "Bob");
    cr_assert(run && file_stamp(scratch_path("site/arpg-run-1.html")) == run);
    cr_assert_eq(file_stamp(scratch_path("site/arpg.css")), style);
    assert_contains(scratch_read(scratch_path("site/index.html"))->data, "Bob");
}

Test(site, a_wrong_host_folder_does_not_empty_the_site) {
    int pictures = 0;
    add("Ann", games_lost_run(7));
    publish(&pictures);
    cr_assert_eq(ARPG("scores", "--host-dir", "hots", "--html", "site").status, 1);
    cr_assert_eq(ARPG("scores", "--html", "site").status, 1);
    assert_contains(scratch_read(scratch_path("site/index.html"))->data, "Ann");
}

Test(site, another_site_is_left_alone) {
    add("Ann", games_lost_run(7));
    scratch_write("site/index.html", "mine");
    assert_contains(SCORES("--html", "site").errors, "arpg did not write it");
    cr_assert_str_eq(scratch_read(scratch_path("site/index.html"))->data, "mine");
}
