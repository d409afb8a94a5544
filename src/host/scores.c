#include "arpg/host/scores.h"

#include "daily_tries.h"

#include "arpg/base/text.h"

#include <inttypes.h>
#include <stdio.h>

// Each entry of :board, with its rank.
#define RANKED                                                                                     \
    "SELECT id, rank() OVER (PARTITION BY day ORDER BY iif(board = 'quest', seconds, -score)) AS " \
    "rank,"                                                                                        \
    "  name, board, day, seed, score, seconds, difficulty, result, date(entered_at, 'unixepoch')," \
    "  is_verified FROM entries JOIN players USING (player) WHERE board = :board"

static Entry read_entry(const Database *row) {
    Entry entry = {.id = database_int(row, 0), .rank = (int)database_int(row, 1)};
    Result *result = &entry.result;
    if (name_parse(database_text(row, 2), &entry.name))
        name_parse("?", &entry.name); // the file has been edited
    result->board = (Board)int_max(0, text_find_name(database_text(row, 3), BOARD_NAMES));
    snprintf(result->day.text, sizeof result->day.text, "%s", database_text(row, 4));
    snprintf(result->seed, sizeof result->seed, "%s", database_text(row, 5));
    result->score = database_int(row, 6);
    result->seconds = sqlite3_column_double(row->statement, 7);
    result->difficulty =
        (Difficulty)int_max(0, text_find_name(database_text(row, 8), DIFFICULTY_NAMES));
    snprintf(result->fate, sizeof result->fate, "%s", database_text(row, 9));
    snprintf(entry.entered.text, sizeof entry.entered.text, "%s", database_text(row, 10));
    entry.is_verified = database_int(row, 11);
    return entry;
}

static void read_by_id(Database *database, Board board, int64_t id, Entry *entry) {
    database_prepare(database, "SELECT * FROM (" RANKED ") WHERE id = :id");
    database_bind_text(database, ":board", BOARD_NAMES[board]);
    database_bind_int(database, ":id", id);
    if (database_step(database))
        *entry = read_entry(database);
}

static void bind_what_sets_it_apart(Database *database, const Entry *entry) {
    database_bind_player(database, &entry->name);
    database_bind_text(database, ":board", BOARD_NAMES[entry->result.board]);
    database_bind_text(database, ":day", entry->result.day.text);
    database_bind_text(database, ":seed", entry->result.seed);
    database_bind_int(database, ":score", entry->result.score);
    database_bind_real(database, ":seconds", entry->result.seconds);
}

static int64_t find_same(Database *database, const Entry *entry) {
    database_prepare(
        database, "SELECT id FROM entries WHERE player = :player AND board = :board AND day = :day "
                  "AND seed = :seed AND score = :score AND seconds = :seconds");
    bind_what_sets_it_apart(database, entry);
    return database_step(database) ? database_int(database, 0) : 0;
}

static int64_t insert(Database *database, const Entry *entry, const Buffer *recording) {
    database_prepare(database, "INSERT OR IGNORE INTO players VALUES (:player, :name, NULL)");
    database_bind_player(database, &entry->name);
    database_step(database);
    if (entry->result.board == BOARD_DAILY)
        daily_end_try_in(database, &entry->name, entry->result.day);
    database_prepare(
        database,
        "INSERT INTO entries VALUES (NULL, :board, :day, :player, :seed, :score, :seconds, "
        ":difficulty, :result, strftime('%s'), :is_verified, :recording)");
    bind_what_sets_it_apart(database, entry);
    database_bind_text(database, ":difficulty", DIFFICULTY_NAMES[entry->result.difficulty]);
    database_bind_text(database, ":result", entry->result.fate);
    database_bind_int(database, ":is_verified", entry->is_verified);
    database_bind_text(database, ":recording", recording->data);
    database_step(database);
    return database->is_usable ? sqlite3_last_insert_rowid(database->connection) : 0;
}

bool scores_enter(const char *host_folder, Entry *entry, const Recording *recording,
                  Problems *problems) {
    Buffer text = {0};
    recording_format(recording, &text);
    Database database = database_write(host_folder, problems);
    int64_t id = find_same(&database, entry);
    if (!id && (entry->result.board != BOARD_DAILY ||
                daily_try_in(&database, &entry->name, entry->result.day) != TRY_OVER))
        id = insert(&database, entry, &text);
    read_by_id(&database, entry->result.board, id, entry);
    buffer_free(&text);
    if (database_close(&database) && !id)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"},
                     "not entered: %s has had the one ranked try of %s", entry->name.text,
                     entry->result.day.text);
    return id && !database.failed;
}

bool scores_list(const char *host_folder, Board board, int skipped, int most, EntryArray *entries,
                 Problems *problems) {
    Database database = database_read(host_folder, problems);
    database_prepare(&database, RANKED " ORDER BY day DESC, rank, id LIMIT :most OFFSET :skipped");
    database_bind_text(&database, ":board", BOARD_NAMES[board]);
    database_bind_int(&database, ":most", most);
    database_bind_int(&database, ":skipped", skipped);
    while (database_step(&database))
        array_push(entries, read_entry(&database));
    return database_close(&database);
}

bool scores_read(const char *host_folder, int64_t id, Entry *entry, Buffer *recording,
                 Problems *problems) {
    Database database = database_read(host_folder, problems);
    database_prepare(&database, "SELECT board, recording FROM entries WHERE id = :id");
    database_bind_int(&database, ":id", id);
    const bool found = database_step(&database);
    *entry = (Entry){0};
    if (found) {
        buffer_add_text(recording, database_text(&database, 1));
        read_by_id(&database,
                   (Board)int_max(0, text_find_name(database_text(&database, 0), BOARD_NAMES)), id,
                   entry);
    }
    if (database_close(&database) && !found)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"},
                     "there is no entry %" PRId64, id);
    return found && !database.failed;
}

int64_t scores_find_unverified(const char *host_folder, const PlayerName *name,
                               Problems *problems) {
    Database database = database_read(host_folder, problems);
    // At random, so that those who look at once seldom take the same.
    database_prepare(
        &database,
        "SELECT id FROM entries INDEXED BY unverified WHERE NOT is_verified AND "
        "(:player IN ('', player) OR entered_at < strftime('%s') - 600) ORDER BY random()");
    database_bind_player(&database, name ? name : &(PlayerName){0});
    const int64_t id = database_step(&database) ? database_int(&database, 0) : 0;
    database_close(&database);
    return id;
}

bool scores_settle(const char *host_folder, int64_t id, bool is_good, Problems *problems) {
    Database database = database_write(host_folder, problems);
    database_prepare(&database, is_good ? "UPDATE entries SET is_verified = 1 WHERE id = :id"
                                        : "DELETE FROM entries WHERE id = :id AND NOT is_verified");
    database_bind_int(&database, ":id", id);
    database_step(&database);
    return database_close(&database);
}
