// A picture of a game for the web site, which is the same whoever's login draws it.
#pragma once

#include "arpg/host/stills.h"

StillPainter still_paint;
