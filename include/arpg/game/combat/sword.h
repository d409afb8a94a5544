// Link's sword: a thin box that turns half a circle in front of him.
#pragma once

#include "arpg/game/world.h"

#define SWING_SECONDS 0.25

// Starts a swing, or starts it again.
void sword_swing(World *world);
// Its collider at `t` (0 to 1) of a swing by Link as he stands now.
Obb sword_pose(const World *world, double t);
// How far the swing has come, from 0 to 1.
double sword_progress(const World *world);
