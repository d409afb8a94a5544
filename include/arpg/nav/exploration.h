// What one agent has explored, and the part of it that it can walk to, kept up as it goes.
#pragma once

#include "arpg/nav/known_route.h"

// Starts as {0}. Only `explored` is state; the rest follows from it and the grid.
// Its memory is the grid's, and goes with it.
typedef struct Exploration {
    CellSet explored;
    CellSet reachable;   // within the extent of `explored`
    bool on_open_ground; // it has met no obstacle, so the two sets are one, and share their tiles
    bool connected;      // `reachable` is one whole region of the grid at `revision`
    int revision;
    GridRect window;  // the last one added
    KnownRoute route; // through `reachable`
} Exploration;

// Some rows of a tile, a bit for each.
typedef struct TileRows {
    TilePlace place;
    uint64_t rows;
} TileRows;

// Working memory, shared by all agents.
typedef ARRAY(TileRows) FloodStack;

// Explores `window`, which holds `start`. Then `reachable` is what the first search would reach.
void exploration_update(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridRect window,
                        GridCell start);
// For a clone of its grid.
Exploration exploration_clone(const Exploration *exploration, NavGrid *grid);
// Call it after changing `explored` by other means.
void exploration_forget_reachable(Exploration *exploration);

// Spreads `seeds` through the runs of `open` that they are in, toward higher bits.
// Adding a seed to its run carries through the rest of the run.
static inline uint64_t flood_right(uint64_t seeds, uint64_t open) {
    return (((open + seeds) ^ open) | seeds) & open;
}

// Likewise toward lower bits. No carry runs that way, so it doubles its stride instead.
static inline uint64_t flood_left(uint64_t seeds, uint64_t open) {
    seeds |= open & seeds >> 1;
    open &= open >> 1;
    seeds |= open & seeds >> 2;
    open &= open >> 2;
    seeds |= open & seeds >> 4;
    open &= open >> 4;
    seeds |= open & seeds >> 8;
    open &= open >> 8;
    seeds |= open & seeds >> 16;
    open &= open >> 16;
    return seeds | (open & seeds >> 32);
}
