// The two breadth-first searches, just as the rules state them.
//
// The debug pane shows these, and the tests hold the fast path (bfs_fast.h) to them.
#pragma once

#include "arpg/nav/nav_grid.h"

enum { BFS_UNREACHED = -1 };

typedef struct BfsWave {
    IntArray steps; // for each cell of the search's area
    int longest;
    int cells_reached;
} BfsWave;

// Starts as {0}, and can be used again and again.
typedef struct Bfs {
    GridRect area;
    BfsWave first;  // from the start
    BfsWave second; // from the goal
    bool found;
    GridCell goal;
    GridCell waypoint;
    ARRAY(GridCell) queue;
} Bfs;

// Finds the cell to step to from `start`, an explored cell, to get as near as can be to `target`.
bool bfs_find_waypoint(Bfs *bfs, NavGrid *grid, const CellSet *explored, GridCell start,
                       Vec target);
int bfs_steps(const Bfs *bfs, const BfsWave *wave, GridCell cell);
// The neighbour with the fewest steps to the goal, the first on a tie. False if none was reached.
bool bfs_downhill(const Bfs *bfs, GridCell from, GridCell *next);
void bfs_free(Bfs *bfs);
