// Watching another's game: a replay whose recording grows.
#pragma once

#include "arpg/match/match.h"

typedef struct WatchNews {
    bool has_grown;
    bool must_rejoin; // the feed has ended: the player rewound, began another game, or left
} WatchNews;

// Starts the match as a view of that player's game, or says why not and leaves it as it was.
bool watching_start(Match *match, const Login *login, const PlayerName *name, Problems *problems);
// Takes what has come, and keeps up with it if the game is in sight.
WatchNews watching_work(Match *match, bool is_in_sight, double now);
void watching_catch_up(Match *match);

// sharing.c: lets the others on a host see who is playing, and watch that game.

// Call it often: it does what is due.
void sharing_work(Match *match, const Login *login, bool is_allowed, double now);
