// Work on the host's results that waits until no game is running: upgrading them, entering those
// that wait, and verifying them.
#pragma once

#include "app/app.h"
#include "arpg/match/results.h"

// Upgrades the results if need be, and enters those that are waiting. Call it before a game.
void upkeep_prepare(App *app);
// Tries that again, or verifies a little more. Returns when it next needs to.
double upkeep_work(App *app, double now);
// Hands in the result of the match, shows any problem, and notes that there is more to verify.
Submission upkeep_submit(App *app);
