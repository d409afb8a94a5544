// Gathers floors into a level, and prints it.
#pragma once

#include "floor.h"

// A level with no floors yet.
cJSON *write_begin(const Data *data, uint64_t seed);
// Moves the floor's objects into the level.
void write_floor(cJSON *level, Floor *floor);
// With a line for each object and each row of terrain.
void write_text(const cJSON *level, Buffer *text);
// What the legend calls the tile. Wall that nobody can see is left out.
char write_symbol(const Floor *floor, Tile tile);
