#include "host/database.h"

#include "arpg/io/file.h"

#include <stdlib.h>

// The second is long enough for another login's commit, and too short to be felt.
enum { PATIENT_WAIT_MS = 60000, BRIEF_WAIT_MS = 100, RETRY_MS = 5 };

void database_fail(Database *database, const char *cause) {
    problems_add(database->problems, SEVERITY_ERROR, (Place){.file = database->path.data},
                 "cannot use the scores: %s", cause);
    database->is_usable = false;
    database->failed = true;
}

static void check(Database *database, int result) {
    if (!database->is_usable || result == SQLITE_OK || result == SQLITE_ROW ||
        result == SQLITE_DONE)
        return;
    const bool is_damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
    Buffer cause = {0};
    buffer_format(&cause, "%s%s", sqlite3_errmsg(database->connection),
                  is_damaged ? "; it needs to be moved away, or restored from a backup" : "");
    database_fail(database, cause.data);
    buffer_free(&cause);
}

static void end_statement(Database *database) {
    sqlite3_finalize(database->statement);
    database->statement = NULL;
}

void database_execute(Database *database, const char *sql) {
    end_statement(database);
    if (database->is_usable)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

static void read_format(Database *database) {
    database_prepare(database, "PRAGMA user_version");
    database->format = database_step(database) ? database_int(database, 0) : 0;
    end_statement(database);
    if (database->format < 0 || database->format > DATABASE_FORMAT)
        database_fail(database, "they are from a newer arpg; open them with that one");
}

// With a write-ahead log no reader holds a writer up. Changing to one is the only step that may
// fail without waiting for its lock, so this does the waiting.
static void use_write_ahead_log(Database *database, int wait_ms) {
    int result = SQLITE_BUSY;
    sqlite3_busy_timeout(database->connection, 0);
    for (int waited = 0; database->is_usable && result == SQLITE_BUSY && waited <= wait_ms;
         waited += RETRY_MS) {
        sqlite3_sleep(waited ? RETRY_MS : 0);
        result = sqlite3_exec(database->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    check(database, result);
    sqlite3_busy_timeout(database->connection, wait_ms);
}

char *database_plain_path(const char *path) {
    return *path == '/' ? memory_copy_string(path) : file_join(".", path);
}

Database database_open(Scores scores, DatabaseUse use, Problems *problems) {
    Database database = {.problems = problems};
    const int wait_ms = scores.is_patient ? PATIENT_WAIT_MS : BRIEF_WAIT_MS;
    char *folder = database_plain_path(scores.folder);
    buffer_format(&database.path, "%s/" DATABASE_FILE, folder);
    free(folder);
    if (use == FOR_READING && (!*scores.folder || !file_exists(database.path.data)))
        return database;
    if (!*scores.folder)
        database_fail(&database, "there is no home folder to keep them in; give --host-dir");
    database.failed = database.failed || !file_make_folder_of(database.path.data, problems);
    if (database.failed)
        return database;
    database.is_usable = true;
    // Even a reader has the right to write, to undo what a killed writer left half done.
    check(&database,
          sqlite3_open_v2(database.path.data, &database.connection,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_busy_timeout(database.connection, wait_ms);
    if (use == FOR_WRITING) {
        read_format(&database); // first, so that a newer file is left as it is
        use_write_ahead_log(&database, wait_ms);
    }
    database_execute(&database, use == FOR_WRITING ? "BEGIN IMMEDIATE" : "BEGIN");
    read_format(&database);
    return database;
}

bool database_close(Database *database) {
    database_execute(database, "COMMIT");
    sqlite3_close(database->connection);
    buffer_free(&database->path);
    return !database->failed;
}

void database_prepare(Database *database, const char *sql) {
    end_statement(database);
    if (database->is_usable)
        check(database,
              sqlite3_prepare_v2(database->connection, sql, -1, &database->statement, NULL));
}

// 0 if there is nothing to bind.
static int index_of(const Database *database, const char *parameter) {
    return database->is_usable ? sqlite3_bind_parameter_index(database->statement, parameter) : 0;
}

void database_bind_text(Database *database, const char *parameter, const char *text) {
    const int index = index_of(database, parameter);
    if (index)
        // NOLINTNEXTLINE(performance-no-int-to-ptr): in SQLite's macro
        check(database, sqlite3_bind_text(database->statement, index, text, -1, SQLITE_TRANSIENT));
}

void database_bind_int(Database *database, const char *parameter, int64_t value) {
    const int index = index_of(database, parameter);
    if (index)
        check(database, sqlite3_bind_int64(database->statement, index, value));
}

void database_bind_real(Database *database, const char *parameter, double value) {
    const int index = index_of(database, parameter);
    if (index)
        check(database, sqlite3_bind_double(database->statement, index, value));
}

void database_bind_bytes(Database *database, const char *parameter, const Buffer *bytes) {
    const int index = index_of(database, parameter);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): in SQLite's macro
    const sqlite3_destructor_type copy = SQLITE_TRANSIENT;
    if (index)
        check(database, sqlite3_bind_blob64(database->statement, index, buffer_text(bytes),
                                            bytes->size, copy));
}

void database_bind_player(Database *database, const PlayerName *name) {
    char *key = name_key(name);
    database_bind_text(database, ":player", key);
    database_bind_text(database, ":name", name->text);
    free(key);
}

void database_reset(Database *database) {
    sqlite3_reset(database->statement);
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

double database_real(const Database *database, int column) {
    return sqlite3_column_double(database->statement, column);
}

void database_add_bytes(const Database *database, int column, Buffer *bytes) {
    const void *blob = sqlite3_column_blob(database->statement, column);
    buffer_add(bytes, blob ? blob : "", (size_t)sqlite3_column_bytes(database->statement, column));
}
