// The parts of `arpg check` that check.c runs in turn.
#pragma once

#include "arpg/game/world.h"
#include "arpg/level/check.h"

// Finds keys of format 2 that cannot do their job without another.
void check_combat(const World *world, FaultArray *faults);

// For a world that has not been played.
void check_soldiers(World *world, FaultArray *faults);

// reachability.c: which entities the player could ever get to, if all went well.

// One answer for each entity of a world that is at its start. Free the result.
bool *reachability_of_entities(World *world);
