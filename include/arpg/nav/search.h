// The question that every pathfinder answers.
#pragma once

#include "arpg/nav/nav_grid.h"
#include "arpg/nav/trace.h"

// Which way from `start`, an explored cell, leads as near as can be to `target`?
typedef struct PathQuery {
    NavGrid *grid;
    const CellSet *explored;
    GridCell start;
    Vec target;

    // For a search that must be told where to end. A flood has found the cells that can be walked
    // to, and the one of them nearest to the target, other than the start.
    const CellSet *walkable;
    GridCell goal;
} PathQuery;

// Adds its passes, and its route if there is one, to an empty trace.
typedef void PathSearch(const PathQuery *query, PathTrace *trace);

static inline bool path_query_can_enter(const PathQuery *query, GridCell cell) {
    return cell_set_has(query->explored, cell) && nav_grid_is_free(query->grid, cell);
}

// bfs.c: breadth-first search, written to be read. Play uses bfs_fast.h, which is tested against
// this. The route ends as near to the target as it can.
void bfs_search(const PathQuery *query, PathTrace *trace);
