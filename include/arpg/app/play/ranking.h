// Ties a game to the host that ranks it, when it begins and each time that it is opened again.
#pragma once

#include "arpg/app/play/play.h"

// For a new game in the session: gives it its season, and an identity if it is ranked.
void ranking_begin(Play *play);
// For one from a save. It catches up with what was played after that save, or it sets the question
// that must be answered first.
void ranking_resume(Play *play);
// Says so if the game has a board, but is practice.
void ranking_announce(Play *play);

// The answers to those questions. The first plays on as far as the host says that the game has got.
void ranking_catch_up(Play *play);
void ranking_branch_off(Play *play);
