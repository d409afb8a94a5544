// The bot's answer to each kind of enemy. Dodging is not here: see dodge.h.
#pragma once

#include "bot/senses.h"

// Each returns false if there is nobody to fight. The body `quarry` is fought though it
// gives no chase.

bool fight_with_care(Senses *senses, int quarry, arpg_command *press);
// Walks at the nearest, swinging all the while.
bool fight_by_mashing(Senses *senses, int quarry, arpg_command *press);
