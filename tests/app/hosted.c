#include "app/hosted.h"

#include "app/app.h"
#include "app/games/games.h"
#include "app/games/upkeep.h"
#include "arpg/host/scores.h"
#include "arpg/io/builtin.h"
#include "host/games.h"

#include <sys/mman.h>
#include <unistd.h>

void hosted_log_in(const char *name, const char *folder) {
    Options options = {.config = desk.options.config,
                       .save_dir = scratch_path(folder),
                       .host_dir = scratch_path("host")};
    name_parse(name, &options.name);
    desk_close();
    desk_open_with(options);
    upkeep_prepare(&desk.app);
    screens_restart(&desk.app);
}

void hosted_open(void) {
    desk_open();
    hosted_log_in("Ann", "saves");
}

void hosted_kill(void) {
    const PlayerName name = desk.app.login.name;
    hosted_log_in(name.text, desk.options.save_dir + strlen(scratch_folder()) + 1);
}

void hosted_leave(void) {
    seat_store(&desk.app.seat);
    games_end(&desk.app);
    screens_restart(&desk.app);
}

void hosted_start_dungeon(void) {
    static uint64_t seed = 7;
    desk.options.has_difficulty = desk.options.has_seed = true;
    desk.options.difficulty = DIFFICULTY_HARD;
    desk.options.seed = seed++;
    desk.app.launch.has_used_seed = false;
    play_screen_start(&desk.app, BUILTIN_DUNGEON, true);
    desk_type("h");
    desk_wait_ticks(20);
}

void hosted_start_daily(void) {
    daily_screen_push(&desk.app);
    cr_assert(desk_shows("▸ Start the ranked try"));
    desk_type("\r");
}

void hosted_die(void) {
    // A daily is on normal, where the bombs would run out first.
    if (desk_world()->difficulty != DIFFICULTY_HARD) {
        Recording *recording = &desk.app.match.recording;
        world_set_difficulty(desk_world(), recording->difficulty = DIFFICULTY_HARD);
        cr_assert_eq(recording->checks.count, 0, "its hashes would not be those of a hard game");
    }
    for (int tries = 0; desk_world()->outcome == OUTCOME_PLAYING; tries++) {
        cr_assert_lt(tries, 5);
        desk_type(tries % 2 ? "k," : "j,");
        desk_wait_ticks(250);
    }
    desk_wait_ticks(100);
}

void hosted_follow(const char *recording, int64_t until) {
    Recording route;
    cr_assert(recording_read_file(&route, recording, &desk.problems));
    while (desk_world()->tick < until && desk_world()->tick < route.inputs.end) {
        desk.app.seat.command = input_log_at(&route.inputs, desk_world()->tick).of[0];
        seat_send_command(&desk.app.seat);
    }
    desk_wait_ticks(until > route.inputs.end ? 600 : 0);
    recording_free(&route);
}

const char *hosted_boards(void) {
    const Scores scores = login_scores(&desk.app.login);
    for (int turns = 0; !desk.app.upkeep.is_prepared || !desk.app.upkeep.has_audited; turns++) {
        cr_assert_lt(turns, 1000);
        desk.app.clock.offset += 5;
        screens_update(&desk.app, clock_read(&desk.app.clock));
    }
    EntryArray entries = {0};
    Buffer json = {0};
    cr_assert(scores_list_all(scores, &entries, &desk.problems));
    entry_json_write(&entries, &json);
    const char *text = scratch_format("%s", json.data);
    buffer_free(&json);
    array_free(&entries);
    return text;
}

int hosted_count(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

sqlite3 *hosted_outsider(const char *sql) {
    sqlite3 *database = NULL;
    cr_assert_eq(sqlite3_open(scratch_path("host/scores.sqlite"), &database), SQLITE_OK);
    cr_assert_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK, "%s",
                 sqlite3_errmsg(database));
    return database;
}

// Changes the first letter of the level's title, in this process's copy of the program.
static void retitle(const BuiltinLevel *level) {
    char *title = strstr(strstr((const char *)level->bytes, "\"title\":") + 8, "\"") + 1;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    cr_assert_eq(
        mprotect(title - (uintptr_t)title % page, page, PROT_READ | PROT_WRITE | PROT_EXEC), 0);
    *title = 'Z';
}

void hosted_upgrade_content(void) {
    retitle(&BUILTIN_LEVELS[0]);
    retitle(&DUNGEON_FILES[0]);
}

void hosted_assert_ranked(void) {
    cr_assert(match_is_ranked(&desk.app.match) && !desk.app.match.recording.practice, "%s",
              PRACTICE_NAMES[desk.app.match.recording.practice]);
}

void hosted_assert_practice(Practice reason) {
    cr_assert_eq(desk.app.match.recording.practice, reason, "%s",
                 PRACTICE_NAMES[desk.app.match.recording.practice]);
    cr_assert(!match_is_ranked(&desk.app.match) && desk_shows("practice"));
}

void hosted_start_quest(void) {
    play_screen_start(&desk.app, BUILTIN_QUEST, true);
    desk_type("h");
    desk_wait_ticks(20);
}

void hosted_continue(void) {
    play_screen_resume(&desk.app, NULL, NULL);
}
