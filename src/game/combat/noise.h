// Noise. It wakes the soldiers who have `hearing`, and draws them to where it was made.
#pragma once

#include "arpg/game/world.h"

#define BLOW_NOISE_UNITS 6.0
#define DASH_NOISE_UNITS 4.0
#define MISS_NOISE_UNITS 6.0 // of a missile that hits a wall
#define BLAST_NOISE_UNITS 14.0

// A high wall between halves how far it carries.
void noise_make(World *world, Vec at, double radius);
// Likewise, as loud as the player's items make it.
void noise_by_player(World *world, const Player *player, Vec at, double radius);
