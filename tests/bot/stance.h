// Where Link will be after some presses. A player knows what he has pressed, though he has not yet
// seen it happen.
#pragma once

#include "hands.h"
#include "wayfinder.h"

// Times are in seconds from the tick that the bot sees.
typedef struct Stance {
    double time;
    Vec position;
    Facing facing;
    double safe_until;
    double can_swing, can_dash, can_shoot; // from when
} Stance;

// As he will be when the next press arrives.
Stance stance_foresee(Wayfinder *finder, const Hands *hands);
Stance stance_after(Wayfinder *finder, Stance stance, Command press);
