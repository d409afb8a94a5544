// Takes in what release 1.1 stored of results. Nothing else knows how that was laid out.
#pragma once

#include "database.h"

// Empties the tables of format 1 into the new ones, as season 1, and drops them.
void upgrade_tables(Database *database, const char *host_folder);
// Whether the player's folder has best runs or times in files.
bool upgrade_finds_own_results(const char *save_folder);
// Enters those, once. The files are left as they are.
void upgrade_own_results(Database *database, const PlayerName *name, const char *save_folder);
