// A still is a picture of a game, as SVG, for the host's web site. A game's stills are taken at
// even steps, and the last at its end.
#pragma once

#include "arpg/io/run.h"

enum { STILLS_A_RUN = 8 };

// Drawing is for a higher layer, which hands this down.
typedef void StillPainter(const Run *run, Buffer *picture);
