// This login's place on a host: its name, its seat, and its hold on the player's folder.
#pragma once

#include "arpg/app/options.h"
#include "arpg/host/scores.h"
#include "arpg/io/save_owner.h"

// Starts as {0}.
typedef struct Login {
    const char *folder; // that players share, or else this one's own; "" with no home. Borrowed.
    bool is_shared;     // so that this player's games can be watched
    PlayerName name;    // "" until a first visitor has given one
    SaveOwner owner;    // under --kiosk, a key has one at a time
    bool has_seat;
    int seat;
} Login;

static inline Scores login_scores(const Login *login) {
    return (Scores){.folder = login->folder};
}

Login login_make(const Options *options, const char *save_folder);
// Ends any older login of a kiosk's player, and takes a seat. False if the host is full.
bool login_begin(Login *login, const Options *options, const char *save_folder, Problems *problems);
bool login_is_superseded(const Login *login);
void login_end(Login *login);
