// Ties a game to the host that ranks it, when it begins and each time that it is opened again.
#pragma once

#include "arpg/match/match.h"

// For a new game: gives it its season, and an identity if it is ranked.
void ranking_begin(Match *match, const Login *login);
// For one from a save. It catches up with what was played after that save, or it sets a hold.
void ranking_resume(Match *match, const Login *login);

// The two ways out of such a hold. The first plays on as far as the host says that the game has
// got, and the second goes on from the save as practice.
void ranking_catch_up(Match *match);
void ranking_branch_off(Match *match);
// Uses up a try at the daily that was held. If that cannot be saved, the try stays unused.
bool ranking_spend_try(Match *match, Problems *problems);

// Stopping time again and again is slow motion by other means. So pauses add up, and this much play
// takes one away.
enum { SECONDS_A_PAUSE = 2 };
typedef enum PauseVerdict { PAUSE_IS_FREE, PAUSE_NEEDS_WARNING, PAUSE_ENDED_THE_TRY } PauseVerdict;
PauseVerdict ranking_count_pause(Match *match);
