// An Entry as a row of the table `entries`.
#pragma once

#include "host/database.h"

// The start of a query whose rows entry_rows_read can read.
#define SELECT_ENTRIES                                                                             \
    "SELECT id, game, name, board, day, seed, score, seconds, difficulty, result, level, season,"  \
    " version, rules, section, practice, ended_at, is_verified, reason, friends, friends_names"    \
    " FROM entries JOIN players USING (player) LEFT JOIN seasons USING (board, season) "

// Its rank is left at 0.
Entry entry_rows_read(const Database *row);
// Binds each member under its column's name.
void entry_rows_bind(Database *database, const Entry *entry);
// With its rank. False if there is none.
bool entry_rows_find(Database *database, int64_t id, Entry *entry);
// Ranks entries that follow each other on one board.
void entry_rows_rank(Database *database, Entry *entries, int count);
// Gives it the next id, unless it has one. The recording is as for scores_enter.
void entry_rows_insert(Database *database, Entry *entry, const Buffer *recording);
// The season's number on its board. One that is new gets the next.
int entry_rows_number_season(Database *database, Season season);

// upgrade.c: takes in what release 1.1 stored of results. Nothing else knows how that was laid out.

// Has its logins save and end, since they could enter no result in the new tables.
void upgrade_end_earlier_logins(const char *host_folder);
// Empties the tables of format 1 into the new ones, as season 1, and drops them.
void upgrade_tables(Database *database, const char *host_folder);
// Whether the player's folder has best runs or times in files.
bool upgrade_finds_own_results(const char *save_folder);
// Enters those, once. The files are left as they are.
void upgrade_own_results(Database *database, const PlayerName *name, const char *save_folder);
