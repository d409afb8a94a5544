// Turns direction keys into held directions, whether or not the terminal reports releases.
#pragma once

#include "arpg/io/settings.h"

enum { MOST_HELD_KEYS = 8 };

typedef struct Heading {
    int dx, dy;
} Heading;

// Starts as {0}, but for its mode. Times are seconds on any one clock.
typedef struct Walker {
    InputMode mode;

    // Keys that are truly down.
    struct {
        uint32_t physical;
        Heading heading;
    } held[MOST_HELD_KEYS];
    int held_count;
    Heading tapped; // gets its tick even if it is let go before one comes

    // A direction that is only presumed to be held.
    Heading heading;
    double until;
    bool repeating;
    bool running;
} Walker;

// {0, 0} for an action that is not a direction.
Heading heading_of(Action action);

void walker_press(Walker *walker, Heading heading, uint32_t physical, double now);
void walker_release(Walker *walker, uint32_t physical);
// Goes on until a wall or the next key.
void walker_run(Walker *walker, Heading heading);
void walker_end_run(Walker *walker);
// The attack key has ended the terminal's repeats, though the direction is surely still down.
void walker_swing(Walker *walker, double now);
void walker_stop(Walker *walker);
// The directions for the tick that is due at `time`.
Heading walker_take(Walker *walker, double time);
