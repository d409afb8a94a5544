// The host's SQLite file. It is opened for each use, so that an idle player holds nothing.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/host/name.h"

#include <sqlite3.h>
#include <stdint.h>

enum { DATABASE_FORMAT = 1 };

// After an error, which is reported once, all that follows does nothing.
typedef struct Database {
    sqlite3 *connection;
    sqlite3_stmt *statement;
    Buffer path;
    Problems *problems;
    bool is_usable;
    bool failed;
} Database;

// All until database_close is one transaction. For reading, no file is as good as an empty one.
Database database_read(const char *folder, Problems *problems);
Database database_write(const char *folder, Problems *problems);
// Commits, unless anything failed. Returns whether nothing did.
bool database_close(Database *database);

// Values go in by these, under the names that the SQL has for them, and never as part of it.
void database_prepare(Database *database, const char *sql);
void database_bind_text(Database *database, const char *parameter, const char *text);
void database_bind_int(Database *database, const char *parameter, int64_t value);
void database_bind_real(Database *database, const char *parameter, double value);
// As :player, and as :name if the SQL has that.
void database_bind_player(Database *database, const PlayerName *name);
// Whether there is a row.
bool database_step(Database *database);
// Of that row; "" for NULL.
const char *database_text(const Database *database, int column);
int64_t database_int(const Database *database, int column);
