// The words round the picture that come from the program: the level's name, the time's state,
// hints.
#pragma once

#include "arpg/app/seat/seat.h"

// Call it before drawing the view. `hints` must outlast the frame.
void status_prepare_view(Seat *seat, const char *hints);
// The keys that matter now, the most useful first, since a narrow window drops the last.
const char *status_hints(Seat *seat);
