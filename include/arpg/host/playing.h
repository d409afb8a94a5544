// Who is playing on a host now.
#pragma once

#include "arpg/host/name.h"
#include "arpg/io/recording.h"

// It is the head of the game's feed, as it is in memory.
typedef struct Playing {
    char version[24]; // only the same program can follow a feed
    char feed[16];    // the name of its file
    PlayerName name;
    char where[160]; // as in "The Morning Bell, near Gran"
    Day daily;       // or ""
    uint8_t allows_watching;
    uint8_t hides_unseen; // it is a ranked dungeon, so a watcher's pane shows only the map
} Playing;
typedef ARRAY(Playing) PlayingArray;

// By name. It replaces what the array holds.
void playing_list(const char *host_folder, PlayingArray *list);
