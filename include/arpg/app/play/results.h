// Hands a finished game's result to the host, and later verifies it.
#pragma once

#include "arpg/app/play/play.h"

// What the screen at a game's end tells of it. Free the news.
typedef struct Submission {
    int64_t id;          // of its entry, or 0
    Buffer news;         // a line of its own: its rank, or why it has none
    bool may_be_best;    // it counts towards the player's best time on the level
    double best_seconds; // before this game, or 0
} Submission;

// A run of one life then gives up its save. If the result cannot be kept at all, the save stays,
// and Continue leads back here.
Submission results_submit(Play *play, Problems *problems);
// Upgrades the host's results if need be, and enters those that are waiting. Call it before a game.
void results_prepare(Play *play);
// Tries that again, or verifies a little more, unless a game is running. Returns when it next needs
// to.
double results_work(Play *play, double now);
