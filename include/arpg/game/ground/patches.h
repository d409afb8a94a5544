// The tiles whose surface is no longer the level's own. A tile is a square unit, at whole numbers.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/codec.h"
#include "arpg/base/number.h"
#include "arpg/geom/aabb.h"
#include "arpg/nav/cell_set.h"

enum { MAX_PATCHES = 20000 }; // once there are this many, no other tile changes
enum { BEATS_A_SECOND = 10 }; // the ground changes less often than the world steps

typedef struct World World;

typedef struct Patch {
    GridCell tile;
    int surface;
    int under; // the last that was there for good
    int beats; // since it came, while it does not last
    int drift; // how much further it may spread
} Patch;

typedef struct Ground {
    ARRAY(Patch) patches; // by row, then by column
    ARRAY(Patch) active;  // working memory
    int revision;         // goes up with every change, for those who keep a copy
} Ground;

static inline GridCell tile_at(Vec point) {
    return (GridCell){real_floor(point.x), real_floor(point.y)};
}

static inline Vec tile_center(GridCell tile) {
    return (Vec){tile.x + 0.5, tile.y + 0.5};
}

// As the tile is now, whether it has changed or not.
Patch patch_at(const World *world, GridCell tile);
// Gives the tile another surface, which starts its time afresh.
void patch_put(World *world, GridCell tile, int surface, int drift);
void patches_transfer(NamedFields fields, World *world);
