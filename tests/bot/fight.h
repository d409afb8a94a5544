// The bot's answer to each kind of enemy. Dodging is not here: see dodge.h.
#pragma once

#include "senses.h"

// Each returns false if there is nobody to fight. `quarry`, which may be NULL, is fought though it
// gives no chase.

bool fight_with_care(Senses *senses, const Entity *quarry, Command *press);
// Walks at the nearest, swinging all the while.
bool fight_by_mashing(Senses *senses, const Entity *quarry, Command *press);
