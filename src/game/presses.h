// Input buffering: a press that comes a little too early is kept until it can act.
#pragma once

#include "arpg/game/world.h"

#define EARLY_PRESS_SECONDS 0.15

// The command without the presses that must wait, and with those that have waited and can act now.
Command presses_due(const World *world, Player *player, const Command *command);
// For the player's `transfer`.
void presses_transfer(NamedFields fields, Player *player);
