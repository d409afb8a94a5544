// One login's place on a host: its folders, its name, and what it holds while it lasts.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/io/save_owner.h"

// Starts as {0}. The folders are borrowed, and are "" if there is no home folder.
typedef struct Login {
    const char *folder; // that players share, or else the save folder
    const char *save_folder;
    bool is_shared;  // so that this player's games can be watched
    PlayerName name; // "" until a first visitor has given one
    SaveOwner owner; // under --kiosk, a key has one login at a time
    bool is_counted; // towards the host's limit on players
    int count_file;
} Login;

static inline Scores login_scores(const Login *login) {
    return (Scores){.folder = login->folder};
}

// Ends any older login of a kiosk's player. False if the host has `max_players` already; 0 is no
// limit.
bool login_begin(Login *login, bool is_kiosk, int max_players, Problems *problems);
bool login_is_superseded(const Login *login);
void login_end(Login *login);
