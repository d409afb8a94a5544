// Lets the others on a host see who is playing, and watch that game.
#pragma once

#include "arpg/app/play/play.h"

// Call it often: it does what is due.
void sharing_work(Play *play, double now);
