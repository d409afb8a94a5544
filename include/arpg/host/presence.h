// A file that shows that a process is there. It holds a lock on it, which ends when it does,
// however it ends. So nobody waits for another, and nothing goes stale.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/problems.h"

// Starts as {0}, which is none.
typedef struct Presence {
    char *path;
    int file;
} Presence;

// Makes a file in the folder, which has these bytes from the start.
bool presence_announce(Presence *presence, const char *folder, const Buffer *bytes);
// Removes its file.
void presence_withdraw(Presence *presence);

// The file is open for reading, until it returns.
typedef void PresenceFound(void *context, int file, bool is_alive);
// Calls it for each file in the folder, and removes those of the dead.
void presence_visit(const char *folder, PresenceFound *found, void *context);

// Counts this process among at most `limit`, until it ends or closes the file that this returns. -1
// after an error.
int presence_count_in(const char *host_folder, int limit, Problems *problems);
