// Who is playing on a host now, and where to connect to watch.
#pragma once

#include "arpg/host/parties.h"
#include "arpg/host/presence.h"
#include "arpg/io/recording.h"

#define PLAYING_FOLDER "playing"

// Its file holds it as it is in memory.
typedef struct Playing {
    char layout[16]; // which names this struct's version
    char socket[48]; // within the host's folder
    PlayerName name;
    char where[160];        // as in "The Morning Bell, near Gran"
    Day daily;              // or ""
    PartyCode listed_party; // that this player leads, if it is listed and has room; or ""
    uint8_t allows_watching;
} Playing;
typedef ARRAY(Playing) PlayingArray;

// Starts as {0}, which is none.
typedef struct Announcement {
    Presence presence;
    Playing playing;
} Announcement;

// Adds the player to the list, or brings the entry up to date.
void playing_announce(Announcement *announcement, const char *host_folder, Playing playing);
void playing_withdraw(Announcement *announcement);
// By name. It replaces what the array holds.
void playing_list(const char *host_folder, PlayingArray *list);
