#pragma once

#include "arpg/level/check.h"

// Finds keys of format 2 that cannot do their job without another.
void check_combat(const World *world, FaultArray *faults);
