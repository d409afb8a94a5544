// Breadth-first search, written to be read. Play uses bfs_fast.h, which is tested against this.
#pragma once

#include "arpg/nav/search.h"

// The route ends as near to the target as it can.
void bfs_search(const PathQuery *query, PathTrace *trace);
