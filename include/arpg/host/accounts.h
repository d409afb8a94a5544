// A host's players, as its operator sees them. Each has a folder, which is named by a key's hash.
#pragma once

#include "arpg/host/listed_keys.h"
#include "arpg/host/login.h"
#include "arpg/host/parties.h"

#include <time.h>

enum { LINK_MINUTES = 10 };

typedef struct Account {
    PlayerName name;
    time_t seen_at; // of the last login
    bool is_banned, is_only_invited;
    bool is_unlisted; // so the player gets in only under --open
} Account;
typedef ARRAY(Account) AccountArray;

// By name.
AccountArray accounts_list(const char *host_folder);
// A ban ends the player's login, which saves first.
bool accounts_set_banned(const char *host_folder, const PlayerName *name, bool is_banned,
                         Problems *problems);

// renaming.c: changes the name on the boards, in parties and for today's daily, and ends the login.
bool accounts_rename(const char *host_folder, const PlayerName *name, const PlayerName *new_name,
                     Problems *problems);

// links.c: several keys for one player.

// Makes the code by which another key can become this player's, once, within LINK_MINUTES.
bool links_offer(const char *host_folder, const char *save_folder, bool is_operator,
                 PartyCode *code, Problems *problems);
// The key is then admitted as the player's first key is. The operator's code also admits a
// stranger's key, even the one that the player has already.
bool links_take(const char *host_folder, const char *typed_code, const char *key, PlayerName *name,
                Problems *problems);

// backup.c: a host's folder as one file.

bool backup_write(const char *host_folder, const char *path, Problems *problems);
// The folder must be empty, or not be there.
bool backup_restore(const char *path, const char *host_folder, Problems *problems);
