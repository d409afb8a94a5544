// What release 1.1 wrote still means the same. Players have such files: if a test here fails, mend
// the code or add a migration, and keep the files.
#include "app/editor/workspace.h"
#include "app/games/upkeep.h"
#include "app/hosted.h"
#include "arpg/host/daily.h"
#include "compat/settings.h"
#include "support/calendar.h"
#include "support/command.h"

#include <sys/stat.h>

#define KEPT SOURCE_DIR "/tests/data/1.1/"
#define ANN "host/ba4c828f674f875099176d5f849c6c8d"
#define BOB "host/5d70db26ea6a44ed7cce8e3bab148334"

static void copy_to_scratch(const char *path) {
    struct stat status = {0};
    cr_assert_eq(stat(path, &status), 0);
    PathArray children = file_list(path);
    ARRAY_EACH (char *, child, &children)
        copy_to_scratch(*child);
    paths_free(&children);
    if (S_ISREG(status.st_mode))
        scratch_write_bytes(path + strlen(KEPT), scratch_read(path)->data, (size_t)status.st_size);
}

static void set_up(void) {
    desk_open();
    copy_to_scratch(KEPT "host");
    copy_to_scratch(KEPT "own");
    calendar_set("2026-12-31 18:00:00");
}

SUITE_WITH(release_1_1, .init = set_up, .fini = desk_close);

static void resume(const char *save) {
    play_screen_resume(&desk.app, scratch_path(save), NULL);
    cr_assert(desk.app.match.run, "%s", buffer_text(&desk.app.notice.text));
}

Test(release_1_1, each_entry_keeps_its_id_and_all_that_was_listed_and_is_in_season_1) {
    const Finished listed = ARPG("scores", "--host-dir", "host", "--json");
    cr_assert_str_eq(listed.errors, "");
    char *rest = scratch_read(KEPT "scores.json")->data;
    int count = 0;
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        char *end = strstr(line, "\"verified\"");
        if (end)
            assert_contains(listed.output,
                            scratch_format("%.*s\"season\": 1, \"players\": 1, \"friends\": [], "
                                           "\"added\": %s, \"set_aside\": null, "
                                           "\"verified\": true}",
                                           (int)(end - line), line,
                                           strstr(line, "\"Cy\"") ? "true" : "false"));
        count += end != NULL;
    }
    cr_assert(count == 5 && hosted_count(listed.output, "\"id\"") == 5);
}

Test(release_1_1, each_entrys_recording_comes_back_as_it_was_stored) {
    sqlite3 *old = hosted_outsider("");
    sqlite3_stmt *rows = NULL;
    const char *stored[5] = {"", "", "", "", ""};
    sqlite3_prepare_v2(old, "SELECT recording FROM entries ORDER BY id", -1, &rows, NULL);
    for (int i = 0; i < 5 && sqlite3_step(rows) == SQLITE_ROW; i++)
        stored[i] = scratch_format("%s", sqlite3_column_text(rows, 0));
    sqlite3_finalize(rows);
    sqlite3_close(old);
    for (int i = 0; i < 5; i++) {
        const char *now =
            ARPG("scores", "--host-dir", "host", "--export", scratch_format("%d", i + 1)).output;
        // --add wrote the last tick twice.
        cr_assert(strncmp(now, stored[i], strlen(now)) == 0, "%d", i);
        cr_assert(!stored[i][strlen(now)] ||
                  strcmp(stored[i] + strlen(now), now + 2 * strlen(now) - strlen(stored[i])) == 0);
    }
}

Test(release_1_1, its_best_runs_get_pictures_on_the_web_site) {
    const Finished written = ARPG("scores", "--host-dir", "host", "--html", "site");
    cr_assert_eq(written.status, 0, "%s", written.errors);
    for (int id = 1; id <= 5; id++) {
        const char *page = scratch_path(scratch_format("site/arpg-run-%d.html", id));
        cr_assert_eq(hosted_count(scratch_read(page)->data, "<img"), STILLS_A_RUN, "entry %d", id);
    }
}

Test(release_1_1, games_that_were_under_way_are_ranked_in_season_1_after_any_upgrade) {
    hosted_upgrade_content();
    hosted_log_in("", ANN);
    resume(ANN "/quest.save");
    desk_type("p");
    hosted_follow(KEPT "quest.recording", MAX_TICK);
    hosted_leave();
    static const char *const RUNS[] = {"/dungeon.save", "/dungeon.save.kept-030fb7c0"};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        resume(scratch_format(ANN "%s", RUNS[i]));
        desk_type("p");
        hosted_die();
        hosted_leave();
    }
    resume(ANN "/daily.save");
    cr_assert(match_is_ranked(&desk.app.match) && desk_shows("Paused"));
    cr_assert(season_is_same(desk.app.match.season, season_first(BOARD_DAILY)));
    hosted_leave();
    desk.app.login.name = (PlayerName){"Bob"}; // whose entry was left unverified
    hosted_boards();
    desk.app.login.name = (PlayerName){"Ann"};
    const char *boards = hosted_boards();
    cr_assert_eq(hosted_count(boards, "\"name\": \"Ann\""), 3, "%s", boards);
    cr_assert_eq(hosted_count(boards, "\"season\": 1"), 8);
    assert_lacks(ARPG("scores", "--host-dir", "host", "--json").output, "\"verified\": false");
}

Test(release_1_1, a_backup_is_an_earlier_save_even_if_it_is_the_first_to_be_opened) {
    hosted_log_in("", ANN);
    resume(ANN "/dungeon.save.bak");
    cr_assert(desk_shows("from 0:01 in a ranked game") && desk_shows("0:06"));
    desk_type("\033");
    resume(ANN "/dungeon.save");
    cr_assert(match_is_ranked(&desk.app.match) && desk_shows("Paused"));
}

Test(release_1_1, a_try_at_the_daily_that_was_used_stays_used) {
    hosted_log_in("", BOB);
    saved_games_screen_push(&desk.app);
    cr_assert(desk_shows("Daily of 2026-12-31"));
    const PlayerName ann = {"Ann"};
    cr_assert_eq(daily_try_of(desk.options.host_dir, &ann, daily_today()), PROGRESS_UNDER_WAY);
    resume(BOB "/daily.save.kept-bba005c6");
    cr_assert(desk.app.match.recording.practice);
}

Test(release_1_1, best_runs_and_best_times_come_from_their_files_once) {
    for (int logins = 0; logins < 2; logins++) {
        hosted_log_in("", BOB);
        const Scores scores = login_scores(&desk.app.login);
        EntryArray runs = scores_best_runs(scores, &desk.app.login.name, 0);
        cr_assert_eq(runs.count, 3);
        array_free(&runs);
        best_runs_screen_push(&desk.app);
        cr_assert(
            desk_shows("practice  250  Killed by your own bomb on floor 1, 0:06, hard, seed 9"));
        desk_type("k\r");
        desk_wait_ticks(1000);
        cr_assert(desk_world()->outcome == OUTCOME_LOST && !desk.app.match.drifted);
    }
    scratch_write("home/best/00000000000000ab-easy", "12.500 seconds\r\n");
    hosted_log_in("Dee", "home");
    cr_assert_eq(scores_best_time(login_scores(&desk.app.login), &desk.app.login.name, 0xab,
                                  DIFFICULTY_EASY),
                 12.5);
}

Test(release_1_1, a_won_quest_is_not_entered_a_second_time) {
    hosted_log_in("", BOB);
    resume(BOB "/quest.save");
    desk_type("p");
    desk_wait_ticks(600);
    desk_type("jjjjjjjjj");
    cr_assert(desk_shows("Personal best: 8:11"));
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 5);
}

Test(release_1_1, names_stay_taken_even_if_the_database_was_damaged_before_the_upgrade) {
    scratch_write("host/scores.sqlite", "not a database");
    hosted_log_in("", "host/newcomer");
    screens_update(&desk.app, 0);
    desk_type("ann\r");
    cr_assert(desk_shows("somebody has that name"));
}

Test(release_1_1, a_reader_of_the_old_database_only_puts_the_upgrade_off) {
    sqlite3 *reader = hosted_outsider("BEGIN; SELECT * FROM entries");
    hosted_log_in("", ANN);
    resume(ANN "/dungeon.save");
    desk_type("p");
    hosted_die();
    cr_assert(desk_shows("will be entered later"));
    sqlite3_close(reader);
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 6);
}

Test(release_1_1, a_players_own_folder_keeps_its_save_its_runs_and_its_draft) {
    desk_close();
    desk_open_with((Options){
        .config = scratch_path("arpg.ini"), .save_dir = scratch_path("own"), .name = {"dee"}});
    upkeep_prepare(&desk.app);
    best_runs_screen_push(&desk.app);
    cr_assert(desk_shows(" 1.  250  Killed by your own bomb on floor 1, 0:06, hard, seed 11") &&
              !desk_shows(" 2."));
    resume("own/level-builtin-66f7ac8a.save");
    cr_assert_eq(desk_world()->tick, 600);
    Workspace workspace;
    cr_assert(workspace_open(&workspace, &desk.app, "builtin:sampler", &desk.problems));
    editor_screen_push(&workspace);
    cr_assert(desk_shows("kept from last time"));
    desk_type("\r");
    cr_assert(workspace_has_changes(&workspace));
    screens_free(&desk.app);
    workspace_free(&workspace);
}

Test(release_1_1, simulate_prints_what_1_1_did_for_each_recording) {
    static const char *const SAMPLES[][4] = {
        {"dungeon", "builtin:dungeon", "700", "700"},
        {"from-save", "builtin:sampler", "600", "100"},
        {"tampered", "builtin:lessons/3-searches", "50", "10"}};
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        const char *const *sample = SAMPLES[i];
        const Finished run =
            ARPG("simulate", sample[1], "--inputs", scratch_format(KEPT "%s.recording", sample[0]),
                 "--ticks", sample[2], "--every", sample[3]);
        assert_contains(
            without_hash(run.output),
            without_hash(scratch_read(scratch_format(KEPT "%s.output", sample[0]))->data));
        assert_lacks(run.errors, "drifted");
    }
}

Test(release_1_1, an_arpg_ini_gives_the_settings_that_it_did) {
    assert_keeps_settings(ARPG("config", "--config", KEPT "arpg.ini").output, KEPT "arpg.config");
}
