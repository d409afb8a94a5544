#include "database.h"

#include "arpg/io/file.h"

#include <stdlib.h>

enum { BUSY_WAIT_MS = 60000 };

// Each leads from one format to the next, starting from an empty file.
static const char *const MIGRATIONS[DATABASE_FORMAT] = {
    "CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL, owner TEXT);"
    "CREATE TABLE daily_tries (day TEXT, player TEXT, is_over INTEGER NOT NULL,"
    "  PRIMARY KEY (day, player));"
    "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL,"
    "  day TEXT NOT NULL, player TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL,"
    "  seconds REAL NOT NULL, difficulty TEXT NOT NULL, result TEXT NOT NULL,"
    "  entered_at INTEGER NOT NULL, is_verified INTEGER NOT NULL, recording TEXT NOT NULL,"
    "  UNIQUE (player, board, day, seed, score, seconds));"
    "CREATE INDEX unverified ON entries (player) WHERE NOT is_verified;"
    "PRAGMA user_version = 1",
};

static void fail(Database *database, const char *cause) {
    problems_add(database->problems, SEVERITY_ERROR, (Place){.file = database->path.data},
                 "cannot use the scores: %s", cause);
    database->is_usable = false;
    database->failed = true;
}

static void check(Database *database, int result) {
    if (database->is_usable && result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        fail(database, sqlite3_errmsg(database->connection));
}

static void execute(Database *database, const char *sql) {
    sqlite3_finalize(database->statement);
    database->statement = NULL;
    if (database->is_usable)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

// Returns the file's format.
static int64_t begin(Database *database, int flags, const char *sql) {
    database->is_usable = true;
    check(database, sqlite3_open_v2(database->path.data, &database->connection, flags, NULL));
    sqlite3_busy_timeout(database->connection, BUSY_WAIT_MS);
    execute(database, sql);
    database_prepare(database, "PRAGMA user_version");
    const int64_t format = database_step(database) ? database_int(database, 0) : 0;
    if (format < 0 || format > DATABASE_FORMAT)
        fail(database, "they are from a newer arpg; open them with that one");
    return format;
}

static Database named(const char *folder, Problems *problems) {
    Database database = {.problems = problems};
    // SQLite may take a path that starts with "file:" for a URI.
    buffer_format(&database.path, "%s%s/scores.sqlite", *folder == '/' ? "" : "./", folder);
    return database;
}

Database database_read(const char *folder, Problems *problems) {
    Database database = named(folder, problems);
    // With the right to write, so that it can undo what a killed writer left half done.
    if (*folder && file_exists(database.path.data) &&
        begin(&database, SQLITE_OPEN_READWRITE, "BEGIN") == 0)
        database.is_usable = false;
    return database;
}

Database database_write(const char *folder, Problems *problems) {
    Database database = named(folder, problems);
    if (!*folder)
        fail(&database, "there is no home folder to keep them in; give --host-dir");
    database.failed = database.failed || !file_make_folder_of(database.path.data, problems);
    if (database.failed)
        return database;
    int64_t format =
        begin(&database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, "BEGIN IMMEDIATE");
    for (; database.is_usable && format < DATABASE_FORMAT; format++)
        execute(&database, MIGRATIONS[format]);
    return database;
}

bool database_close(Database *database) {
    execute(database, "COMMIT");
    sqlite3_close(database->connection);
    buffer_free(&database->path);
    return !database->failed;
}

void database_prepare(Database *database, const char *sql) {
    sqlite3_finalize(database->statement);
    database->statement = NULL;
    if (database->is_usable)
        check(database,
              sqlite3_prepare_v2(database->connection, sql, -1, &database->statement, NULL));
}

static int index_of(const Database *database, const char *parameter) {
    return sqlite3_bind_parameter_index(database->statement, parameter);
}

void database_bind_text(Database *database, const char *parameter, const char *text) {
    if (database->is_usable)
        // NOLINTNEXTLINE(performance-no-int-to-ptr): in SQLite's macro
        check(database, sqlite3_bind_text(database->statement, index_of(database, parameter), text,
                                          -1, SQLITE_TRANSIENT));
}

void database_bind_int(Database *database, const char *parameter, int64_t value) {
    if (database->is_usable)
        check(database,
              sqlite3_bind_int64(database->statement, index_of(database, parameter), value));
}

void database_bind_real(Database *database, const char *parameter, double value) {
    if (database->is_usable)
        check(database,
              sqlite3_bind_double(database->statement, index_of(database, parameter), value));
}

void database_bind_player(Database *database, const PlayerName *name) {
    char *key = name_key(name);
    database_bind_text(database, ":player", key);
    free(key);
    if (database->is_usable && index_of(database, ":name"))
        database_bind_text(database, ":name", name->text);
}

bool database_step(Database *database) {
    const int result = database->is_usable ? sqlite3_step(database->statement) : SQLITE_DONE;
    check(database, result);
    return result == SQLITE_ROW;
}

const char *database_text(const Database *database, int column) {
    const char *text = (const char *)sqlite3_column_text(database->statement, column);
    return text ? text : "";
}

int64_t database_int(const Database *database, int column) {
    return sqlite3_column_int64(database->statement, column);
}
