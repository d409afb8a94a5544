// Players' names. They are only ever text: no path, command or query is made of one.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/base/problems.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PLAYER_NAME_LETTERS = 32, PLAYER_NAME_BYTES = 4 * MAX_PLAYER_NAME_LETTERS + 1 };

typedef struct PlayerName {
    char text[PLAYER_NAME_BYTES]; // "" for none
} PlayerName;

// Drops the blanks round it. Returns NULL, or why it cannot be a name.
const char *name_parse(const char *typed, PlayerName *name);
// Whether it has letters of more than one of the scripts that look alike: Latin, Greek and
// Cyrillic.
bool name_mixes_scripts(const PlayerName *name);
// The same for names that differ only in case or in how a letter is encoded. Free it.
char *name_key(const PlayerName *name);
// A number for that name and purpose, which nobody can get from another name by choosing it well.
uint64_t name_hash(const PlayerName *name, const char *purpose);
bool name_is_same(const PlayerName *a, const PlayerName *b);

// players.c: who has which name on a host.

// The name that is kept in the save folder, or "" on a first visit.
PlayerName players_recall(const char *save_folder);
// Reserves the name on the host, and keeps it in the save folder. It fails if another has it.
bool players_register(const char *host_folder, const char *save_folder, const PlayerName *name,
                      Problems *problems);
// The folder of the player who has that name, or NULL. Free it.
char *players_find(const char *host_folder, const PlayerName *name, Problems *problems);
// Release 1.1 reserved names only in the database, which may be damaged. This reserves them anew,
// once. The two above do it too.
void players_claim_earlier_names(const char *host_folder);
// Lets another take a name that its player no longer has.
void players_release(const char *host_folder, const PlayerName *name);
