// The waypoint that bfs.h gives, for a small part of the work. bfs_fast.c says why it is the same.
#pragma once

#include "arpg/nav/detours.h"

// Working memory, shared by all agents. Starts as {0}.
typedef struct FastBfs {
    FloodStack stack;
    ARRAY(GridCell) goals;
    Detours detours;
} FastBfs;

// Explores the window round `position`, then lists in `fast->goals` the reachable cells nearest to
// `target`, other than the agent's own.
void bfs_fast_find_goals(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                         Vec target);
// Likewise, then finds the cell to step to toward `target`.
bool bfs_fast_find_waypoint(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                            Vec target, GridCell *waypoint);
// Does the work of an agent's first request ahead of time, but leaves nothing explored.
void bfs_fast_prepare(FastBfs *fast, NavGrid *grid, Exploration *exploration, Vec position,
                      Vec target);
void bfs_fast_free(FastBfs *fast);
