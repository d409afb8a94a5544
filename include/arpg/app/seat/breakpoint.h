// Whether a tick changed a body's state, or gave it a new contact.
#pragma once

#include "arpg/app/seat/seat.h"

// Call it before the tick.
void breakpoint_note(Breakpoint *breakpoint, const World *world, int body);
// What has happened since, in words, or NULL.
const char *breakpoint_check(const Breakpoint *breakpoint, const World *world);
