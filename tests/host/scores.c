// The boards, through arpg scores and beneath it.
#include "arpg/host/scores.h"

#include "arpg/host/daily.h"
#include "host/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <poll.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Before any fork, so that all share the folder.
static void make_folder(void) {
    scratch_folder();
}

SUITE_WITH(scores, .init = make_folder);

static Finished add(const char *path, const char *name) {
    return ARPG("scores", "--host-dir", "host", "--add", path, "--name", name);
}

static Finished listed(void) {
    return ARPG("scores", "--host-dir", "host", "--json");
}

static Scores host(void) {
    return (Scores){scratch_path("host"), .is_patient = true};
}

static int count_entries(Board board) {
    EntryArray entries = {0};
    Problems problems = {0};
    cr_assert(scores_list(host(), board_key(board, &(LevelName){0}), 1, 0, -1, &entries, &problems),
              "%s", problems_headline(&problems));
    const int count = entries.count;
    array_free(&entries);
    return count;
}

static void assert_refused(const char *path, const char *why) {
    const Finished refusal = add(path, "cheat");
    cr_assert_eq(refusal.status, 1, "%s", why);
    assert_contains(refusal.errors, why);
}

static const char *edited(const char *path, const char *old, const char *new) {
    const char *text = scratch_read(path)->data;
    const char *at = strstr(text, old);
    cr_assert(at, "%s", old);
    return scratch_write("edited",
                         scratch_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

Test(scores, the_walkthrough_is_entered_and_its_recording_comes_back_whole) {
    cr_assert_str_eq(listed().output, "[]\n");
    cr_assert_eq(add(WALKTHROUGH, "x'); DROP TABLE entries;--").status, 0);
    assert_contains(listed().output, "\"board\": \"quest\", \"day\": null, \"rank\": 1, \"name\": "
                                     "\"x'); DROP TABLE entries;--\"");
    const char *copy =
        scratch_write("copy", ARPG("scores", "--host-dir", "host", "--export", "1").output);
    assert_contains(scratch_read(copy)->data, "# level_text: ");
    assert_contains(
        ARPG("simulate", "builtin:quest", "--inputs", copy, "--ticks", "99999", "--every", "99999")
            .output,
        "\"won\"");
    assert_contains(ARPG("scores", "--host-dir", "host", "--export", "2").errors, "no entry 2");
}

Test(scores, without_a_host_they_are_kept_with_the_players_saves) {
    const char *run = games_write("run", games_lost_run(7));
    cr_assert_eq(ARPG("scores", "--add", run, "--name", "Ann").status, 0);
    cr_assert_eq(ARPG("scores", "--add", run, "--name", "ANN").status, 0);
    cr_assert_str_eq(
        ARPG("scores").output,
        "dungeon, added\n  1. Ann   185  (hard) Killed by your own bomb on floor 1, sword  #1\n");
    cr_assert_gt(scratch_read(scratch_path(".local/state/arpg/scores.sqlite"))->size, 0);
}

Test(scores, what_is_unfinished_tampered_with_or_on_a_changed_level_is_refused) {
    const char *run = games_write("run", games_lost_run(7));
    assert_refused(edited(run, "\n251 bomb", "\n251 left bomb"),
                   "tampered with: its replay does not have the hashes");
    assert_refused(edited(run, "# seed", "# score: 9999\n# result: Won\n# seed"),
                   "does not have the score");
    assert_refused(edited(run, "# seed", "# tampered: 5\n# seed"), "changed by hand");
    assert_refused(edited(run, "# seed", "# practice: slowed\n# seed"), "practice");
    assert_refused(edited(run, "# seed", "# start: 9,9\n# seed"), "--start");
    assert_refused(edited(run, "\n251 bomb", "\n251 bomb grid:stale"), "a switch");
    assert_refused(edited(run, "hard", "easy"), "on easy");
    assert_refused(edited(run, "tick_rate: 100", "tick_rate: 50"), "another tick rate");
    assert_refused(edited(run, "# rules: 3", "# rules: 1"), "other rules");
    assert_refused(edited(run, "# rules: 3", "# rules: 99"), "other rules");
    assert_refused(edited(run, "seed: 7", "seed: 8"), "changed one");
    assert_refused(edited(run, "# level_text: 78", "# level_text: 79"), "changed one");
    assert_refused(edited(run, "# seed", "# daily: 2026-01-31\n# seed"), "not this host's daily");
    assert_refused(
        scratch_write("long", scratch_format("%s999999999999\n", scratch_read(run)->data)),
        "6 hours");
    assert_refused(scratch_write("typed", "0 right\n"), "no recording");
    assert_refused(edited(WALKTHROUGH, "# level_hash: ", "# level_hash: 1 "), "changed one");
    Recording cut = games_lost_run(7);
    recording_cut(&cut, 600);
    assert_refused(games_write("cut", cut), "unfinished");
    cr_assert_str_eq(listed().output, "[]\n");
}

static Entry entry_of(const char *name, Board board, int64_t score, double seconds) {
    Entry entry = {.result = {.board = board, .score = score, .seconds = seconds},
                   .season = season_now(board),
                   .is_verified = true};
    name_parse(name, &entry.name);
    return entry;
}

static bool enter(Entry *entry, const Recording *recording) {
    Problems problems = {0};
    Buffer text = {0};
    recording_format(recording, &text);
    const bool entered = scores_enter(host(), entry, &text, &problems);
    buffer_free(&text);
    problems_free(&problems);
    return entered;
}

Test(scores, the_quest_goes_by_time_and_the_dungeon_by_score_and_equals_share_a_rank) {
    Recording recording = games_lost_run(7);
    const struct {
        Board board;
        int score;
        double seconds;
        int rank;
    } games[] = {{BOARD_QUEST, 9, 400, 1},   {BOARD_QUEST, 0, 300, 1},
                 {BOARD_QUEST, 0, 350, 2},   {BOARD_DUNGEON, 500, 9, 1},
                 {BOARD_DUNGEON, 400, 1, 2}, {BOARD_DUNGEON, 500, 20, 1}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Entry entry = entry_of("Ann", games[i].board, games[i].score, games[i].seconds);
        cr_assert(enter(&entry, &recording));
        cr_assert_eq(entry.rank, games[i].rank, "%d", i);
    }
    recording_free(&recording);
}

Test(scores, an_entry_whose_replay_has_another_result_is_set_aside_with_its_reason_and_kept) {
    Recording recording = games_lost_run(7);
    Entry entry = entry_of("Ann", BOARD_DUNGEON, 9000, 7);
    entry.is_verified = false;
    cr_assert(enter(&entry, &recording));
    recording_free(&recording);
    const Finished list = listed();
    assert_contains(list.errors, "entry 1, of Ann, is set aside");
    assert_contains(list.output, "\"rank\": null");
    assert_contains(list.output,
                    "\"set_aside\": \"its replay has another result\", \"verified\": false");
    cr_assert_str_eq(listed().errors, "");
    assert_contains(ARPG("scores", "--host-dir", "host").output, "dungeon, set aside\n  -  Ann");
    assert_contains(ARPG("scores", "--host-dir", "host", "--export", "1").output, "# level_text: ");
}

Test(scores, any_page_has_the_ranks_that_counting_the_whole_board_gives) {
    enum { ENTRIES = 60 };
    Random random = {5};
    Problems problems = {0};
    for (int i = 0; i < ENTRIES; i++) {
        Entry entry =
            entry_of(scratch_format("p%d", i), BOARD_DAILY, random_between(&random, 0, 4), 1);
        snprintf(entry.result.day.text, sizeof(Day), "2027-01-0%d", random_between(&random, 1, 3));
        entry.section = (Section)random_between(&random, SECTION_PLAYED, SECTION_ADDED);
        cr_assert(scores_enter(host(), &entry, &(Buffer){0}, &problems));
    }
    EntryArray all = {0};
    cr_assert(scores_list_all(host(), &all, &problems) && all.count == ENTRIES);
    for (int skipped = 0; skipped < ENTRIES; skipped++) {
        EntryArray page = {0};
        cr_assert(scores_list(host(), (BoardKey){"daily"}, 1, skipped, 7, &page, &problems));
        cr_assert_eq(page.count, int_min(7, ENTRIES - skipped));
        for (int i = 0; i < page.count; i++) {
            const Entry *entry = &page.items[i];
            int rank = 1;
            ARRAY_EACH (const Entry, other, &all)
                rank += other->section == entry->section &&
                        other->result.score > entry->result.score &&
                        strcmp(other->result.day.text, entry->result.day.text) == 0;
            cr_assert(entry->rank == rank && entry->id == all.items[skipped + i].id);
        }
        array_free(&page);
    }
    array_free(&all);
}

static size_t bytes_after_deaths(int count, int seeds) {
    static int64_t deaths;
    for (int i = 0; i < count; i++) {
        Recording recording = games_lost_run(100 + (uint64_t)(i % seeds));
        Entry entry = entry_of("Ann", BOARD_DUNGEON, deaths++, 1);
        cr_assert(enter(&entry, &recording));
        recording_free(&recording);
    }
    return scratch_read(scratch_path("host/scores.sqlite"))->size;
}

Test(scores, a_level_is_stored_once_and_a_new_dungeon_takes_a_fraction_of_its_recording) {
    const size_t first = bytes_after_deaths(1, 1);
    const size_t same = bytes_after_deaths(10, 1);
    cr_assert_leq(same - first, (size_t)10 * 1000);
    enum { FLOORS = 11, BYTES_A_FLOOR = 1500 };
    cr_assert_leq(bytes_after_deaths(11, 11) - same, (size_t)10 * FLOORS * BYTES_A_FLOOR);
}

Test(scores, fifty_who_finish_at_once_on_a_new_host_are_all_entered) {
    Recording recording = games_lost_run(7);
    int gate[2];
    cr_assert_eq(pipe(gate), 0);
    for (int i = 0; i < 50; i++) {
        Entry entry = entry_of(scratch_format("player %d", i), BOARD_DUNGEON, i, 1);
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || !enter(&entry, &recording));
        }
    }
    close(gate[1]);
    for (int i = 0, status = 0; i < 50; i++)
        cr_assert(wait(&status) > 0 && status == 0);
    cr_assert_eq(count_entries(BOARD_DUNGEON), 50);
    recording_free(&recording);
}

Test(scores, a_kill_in_the_middle_of_a_write_loses_no_entry_that_was_made) {
    Recording recording = games_lost_run(7);
    int made = 0;
    for (int round = 1; round <= 30; round++) {
        int reports[2];
        cr_assert_eq(pipe(reports), 0);
        const pid_t writer = fork();
        for (int i = 0; writer == 0; i++) {
            Entry entry = entry_of("Ann", BOARD_DUNGEON, i, round);
            if (!enter(&entry, &recording) || write(reports[1], "", 1) != 1)
                _exit(1);
        }
        close(reports[1]);
        cr_assert_eq(read(reports[0], &(char){0}, 1), 1);
        poll(NULL, 0, round % 7);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        for (made++; read(reports[0], &(char){0}, 1) == 1;)
            made++;
        close(reports[0]);
        const int count = count_entries(BOARD_DUNGEON);
        cr_assert(count == made || count == made + 1, "%d of %d", count, made);
        made = count;
    }
    recording_free(&recording);
}

Test(scores, a_newer_file_or_one_that_is_no_database_is_refused_and_left_alone) {
    const char *run = games_write("run", games_lost_run(7));
    const char *path = scratch_write("host/scores.sqlite", "");
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    sqlite3_exec(database, "PRAGMA user_version = 3", NULL, NULL, NULL);
    sqlite3_close(database);
    assert_refused(run, "from a newer arpg");
    scratch_write("host/scores.sqlite", "my notes");
    assert_refused(run, "not a database");
    cr_assert_eq(listed().status, 1);
    cr_assert_str_eq(scratch_read(path)->data, "my notes");
}

static uint64_t seed_of(const char *host, Day day) {
    uint64_t seed = 0;
    Problems problems = {0};
    cr_assert(daily_seed(scratch_path(host), day, &seed, &problems));
    return seed;
}

Test(scores, the_daily_seed_comes_from_the_day_and_a_secret_that_only_the_host_can_read) {
    const Day day = {"2026-01-31"};
    cr_assert_eq(seed_of("a", day), seed_of("a", day));
    cr_assert_neq(seed_of("a", day), seed_of("a", (Day){"2026-02-01"}));
    cr_assert_neq(seed_of("a", day), seed_of("b", day));
    struct stat status;
    cr_assert(stat(scratch_path("a/secret"), &status) == 0 && !(status.st_mode & 077));
    // printf 'sesame\n2026-01-31' | b2sum -l 256
    scratch_write("c/secret", "sesame\r\n");
    cr_assert_eq(seed_of("c", day), 0x4d76cf4e1e0f0f19U);
}

static const char *daily_run(Day day) {
    scratch_write("host/secret", "sesame\n");
    Recording recording = games_lost_daily(seed_of("host", day));
    recording.daily = day;
    return games_write("run", recording);
}

Test(scores, only_a_first_try_at_the_daily_is_entered_and_its_seed_is_not_listed) {
    const Day day = daily_today();
    const char *run = daily_run(day);
    cr_assert_eq(add(run, "Ann").status, 0);
    assert_contains(listed().output,
                    scratch_format("\"board\": \"daily\", \"day\": \"%s\"", day.text));
    assert_contains(listed().output, "\"seed\": null");
    const PlayerName cheat = {"cheat"};
    Progress own = progress_of(host().folder, daily_game(&cheat, day));
    cr_assert_eq(progress_write(&own, &(InputLog){0}), 0);
    cr_assert_not(daily_may_watch(host().folder, &cheat, day));
    progress_end(&own);
    cr_assert(daily_may_watch(host().folder, &cheat, day));
    assert_refused(run, "has had the one ranked try");
}

Test(scores, nothing_is_added_to_a_board_that_has_closed) {
    const Day day = {"2026-01-31"};
    assert_refused(daily_run(day), "board has closed");
    cr_assert(daily_may_watch(host().folder, &(PlayerName){"Ann"}, day));
}
