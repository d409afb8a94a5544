// The watcher's end of a feed. The watcher runs a world of its own, from the player's commands.
#pragma once

#include "arpg/game/history.h"
#include "arpg/host/playing.h"
#include "arpg/host/presence.h"

// Starts as {0}, which is none.
typedef struct Feed {
    bool is_open;
    int file;
    Buffer unread;     // the start of a record
    Presence presence; // by which the player counts this watcher
} Feed;

// Returns the game as it was when the feed began, or NULL if that has ended.
Run *feed_open(Feed *feed, const char *host_folder, const Playing *playing);
// Adds what has come since, to the commands and the history of that game. When the feed has ended
// it closes it, and returns false.
bool feed_read(Feed *feed, const Run *run, InputLog *inputs, History *history);
void feed_close(Feed *feed);
