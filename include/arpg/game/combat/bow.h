// A player's arrows. Nothing here asks whether any are left: gear.h does that.
#pragma once

#include "arpg/game/world.h"

#define BOW_RANGE_UNITS 12.0

// The enemy that an arrow would be aimed at from there: the nearest in sight in the quarter that
// the player faces. NULL if there is none.
const Entity *bow_target(const World *world, Vec from, Facing facing);
// One arrow, unless all in the player's stock are in flight.
void bow_loose(World *world, const Player *player, Vec direction, bool ignores_opening);
// An aimed arrow, and any more that the player's items fan out beside it.
void bow_shoot(World *world, const Player *player, bool ignores_opening);
