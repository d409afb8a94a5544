// Keeps the bot out of harm's way. It knows only what the screen shows: marks on the ground, how
// full they are, bolts and bombs.
#pragma once

#include "stance.h"

// A disc that hurts from `start` to `end`, in a stance's time.
typedef struct Hazard {
    Vec at; // at the start
    Vec velocity;
    double radius;
    double start, end;
} Hazard;

typedef ARRAY(Hazard) Hazards;

void hazards_find(Hazards *hazards, World *world, Vec near);
// The wish, if the bot can still get clear after it; else the first press of the quickest way out.
Command dodge_or(Wayfinder *finder, const Hazards *hazards, Stance stance, Command wish);
