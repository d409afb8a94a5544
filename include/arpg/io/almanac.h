// What one player has met in the dungeon, and has opened by deeds. It is a text file in the save
// folder, with a line such as "enemy guard" for each. Lines that mean nothing here are kept.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/dungeon/catalog.h"
#include "arpg/game/world.h"

#define ALMANAC_FILE "almanac.txt"

typedef struct Almanac {
    Catalog catalog;
    Buffer lines; // each between two line ends
    bool has_changed;
} Almanac;

// Empty.
Almanac almanac_new(void);
// A folder with no such file, or none at all, adds nothing. False if it is there and cannot be
// read.
bool almanac_read(Almanac *almanac, const char *folder, Problems *problems);
bool almanac_write(const Almanac *almanac, const char *folder, Problems *problems);
void almanac_free(Almanac *almanac);

// Whether that has been met or done; or for a hero or a step, is open.
bool almanac_has(const Almanac *almanac, Chapter chapter, const Listing *listing);
int almanac_count(const Almanac *almanac, Chapter chapter);
// For a DungeonSetup.
int almanac_locked(const Almanac *almanac);

// Adds all that the player has met and done in this run, and to `news` a line for what that opens.
void almanac_learn(Almanac *almanac, const World *world, const Player *player, Buffer *news);
