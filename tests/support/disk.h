// A disk with faults. The linker sends the game's writes, flock and fsync through here.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Disk {
    const char *full_folder; // its files may hold no more than `room` bytes in all
    size_t room;
    bool stops_journals; // too, whose few bytes mostly fit in a block that they have already
    bool has_no_locks;
    int folders_synced;
} Disk;

extern Disk disk;
