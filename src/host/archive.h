// The entries' recordings, and their levels. Each level's text is stored once.
#pragma once

#include "database.h"

// Does nothing if it is there already.
void archive_put_level(Database *database, Season season, const Buffer *text);
bool archive_get_level(Database *database, uint64_t level, Buffer *text);
// The text holds its level. One that is damaged is kept as it is.
void archive_put_recording(Database *database, int64_t entry, Season season, const Buffer *text);
bool archive_get_recording(Database *database, int64_t entry, Buffer *text);
