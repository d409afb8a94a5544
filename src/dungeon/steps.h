// The steps that build a floor, in their order. Each has a file of its name.
#pragma once

#include "floor.h"

void step_plan(Floor *floor);
void step_rooms(Floor *floor);
void step_corridors(Floor *floor);
void step_water(Floor *floor);
void step_ruins(Floor *floor);
void step_landing(Floor *floor);
void step_locks(Floor *floor);
void step_pieces(Floor *floor);
void step_furnish(Floor *floor);
void step_enemies(Floor *floor);

// One of enemies.json, as tough as this floor makes it, and present only while the player is there.
cJSON *enemy_new(Floor *floor, const char *name);
