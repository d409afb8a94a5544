// A world's state as bytes: for saves, for rewinding, and for the state hash.
#pragma once

#include "arpg/game/world.h"

// Adds the state to `bytes`.
void state_write(const World *world, Buffer *bytes);
// Likewise, with a little more for the debug pane than a save holds.
void state_write_for_rewinding(const World *world, Buffer *bytes);
// Puts a world of the same level and tick rate into that state. After false, it can only be freed.
bool state_read(World *world, const Buffer *bytes);
// Covers the state that decides the future: not the level, caches, or what is kept for looking at.
uint64_t state_hash(const World *world);
