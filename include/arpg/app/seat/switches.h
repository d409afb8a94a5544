// The pane's keys for the engine's switches.
#pragma once

#include "arpg/app/seat/seat.h"

// Moves it to its next value. The change goes in a command, so recordings and rewinding keep it.
void switches_turn(Seat *seat, EngineSwitch which);
// Adds a word for each that is not at its default.
void switches_describe(const World *world, Buffer *text);
