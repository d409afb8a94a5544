// The shortest route between two cells, searched 64 cells at a time, fewest detours first
// (Hadlock's algorithm).
//
// Each step of a route goes toward its end or away from it, so its length is the Manhattan distance
// plus twice its steps away, its detours. Searching in layers of 0, 1, 2... detours finds the
// shortest routes as surely as searching by steps. Within a layer all movement is toward the end,
// so one sweep inward from each side works it out.
#pragma once

#include "arpg/nav/exploration.h"

// Where a layer's cells lie in one strip, which is a column of words.
typedef struct StripSpan {
    int top, bottom;
    uint64_t columns;
} StripSpan;

// Working memory. Starts as {0}.
typedef struct Detours {
    ARRAY(uint64_t) planes;
    ARRAY(StripSpan) spans;
    int64_t words_searched; // 64 cells each; only ever added to
} Detours;

// The exploration must have been updated for `start`, and `goal` must be another, reachable, cell.
KnownRoute detours_search(Detours *memory, const Exploration *exploration, GridCell start,
                          GridCell goal);
void detours_free(Detours *memory);
