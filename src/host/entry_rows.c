#include "host/entry_rows.h"

#include "host/database.h"

#include "arpg/base/text.h"

#include <string.h>

// The columns of SELECT_ENTRIES.
enum { ID, GAME, NAME, BOARD, DAY, SEED, SCORE, SECONDS, DIFFICULTY, FATE, LEVEL, SEASON };
enum { SEASON_VERSION = SEASON + 1, RULES, SECTION, PRACTICE, ENDED_AT, IS_VERIFIED, REASON };
enum { FRIENDS = REASON + 1, FRIENDS_NAMES };

#define COPY_TEXT(to, row, column) strncat(to, database_text(row, column), sizeof(to) - 1)

static int index_in(const Database *row, int column, const char *const *names) {
    return int_max(0, text_find_name(database_text(row, column), names));
}

Entry entry_rows_read(const Database *row) {
    Board board = BOARD_QUEST;
    LevelName level;
    board_key_parse(database_text(row, BOARD), &board, &level);
    Entry entry = {
        .id = database_int(row, ID),
        .game = (uint64_t)database_int(row, GAME),
        .result = {.board = board,
                   .friends = int_clamp((int)database_int(row, FRIENDS), 0, MAX_PLAYERS - 1),
                   .score = database_int(row, SCORE),
                   .seconds = database_real(row, SECONDS),
                   .difficulty = (Difficulty)index_in(row, DIFFICULTY, DIFFICULTY_NAMES)},
        .level = (uint64_t)database_int(row, LEVEL),
        .season = {board, (uint64_t)database_int(row, SEASON_VERSION),
                   (int)database_int(row, RULES), level},
        .season_number = (int)database_int(row, SEASON),
        .section = (Section)int_clamp((int)database_int(row, SECTION), 0, SECTION_OWN),
        .practice = (Practice)index_in(row, PRACTICE, PRACTICE_NAMES),
        .ended_at = (time_t)database_int(row, ENDED_AT),
        .is_verified = database_int(row, IS_VERIFIED)};
    if (name_parse(database_text(row, NAME), &entry.name))
        name_parse("?", &entry.name); // the file has been edited
    COPY_TEXT(entry.result.day.text, row, DAY);
    COPY_TEXT(entry.result.seed, row, SEED);
    COPY_TEXT(entry.result.fate, row, FATE);
    COPY_TEXT(entry.friends, row, FRIENDS_NAMES);
    COPY_TEXT(entry.reason, row, REASON);
    return entry;
}

static double merit_of(const Entry *entry) {
    return entry->result.board == BOARD_QUEST ? entry->result.seconds
                                              : -(double)entry->result.score;
}

void entry_rows_bind(Database *database, const Entry *entry) {
    const Result *result = &entry->result;
    database_bind_int(database, ":id", entry->id);
    database_bind_int(database, ":game", (int64_t)entry->game);
    database_bind_player(database, &entry->name);
    database_bind_text(database, ":board", entry_board(entry).text);
    database_bind_int(database, ":season", entry->season_number);
    database_bind_int(database, ":section", entry->section);
    database_bind_text(database, ":day", result->day.text);
    database_bind_int(database, ":level", (int64_t)entry->level);
    database_bind_text(database, ":seed", result->seed);
    database_bind_int(database, ":score", result->score);
    database_bind_real(database, ":seconds", result->seconds);
    database_bind_text(database, ":difficulty", DIFFICULTY_NAMES[result->difficulty]);
    database_bind_text(database, ":result", result->fate);
    database_bind_text(database, ":practice", PRACTICE_NAMES[entry->practice]);
    database_bind_int(database, ":ended_at", entry->ended_at);
    database_bind_int(database, ":is_verified", entry->is_verified);
    database_bind_int(database, ":friends", result->friends);
    database_bind_text(database, ":friends_names", entry->friends);
    database_bind_real(database, ":merit", merit_of(entry));
}

// Only the first is looked up, in the index. The rest follow by counting.
void entry_rows_rank(Database *database, Entry *entries, int count) {
    if (!count)
        return;
    database_prepare(database,
                     "SELECT 1 + total(merit < :merit), 1 + total(merit < :merit OR id < :id)"
                     " FROM entries WHERE board = :board AND season = :season"
                     " AND section = :section AND friends = :friends AND day = :day"
                     " AND merit <= :merit");
    entry_rows_bind(database, entries);
    if (!database_step(database))
        return;
    int rank = (int)database_int(database, 0);
    int place = (int)database_int(database, 1);
    for (Entry *entry = entries; entry < entries + count; entry++, place++) {
        if (entry > entries && (entry->section != entry[-1].section ||
                                entry->result.friends != entry[-1].result.friends ||
                                strcmp(entry->result.day.text, entry[-1].result.day.text) != 0))
            rank = place = 1;
        else if (entry > entries && merit_of(entry) != merit_of(entry - 1))
            rank = place;
        entry->rank = entry->section <= SECTION_ADDED ? rank : 0;
    }
}

bool entry_rows_find(Database *database, int64_t id, Entry *entry) {
    database_prepare(database, SELECT_ENTRIES "WHERE id = :id");
    database_bind_int(database, ":id", id);
    if (!database_step(database))
        return false;
    *entry = entry_rows_read(database);
    entry_rows_rank(database, entry, 1);
    return true;
}

static void bind_season(Database *database, Season season) {
    database_bind_text(database, ":board", board_key(season.board, &season.level).text);
    database_bind_int(database, ":version", (int64_t)season.version);
    database_bind_int(database, ":rules", season.rules);
}

int entry_rows_number_season(Database *database, Season season) {
    database_prepare(database,
                     "INSERT OR IGNORE INTO seasons SELECT :board, count(*) + 1, :version,"
                     " :rules FROM seasons WHERE board = :board");
    bind_season(database, season);
    database_step(database);
    database_prepare(database, "SELECT season FROM seasons WHERE board = :board"
                               " AND version = :version AND rules = :rules");
    bind_season(database, season);
    return database_step(database) ? (int)database_int(database, 0) : 0;
}

void entry_rows_insert(Database *database, Entry *entry, const Buffer *recording) {
    entry->season_number =
        entry->section == SECTION_OWN ? 0 : entry_rows_number_season(database, entry->season);
    database_prepare(database, "INSERT OR IGNORE INTO players VALUES (:player, :name, NULL)");
    entry_rows_bind(database, entry);
    database_step(database);
    database_prepare(
        database, "INSERT INTO entries VALUES (nullif(:id, 0), nullif(:game, 0), :player, :board,"
                  " :season, :section, :day, :level, :seed, :score, :seconds, :difficulty,"
                  " :result, :practice, :ended_at, :is_verified, NULL, :friends,"
                  " :friends_names)");
    entry_rows_bind(database, entry);
    database_step(database);
    entry->id = database->is_usable ? sqlite3_last_insert_rowid(database->connection) : 0;
    if (recording->size)
        archive_put_recording(database, entry->id, entry->season, recording);
}
