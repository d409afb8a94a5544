#pragma once

#include "arpg/level/check.h"

// For a world that has not been played.
void check_soldiers(World *world, FaultArray *faults);
