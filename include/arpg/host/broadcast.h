// The player's end of a feed: the commands, for whoever watches.
#pragma once

#include "arpg/host/playing.h"
#include "arpg/host/presence.h"

// Starts as {0}, which is none.
typedef struct Broadcast {
    Presence presence;
    Playing playing;
    int64_t sent_tick, state_tick;
    size_t size;
} Broadcast;

// From the world as it is now. It takes the place of any earlier feed.
bool broadcast_start(Broadcast *broadcast, const char *host_folder, const Playing *playing,
                     const Run *run);
// Adds what has been played since. After false the feed is full or broken, and must be started
// again.
bool broadcast_send(Broadcast *broadcast, const InputLog *inputs, const World *world);
void broadcast_set_where(Broadcast *broadcast, const char *where);
int broadcast_count_watchers(const Broadcast *broadcast, const char *host_folder);
void broadcast_end(Broadcast *broadcast);
