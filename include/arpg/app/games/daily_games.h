// The ways into a day's dungeon. Each makes it the game of the app, or says why not.
#pragma once

#include "arpg/app/app.h"

// The ranked try, at its start. It is not used up until ranking_spend_try.
bool daily_games_offer_try(App *app, Day day, Problems *problems);
// From its start, as practice. This gives up a ranked try that is under way.
bool daily_games_practise(App *app, Day day, Problems *problems);
// The ranked try if it is under way, even with its save gone; else the saved game.
bool daily_games_continue(App *app, Day day, Problems *problems);
// Whichever of these gives nothing up, for `arpg builtin:daily`.
bool daily_games_open(App *app, Problems *problems);
