// Lets the others on a host see who is playing, and watch that game.
#pragma once

#include "arpg/match/match.h"

// Call it often: it does what is due.
void sharing_work(Match *match, const Login *login, bool is_allowed, double now);
