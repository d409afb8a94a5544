#include "host/entry_rows.h"

#include "arpg/base/text.h"
#include "arpg/host/daily.h"
#include "arpg/host/login.h"

#include <stdio.h>
#include <string.h>

#define RUNS_FOLDER "%s/runs"
#define TIMES_FOLDER "%s/best"
enum { SECONDS_BETWEEN_HASHES = 5 };

// Format 1 did not say which entries were added. But play left a hash every five seconds, so one
// that lacks them came from a bot or the library.
static bool was_played(const Recording *recording) {
    const int64_t period = (int64_t)SECONDS_BETWEEN_HASHES * int_max(1, recording->tick_rate);
    int64_t found = 0;
    ARRAY_EACH (const HashCheck, check, &recording->checks)
        found += check->tick && check->tick % period == 0;
    return found >= recording->inputs.end / period;
}

// Returns the id of the entry after that one, or 0.
static int64_t upgrade_next_entry(Database *database, int64_t after) {
    enum { RECORDING_COLUMN = 21 };
    // In the order of SELECT_ENTRIES.
    database_prepare(
        database, "SELECT id, 0, name, board, day, seed, score, seconds, difficulty, result, 0, 0,"
                  " 0, 0, 0, 'no', entered_at, is_verified, '', 0, '', recording"
                  " FROM entries_1 LEFT JOIN players USING (player)"
                  " WHERE id > :id ORDER BY id LIMIT 1");
    database_bind_int(database, ":id", after);
    if (!database_step(database))
        return 0;
    Entry entry = entry_rows_read(database);
    Buffer text = {0};
    Recording recording;
    buffer_add_text(&text, database_text(database, RECORDING_COLUMN));
    if (recording_parse_quietly(&recording, &text) && entry.is_verified && !was_played(&recording))
        entry.section = SECTION_ADDED;
    entry.level = recording.level_hash;
    entry.season = season_first(entry.result.board);
    entry_rows_insert(database, &entry, &text);
    recording_free(&recording);
    buffer_free(&text);
    return entry.id;
}

static void upgrade_daily_tries(Database *database, const char *host_folder) {
    database_prepare(database, "SELECT player, day, is_over FROM daily_tries");
    while (database_step(database)) {
        PlayerName name = {0};
        Day day = {0};
        snprintf(name.text, sizeof name.text, "%s", database_text(database, 0));
        snprintf(day.text, sizeof day.text, "%s", database_text(database, 1));
        Progress progress = progress_of(host_folder, daily_game(&name, day));
        const bool is_new = progress_state(&progress) == PROGRESS_UNKNOWN;
        const int error = is_new && !daily_is_closed(day, time(NULL))
                              ? progress_write(&progress, &(InputLog){0})
                              : 0;
        if (database_int(database, 2))
            progress_end(&progress);
        progress_free(&progress);
        if (error)
            database_fail(database, strerror(error));
    }
}

// All are asked first, so that they save at the same time.
void upgrade_end_earlier_logins(const char *host_folder) {
    PathArray folders = file_list(host_folder);
    LoggedInArray current = login_list(host_folder);
    int kept = 0;
    ARRAY_EACH (char *, folder, &folders) {
        bool is_earlier = true;
        ARRAY_EACH (const LoggedIn, login, &current)
            is_earlier &= strcmp(login->folder, file_base_name(*folder)) != 0;
        if (is_earlier && login_ask_to_end(*folder))
            folders.items[kept++] = *folder;
        else
            free(*folder);
    }
    folders.count = kept;
    ARRAY_EACH (char *, folder, &folders)
        login_evict(*folder, "");
    array_free(&current);
    paths_free(&folders);
}

void upgrade_tables(Database *database, const char *host_folder) {
    // The id of an entry that was removed is not given out again.
    database_execute(database, "INSERT INTO sqlite_sequence SELECT 'entries', seq"
                               " FROM sqlite_sequence WHERE name = 'entries_1'");
    for (int64_t id = upgrade_next_entry(database, 0); id;)
        id = upgrade_next_entry(database, id);
    upgrade_daily_tries(database, host_folder);
    database_execute(database, "DROP TABLE entries_1; DROP TABLE daily_tries");
}

// From a line such as "Killed by a ram on floor 4, 7:05, hard, seed 7".
static Result result_of_run(const Recording *recording) {
    Result result = {.board = *recording->daily.text ? BOARD_DAILY : BOARD_DUNGEON,
                     .day = recording->daily,
                     .score = recording->score,
                     .difficulty = recording->difficulty};
    const char *line = recording->result;
    const char *seed = strstr(line, ", seed ");
    if (seed && !*result.day.text)
        snprintf(result.seed, sizeof result.seed, "%s", seed + strlen(", seed "));
    const char *colon = strrchr(line, ':');
    const char *end = colon ? colon : line + strlen(line);
    while (colon && end > line && *end != ',')
        end--;
    if (colon)
        result.seconds = 60 * strtod(end + 1, NULL) + strtod(colon + 1, NULL);
    snprintf(result.fate, sizeof result.fate, "%.*s", (int)(end - line), line);
    return result;
}

// A ranked run was both in a file and on a board.
static void import_run(Database *database, Entry entry, const char *path) {
    Buffer text = {0};
    Problems ignored = {0};
    Recording recording = recording_empty();
    if (file_is_ordinary(path) && file_read_text(path, MAX_RECORDING_BYTES, &text, &ignored) &&
        recording_parse_quietly(&recording, &text) && recording.result) {
        entry.result = result_of_run(&recording);
        entry.season = season_first(entry.result.board);
        entry.level = recording.level_hash;
        entry.practice = recording.practice;
        database_prepare(database, "SELECT 1 FROM entries WHERE player = :player AND score = :score"
                                   " AND level = :level AND practice = :practice AND section != 1"
                                   " AND CAST(seconds AS INTEGER) = :seconds");
        entry_rows_bind(database, &entry);
        if (!database_step(database))
            entry_rows_insert(database, &entry, &text);
    }
    recording_free(&recording);
    problems_free(&ignored);
    buffer_free(&text);
}

// The file is named HASH-DIFFICULTY, and holds a line such as "425.200 seconds".
static void import_time(Database *database, Entry entry, const char *path) {
    Buffer text = {0};
    Problems ignored = {0};
    char *rest = NULL;
    entry.level = strtoull(file_base_name(path), &rest, 16);
    const int difficulty = *rest == '-' ? text_find_name(rest + 1, DIFFICULTY_NAMES) : -1;
    if (difficulty >= 0 && file_is_ordinary(path))
        file_read_text(path, MEBIBYTE, &text, &ignored);
    entry.result = (Result){.board = BOARD_QUEST,
                            .seconds = strtod(buffer_text(&text), NULL),
                            .difficulty = (Difficulty)int_max(0, difficulty),
                            .fate = "Won"};
    if (entry.result.seconds > 0 && entry.result.seconds < (double)MAX_TICK)
        entry_rows_insert(database, &entry, &(Buffer){0});
    problems_free(&ignored);
    buffer_free(&text);
}

static void list_own_results(const char *save_folder, PathArray *runs, PathArray *times) {
    Buffer folder = {0};
    buffer_format(&folder, RUNS_FOLDER, save_folder);
    *runs = *save_folder ? file_list(folder.data) : (PathArray){0};
    buffer_truncate(&folder, 0);
    buffer_format(&folder, TIMES_FOLDER, save_folder);
    *times = *save_folder ? file_list(folder.data) : (PathArray){0};
    buffer_free(&folder);
}

bool upgrade_finds_own_results(const char *save_folder) {
    PathArray runs;
    PathArray times;
    list_own_results(save_folder, &runs, &times);
    const bool found = runs.count || times.count;
    paths_free(&runs);
    paths_free(&times);
    return found;
}

// Returns whether it had not been.
static bool mark_as_imported(Database *database, const PlayerName *name, const char *save_folder) {
    char *folder = file_real_path(save_folder);
    database_prepare(database, "INSERT OR IGNORE INTO imported_folders VALUES (:player, :folder)");
    database_bind_player(database, name);
    database_bind_text(database, ":folder", file_base_name(folder)); // the host may be moved
    database_step(database);
    free(folder);
    return database->is_usable && sqlite3_changes(database->connection);
}

void upgrade_own_results(Database *database, const PlayerName *name, const char *save_folder) {
    const Entry own = {.name = *name, .section = SECTION_OWN, .ended_at = time(NULL)};
    PathArray runs;
    PathArray times;
    list_own_results(save_folder, &runs, &times);
    if ((runs.count || times.count) && mark_as_imported(database, name, save_folder)) {
        ARRAY_EACH (char *, path, &runs)
            import_run(database, own, *path);
        ARRAY_EACH (char *, path, &times)
            import_time(database, own, *path);
    }
    paths_free(&runs);
    paths_free(&times);
}
