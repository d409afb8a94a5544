// The games that are made from an entry on a board.
#pragma once

#include "arpg/app/app.h"

// Each makes it the game of the app, or says why not.
bool entry_games_replay(App *app, int64_t id, Problems *problems);
// A new game on its level, seed and difficulty, with its player as a ghost.
bool entry_games_race(App *app, int64_t id, Problems *problems);
