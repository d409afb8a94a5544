// Hands a finished game's result to the host.
#pragma once

#include "arpg/match/match.h"

// What the screen at a game's end tells of it. Free the news.
typedef struct Submission {
    int64_t id;          // of its entry, or 0
    Buffer news;         // a line of its own: its rank, or why it has none
    bool may_be_best;    // it counts towards the player's best time on the level
    double best_seconds; // before this game, or 0
    bool was_handed_in, is_entered;
    bool is_kept; // entered, or waiting to be
} Submission;

// A run of one life then gives up its save. If the result cannot be kept at all, the save stays,
// and Continue leads back here.
Submission results_submit(Match *match, const Login *login, Problems *problems);
// The part of that which puts the score and a line about the run into the recording.
void results_describe(Match *match);
