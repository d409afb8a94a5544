// The steps that build a floor, in their order. Each has a file of its name.
#pragma once

#include "dungeon/floor.h"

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

// briefs.c: the choices that span a run, so that no kind of floor, set piece or upgrade comes
// twice.
typedef ARRAY(Brief) BriefArray;

BriefArray briefs_choose(const Data *data, uint64_t seed);

// write.c: gathers floors into a level, and prints it.

// A level with no floors yet.
cJSON *write_begin(const Data *data, uint64_t seed);
// Moves the floor's objects into the level.
void write_floor(cJSON *level, Floor *floor);
// With a line for each object and each row of terrain.
void write_text(const cJSON *level, Buffer *text);
// What the legend calls the tile. Wall that nobody can see is left out.
char write_symbol(const Floor *floor, Tile tile);
