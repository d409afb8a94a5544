// Watching another's game: a replay whose recording grows.
#pragma once

#include "arpg/app/play/play.h"

// Makes it the game that `play` holds, or says why not.
bool watching_start(Play *play, const PlayerName *name, Problems *problems);
// Takes what has come, and keeps up with it if the game is in sight. Returns when it next needs to.
double watching_work(Play *play, bool is_in_sight, double now);
void watching_catch_up(Play *play);
