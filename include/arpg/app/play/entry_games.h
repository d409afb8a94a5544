// The games that are made from an entry on a board.
#pragma once

#include "arpg/app/play/play.h"

// Each makes it the game that `play` holds, or says why not.
bool entry_games_replay(Play *play, int64_t id, Problems *problems);
// A new game on its level, seed and difficulty, with its player as a ghost.
bool entry_games_race(Play *play, int64_t id, Problems *problems);
