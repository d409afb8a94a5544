// Puts a game that has ended on its board.
#pragma once

#include "arpg/app/play/play.h"

// Adds a line to `news`: its rank, or why it has none. False if it should have been entered, and
// was not.
bool entering_submit(Play *play, Buffer *news, Problems *problems);
// Verifies a little more of what he has entered, unless he is playing. Returns when it next needs
// to.
double entering_work(Play *play, double now);
