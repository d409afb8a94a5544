// The frontier, or open list, of a best-first search: cells that have been reached but not yet
// expanded, the one of least priority first. It writes the search's trace as it goes.
#pragma once

#include "arpg/nav/search.h"

typedef struct Frontier {
    PathTrace *trace;
    SearchPass *pass;
    int wave;    // how many cells have been taken
    int current; // the place of the last one's visit
} Frontier;

// With only the start on it.
Frontier frontier_begin(const PathQuery *query, PathTrace *trace);
// Takes the best cell off it. False if there is none.
bool frontier_take(Frontier *frontier, Visit *best);
// Reaches `cell` from the one last taken, unless a way that costs no more is known. Its priority is
// that cost plus `estimate`.
void frontier_offer(Frontier *frontier, GridCell cell, double cost, double estimate);
// The cell that the last one taken was reached from; itself, for the start.
GridCell frontier_parent(const Frontier *frontier);
// Follows the parents back from the cell last taken, and gives the trace that route.
void frontier_finish(const Frontier *frontier);
