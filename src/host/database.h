// The host's SQLite file. It is opened for each use, so that an idle player holds nothing.
#pragma once

#include "arpg/host/scores.h"

#include <sqlite3.h>

#define DATABASE_FILE "scores.sqlite"
enum { DATABASE_FORMAT = 2 };

typedef enum DatabaseUse { FOR_READING, FOR_WRITING } DatabaseUse;

// After an error, which is reported once, all that follows does nothing.
typedef struct Database {
    sqlite3 *connection;
    sqlite3_stmt *statement;
    Buffer path;
    Problems *problems;
    int64_t format; // 0 for an empty file
    bool is_usable;
    bool failed;
} Database;

// SQLite may take a path that starts with "file:" for a URI, which this one cannot. Free it.
char *database_plain_path(const char *path);
// All until database_close is one transaction. For reading, no file is as good as an empty one.
// The tables may be of an earlier format: see schema.h.
Database database_open(Scores scores, DatabaseUse use, Problems *problems);
// Commits, unless anything failed. Returns whether nothing did.
bool database_close(Database *database);
void database_fail(Database *database, const char *cause);

// For statements with no values.
void database_execute(Database *database, const char *sql);
// Values go in by these, under the names that the SQL has for them, and never as part of it. One
// that the SQL does not name is left out.
void database_prepare(Database *database, const char *sql);
void database_bind_text(Database *database, const char *parameter, const char *text);
void database_bind_int(Database *database, const char *parameter, int64_t value);
void database_bind_real(Database *database, const char *parameter, double value);
void database_bind_bytes(Database *database, const char *parameter, const Buffer *bytes);
// As :player and :name.
void database_bind_player(Database *database, const PlayerName *name);
// So that it can be run again, with other values.
void database_reset(Database *database);
// Whether there is a row.
bool database_step(Database *database);
// Of that row; "" for NULL.
const char *database_text(const Database *database, int column);
int64_t database_int(const Database *database, int column);
double database_real(const Database *database, int column);
void database_add_bytes(const Database *database, int column, Buffer *bytes);

// archive.c: the entries' recordings, levels and stills. Each level's text is stored once.

// Does nothing if it is there already.
void archive_put_level(Database *database, Season season, const Buffer *text);
bool archive_get_level(Database *database, uint64_t level, Buffer *text);
// The text holds its level. One that is damaged is kept as it is.
void archive_put_recording(Database *database, int64_t entry, Season season, const Buffer *text);
bool archive_get_recording(Database *database, int64_t entry, Buffer *text);
void archive_put_stills(Database *database, int64_t entry, const Buffer *stills);
bool archive_get_stills(Database *database, int64_t entry, Buffer *stills);

// schema.c: the database's tables.

// As database_open, but the tables are of this format: it makes them, or upgrades them.
Database schema_open(Scores scores, DatabaseUse use, Problems *problems);
