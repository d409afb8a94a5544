// A navigation grid over a plain list of walls, with one agent's memory for both kinds of search.
#pragma once

#include "arpg/nav/bfs_fast.h"
#include "arpg/nav/search.h"
#include "geom/chance.h"

typedef struct Field {
    Aabb bounds;
    ObbArray walls;
    int tiles_filled;
    NavGrid grid;
    CellSet explored; // by the plain searches
    PathTrace plain;
    Exploration exploration;
    FastBfs fast;
} Field;

Field *field_new(Aabb bounds);
void field_free(Field *field);
void field_add_wall(Field *field, Obb wall);
void field_remove_wall(Field *field, int index);
// Blocks that cell and no other.
void field_block(Field *field, GridCell cell);
// Whether the agent, centred on the cell, meets no wall: worked out without the grid.
bool field_is_clear(const Field *field, GridCell cell);

// Asks both kinds of search, and fails the test if they differ. The answer is in `plain`.
bool field_search(Field *field, Vec position, Vec target);
