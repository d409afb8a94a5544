// Walls of every sort. A level can make one low, cuttable, or a door that a key opens.
#pragma once

#include "arpg/game/world.h"

typedef struct WallTraits {
    Traits base;
    bool cuttable;
    bool cracked; // a blast breaks it
    bool low;     // sight and bolts pass over it
    bool deep;    // whatever is knocked into it falls
    bool flammable;
    int key;            // the flag that opens it, or NO_FLAG
    const char *locked; // said when it does not open, or NULL
} WallTraits;

extern const Kind WALL_KIND;

// NO_FLAG unless the entity is a door.
int wall_key(const Entity *entity);
