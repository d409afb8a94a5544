// Which entities the player could ever get to, if all went well.
#pragma once

#include "arpg/game/world.h"

// One answer for each entity of a world that is at its start. Free the result.
bool *reachability_of_entities(World *world);
