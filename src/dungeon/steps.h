// The steps that build a floor, in their order. Each has a file of its name.
#pragma once

#include "dungeon/floor.h"

void step_plan(Floor *floor);
void step_rooms(Floor *floor);
void step_corridors(Floor *floor);
void step_water(Floor *floor);
void step_ruins(Floor *floor);
void step_features(Floor *floor);
void step_landing(Floor *floor);
void step_locks(Floor *floor);
void step_pieces(Floor *floor);
void step_furnish(Floor *floor);
void step_enemies(Floor *floor);

// One of enemies.json, as tough as this floor makes it, and present only while the player is there.
cJSON *enemy_new(Floor *floor, const cJSON *entry);
// One of this floor's roster. Where the floor has elites, it may be one, or if asked it is.
cJSON *enemy_from_roster(Floor *floor, bool is_elite);
// Each is a percentage.
void enemy_strengthen(cJSON *keys, int health, int speed, int windup);
// Its keys alone, for a spawner.
cJSON *enemy_as_minion(const Floor *floor, const cJSON *entry);

// stamp.c: rows of the legend's characters, from the data.

Area stamp_area(const cJSON *drawing, Tile center);
// With "mirror", the rows are the top-left quarter, and their last row and column the middle ones.
char stamp_symbol(const cJSON *drawing, Area area, Tile tile);
// Sets the tile, and adds the rotor or the slanted wall that the symbol may stand for.
void stamp_tile(Floor *floor, Tile tile, char symbol);

// briefs.c: the choices that span a run: a brief for each branch of each depth.

typedef ARRAY(Brief) BriefArray;
BriefArray briefs_choose(const Data *data, DungeonSetup setup);

// offers.c

void offers_choose(const Data *data, BriefArray *briefs, uint64_t seed);
// Fills in a copy of a template that gives the upgrade, and adds that to the level's items.
void offer_fill(Floor *floor, cJSON *offer, const cJSON *upgrade);

// write.c: gathers floors into a level, and prints it.

// A level with no floors yet.
cJSON *write_begin(const Data *data, DungeonSetup setup);
// Moves the floor's objects into the level.
void write_floor(cJSON *level, Floor *floor);
// With a line for each object and each row of terrain.
void write_text(const cJSON *level, Buffer *text);
// What the legend calls the tile. Wall that nobody can see is left out.
char write_symbol(const Floor *floor, Tile tile);
