// Spreads an exploration's `reachable` through what is explored and free, 64 cells at a time.
#pragma once

#include "arpg/nav/exploration.h"

// From one cell, which is reachable in any case.
void flood_from(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridCell cell);
// Notes cells that have just been explored, for flood_stacked.
void flood_stack_cells(FloodStack *stack, const CellSet *reachable, GridRect cells);
void flood_stacked(Exploration *exploration, NavGrid *grid, FloodStack *stack);
