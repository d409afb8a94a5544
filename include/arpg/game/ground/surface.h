// A surface: one row of a level's table of ground that reacts. The code knows nothing of grass,
// fire or ice; each row says what it does, and which row it turns into.
#pragma once

#include "arpg/game/traits.h"

enum { NO_SURFACE = 0, MAX_SURFACES = 63, MAX_DRIFT = 20, MAX_GROUND_COST = 99 };
#define MAX_SURFACE_SECONDS 600.0

typedef struct Surface {
    const char *id;
    Appearance appearance;
    const char *about; // or NULL

    // What it turns into. Each may be NO_SURFACE.
    double lasts;                    // seconds; 0 is for good
    int then;                        // after that; by default it gives way to what it covered
    int trodden, blasted;            // under an actor, and in a blast
    uint8_t meets[MAX_SURFACES + 1]; // when that surface is spilt on it, or comes beside it

    // What it does to its neighbours, while it lasts.
    int drifts;  // how many tiles it spreads over
    int ignites; // what it leaves of flammable walls and crates

    // What it does to whoever stands on it.
    int hurts;    // hearts of a player's
    int damage;   // to an enemy
    double lull;  // seconds for which an enemy sleeps
    double noise; // units, as a player walks on it
    bool slows, slides;
    int cost; // added to each cell's 1, for a pathfinder that counts costs
} Surface;
