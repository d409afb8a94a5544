// Which login may write a save: the one that asked last.
//
// The owner keeps a file open. A newer login marks that file, and waits a little for the owner to
// save and remove it. Then it puts its own in its place. A lock only tells it sooner that the owner
// has died, so all this works on a file system without locks too.
#pragma once

#include <stdbool.h>

typedef enum Ownership {
    OWNERSHIP_KEPT,
    OWNERSHIP_WANTED, // a newer login is waiting: save once more, and release it
    OWNERSHIP_LOST,
} Ownership;

// Starts as {0}.
typedef struct SaveOwner {
    char *path; // NULL unless it was claimed
    int file;
} SaveOwner;

// Only marks the file. False if there is none.
bool save_owner_ask(const char *path);
// It stays unclaimed if the file cannot be made.
void save_owner_claim(SaveOwner *owner, const char *path);
Ownership save_owner_check(const SaveOwner *owner);
void save_owner_release(SaveOwner *owner);
