// Where Link will be after some presses. The bot knows what it has pressed, though it has not yet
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

// As the bot will be when the next press arrives.
Stance stance_foresee(Wayfinder *finder, const Hands *hands);
Stance stance_after(Wayfinder *finder, Stance stance, Command press);
