// Items that act when their carrier swings, dashes, finds an opening, kills or is hurt.
#pragma once

#include "arpg/game/world.h"

#define BURST_RADIUS_UNITS 2.2

// `player` may be NULL.
void triggers_fire(World *world, Player *player, FightEvent event, Vec at);
