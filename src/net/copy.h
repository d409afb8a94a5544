// The parts of a client that work on its copy of the match.
#pragma once

#include "arpg/net/client.h"

// copy.c. False if the snapshot is damaged, or is of a game that a player's copy cannot become.
bool copy_take_snapshot(Client *client, const NetMessage *snapshot, ClientNews *news);

// watching.c

// Connects to the game that the watched player is in now, or says why not.
bool watching_connect(Client *client, Problems *problems);
// Notes whether the watcher is live, and if so keeps the copy close behind the game.
void watching_keep_up(Client *client, bool is_in_sight, ClientNews *news);
