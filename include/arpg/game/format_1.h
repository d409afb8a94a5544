// The state and its hash as releases 1.0 and 1.1 wrote them, in saves and recordings of format 1.
#pragma once

#include "arpg/game/world.h"

// As state_read, into a new world.
bool format_1_read_state(World *world, const Buffer *bytes);
uint64_t format_1_hash(const World *world);
