// The bot's hands: slow, like a person's on a distant terminal that reports no key releases.
#pragma once

#include "arpg/game/command.h"
#include "arpg/game/facing.h"

// At 100 ticks a second. A press holds for 150 ms, and arrives 300 ms after the bot saw its cause.
enum { PRESS_TICKS = 15, PRESSES_IN_FLIGHT = 2, FACINGS = 4 };
#define PRESS_SECONDS (PRESS_TICKS / 100.0)
#define STRIDE_UNITS 0.6 // walked in one press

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

static inline Command press_walk(Facing facing) {
    const Vec way = facing_vector(facing);
    return (Command){.dx = (int)way.x, .dy = (int)way.y};
}

static inline bool press_is_idle(Command press) {
    return !(press.dx || press.dy || press.attack || press.interact || press.dash || press.bow ||
             press.bomb);
}

static inline Facing facing_toward(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    if (fabs(way.x) > fabs(way.y))
        return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
    return way.y < 0 ? FACING_UP : FACING_DOWN;
}
