#include "host/database.h"

#include "host/entry_rows.h"

// A hash is stored as the signed integer with the same bits.
static const char TABLES[] =
    "CREATE TABLE IF NOT EXISTS players (player TEXT PRIMARY KEY, name TEXT NOT NULL, owner TEXT);"
    "CREATE TABLE seasons (board TEXT, season INTEGER, version INTEGER NOT NULL,"
    "  rules INTEGER NOT NULL, PRIMARY KEY (board, season), UNIQUE (board, version, rules));"
    // A `section` is a Section, and the lowest `merit` ranks first.
    "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER UNIQUE,"
    "  player TEXT NOT NULL, board TEXT NOT NULL, season INTEGER NOT NULL,"
    "  section INTEGER NOT NULL, day TEXT NOT NULL, level INTEGER NOT NULL, seed TEXT NOT NULL,"
    "  score INTEGER NOT NULL, seconds REAL NOT NULL, difficulty TEXT NOT NULL,"
    "  result TEXT NOT NULL, practice TEXT NOT NULL, ended_at INTEGER NOT NULL,"
    "  is_verified INTEGER NOT NULL, reason TEXT,"
    "  friends INTEGER NOT NULL, friends_names TEXT NOT NULL,"
    "  merit REAL AS (iif(board GLOB 'quest*', seconds, -score)) STORED);"
    "CREATE INDEX in_order ON entries (board, season, section, friends, day DESC, merit);"
    "CREATE INDEX by_player ON entries (player, score);"
    "CREATE INDEX to_verify ON entries (player) WHERE section = 0 AND NOT is_verified;"
    // archive.c says how levels, recordings and stills are packed.
    "CREATE TABLE levels (level INTEGER UNIQUE, base INTEGER, packed BLOB NOT NULL);"
    "CREATE TABLE bases (version INTEGER PRIMARY KEY, base INTEGER NOT NULL);"
    "CREATE TABLE recordings (entry INTEGER PRIMARY KEY, level INTEGER, packed BLOB NOT NULL);"
    "CREATE TABLE stills (entry INTEGER PRIMARY KEY, packed BLOB NOT NULL);"
    "CREATE TABLE imported_folders (player TEXT, folder TEXT, PRIMARY KEY (player, folder));"
    "PRAGMA user_version = 2";

static void bring_up_to_date(Database *database, const char *folder) {
    if (database->format == 1)
        database_execute(database, "ALTER TABLE entries RENAME TO entries_1");
    database_execute(database, TABLES);
    if (database->format == 1) {
        for (Board board = 0; board < BOARD_COUNT; board++)
            entry_rows_number_season(database, season_first(board));
        upgrade_tables(database, folder);
        database_execute(database, "COMMIT");
        if (database->is_usable) // it only gives the room back, so it may fail
            sqlite3_exec(database->connection, "VACUUM", NULL, NULL, NULL);
        database_execute(database, "BEGIN IMMEDIATE");
    }
}

Database schema_open(Scores scores, DatabaseUse use, Problems *problems) {
    Database database = database_open(scores, use, problems);
    if (!database.is_usable || database.format == DATABASE_FORMAT)
        return database;
    if (use == FOR_READING || database.format == 1) {
        database_close(&database);
        if (database.format == 1)
            upgrade_end_earlier_logins(scores.folder);
        database = database_open(scores, FOR_WRITING, problems);
    }
    if (database.format < DATABASE_FORMAT)
        bring_up_to_date(&database, scores.folder);
    return database;
}
