// Getting from place to place, cutting and blowing up what is in the way.
#pragma once

#include "bot/senses.h"

// The next press toward the goal. False if there is no way that short.
bool travel_toward(Senses *senses, Vec goal, double most_units, arpg_command *press);
// Whether a bomb of the bot's own is lit, or about to be.
bool travel_awaits_blast(const Senses *senses);
