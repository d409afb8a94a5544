// Turns direction keys into held directions, whether or not the terminal reports releases.
#pragma once

#include "arpg/io/settings.h"

enum { MAX_HELD_KEYS = 8 };

typedef struct Heading {
    int dx, dy;
} Heading;

// Starts as {0}, but for its mode. Times are seconds on any one clock.
typedef struct HeldKeys {
    InputMode mode;

    // Keys that are truly down.
    struct {
        uint32_t physical;
        Heading heading;
    } held[MAX_HELD_KEYS];
    int held_count;
    Heading diagonal; // that one of its keys has just left
    double diagonal_until;
    Heading tapped; // gets its tick even if it is let go before one comes

    // A direction that is only presumed to be held.
    Heading heading;
    double until;
    bool repeating;
    bool running;
} HeldKeys;

// {0, 0} for an action that is not a direction.
Heading heading_of(Action action);

void held_keys_press(HeldKeys *keys, Heading heading, uint32_t physical, double now);
void held_keys_release(HeldKeys *keys, uint32_t physical);
// Likewise. Two keys are never let go at quite the same moment, so a diagonal lasts a little
// longer, and the player is left facing that way.
void held_keys_release_gently(HeldKeys *keys, uint32_t physical, double now);
// Goes on until a wall, a turn or a swing. Keys that are truly down come first.
void held_keys_run(HeldKeys *keys, Heading heading);
void held_keys_end_run(HeldKeys *keys);
// The attack key has ended the terminal's repeats, though the direction is surely still down.
void held_keys_swing(HeldKeys *keys, double now);
// Likewise for the dash, the bow or a bomb, which let a run go on.
void held_keys_use_gear(HeldKeys *keys, double now);
void held_keys_stop(HeldKeys *keys);
// The directions for the tick that is due at `time`.
Heading held_keys_take(HeldKeys *keys, double time);
// When they will next change with no key pressed; infinity if they will not.
double held_keys_next_change(const HeldKeys *keys, double now);
