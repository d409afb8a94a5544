// The entities that are not the level's own: blocks from the debug pane, and the bodies of players
// 2 to 4. They come after the level's, so a game that has none is numbered as the level is.
#pragma once

#include "arpg/game/world.h"

// Adds a wall. NULL if there are too many.
Entity *added_block(World *world, Obb box);
// Adds copies of the level's Link, with its stock and its sword, up to MAX_PLAYERS. They are
// absent.
void added_players(World *world);
// Writes which there are, or replaces them with those that it reads.
void added_transfer(NamedFields fields, World *world);
