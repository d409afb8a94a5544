// The bot's hands: slow, like a person's on a distant terminal that reports no key releases.
#pragma once

#include "arpg/game/command.h"

// At 100 ticks a second. A press holds for 150 ms, and arrives 300 ms after the bot saw its cause.
enum { PRESS_TICKS = 15, PRESSES_IN_FLIGHT = 2 };

// Starts as {0}.
typedef struct Hands {
    Command in_flight[PRESSES_IN_FLIGHT]; // oldest first
} Hands;

// Sends a press, and returns the one that arrives now.
static inline Command hands_press(Hands *hands, Command press) {
    const Command arrived = hands->in_flight[0];
    for (int i = 1; i < PRESSES_IN_FLIGHT; i++)
        hands->in_flight[i - 1] = hands->in_flight[i];
    hands->in_flight[PRESSES_IN_FLIGHT - 1] = press;
    return arrived;
}
