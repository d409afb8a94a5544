// Breadth-first search, twice, just as the rules state it. Play uses bfs_fast.h, which is tested
// against this.
#pragma once

#include "arpg/nav/search.h"

// The first search picks the goal, so the target itself need not be reachable. The second counts
// steps from that goal, and the route leads down those counts.
void bfs_search(const PathQuery *query, PathTrace *trace);
