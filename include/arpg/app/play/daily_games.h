// The ways into a day's dungeon. Each makes it the game that `play` holds, or says why not.
#pragma once

#include "arpg/app/play/play.h"

// The ranked try, at its start. It is not used up until play_spend_try.
bool daily_games_offer_try(Play *play, Day day, Problems *problems);
// From its start, as practice. This gives up a ranked try that is under way.
bool daily_games_practise(Play *play, Day day, Problems *problems);
// The ranked try if it is under way, even with its save gone; else the saved game.
bool daily_games_continue(Play *play, Day day, Problems *problems);
// Whichever of these gives nothing up, for `arpg builtin:daily`.
bool daily_games_open(Play *play, Problems *problems);
