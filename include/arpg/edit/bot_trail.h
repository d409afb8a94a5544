// Where the bot went when it played the level, in the world's coordinates.
#pragma once

#include "arpg/level/shape.h"

// Starts as {0}.
typedef struct BotTrail {
    VecArray route; // a point for each short step
    VecArray hurts;
    bool ends_badly; // at its last point it fell, or got stuck
} BotTrail;
