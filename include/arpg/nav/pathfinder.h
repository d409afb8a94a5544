// The table of pathfinders.
#pragma once

#include "arpg/nav/bfs_fast.h"
#include "arpg/nav/search.h"

typedef struct Pathfinder {
    const char *name;
    PathSearch *search;
    bool is_eight_way; // so an agent walks diagonally to its waypoint
    const char *about; // a sentence for the debug pane
    // Optional: gives the waypoint that `search` would, sooner, and leaves no trace.
    bool (*tuned)(FastBfs *memory, NavGrid *grid, Exploration *exploration, Vec from, Vec target,
                  GridCell *waypoint);
} Pathfinder;

enum { MAX_PATHFINDERS = 32 };

// The first is the default. A NULL name ends the table.
extern const Pathfinder PATHFINDERS[];

// NULL if there is none of that name.
const Pathfinder *pathfinder_find(const char *name);
// Ends in NULL.
void pathfinder_list_names(const char *names[MAX_PATHFINDERS + 1]);
