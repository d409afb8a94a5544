// How a player is getting on, in a few words.
#pragma once

#include "arpg/game/world.h"

// Of a game that is over, as in "Killed by a ram on floor 4".
void run_summary_ending(const World *world, const Player *player, Buffer *text);
// As in "on floor 4", "near Gran" or "at 12, 40".
void run_summary_place(const World *world, const Player *player, Buffer *text);
