// Fills a new world's caches while it loads. A crowd would otherwise do it all in the first tick.
#pragma once

#include "arpg/game/world.h"

// It changes no state, and so no result.
void world_warm_up(World *world);
