// Portals: pairs of triggers that carry Link from one to the other.
#pragma once

#include "arpg/game/world.h"

// 1 while no portal holds Link; it falls to 0 as he is about to be moved, and rises again.
double portal_iris(const World *world);
