// What the parts of the bot share while it decides on one press.
#pragma once

#include "bot/wayfinder.h"

#define WALK_SPEED 4.0
enum { WAYS = 4 };

// Where the player will be after some presses. Times are in seconds from the tick that the bot
// sees.
typedef struct Stance {
    double time;
    Vec position, facing;
    double safe_until;
    double can_swing, can_dash, can_shoot; // from when
} Stance;

// A press that has yet to end.
typedef struct Sent {
    arpg_command press;
    int64_t from_tick;
} Sent;

typedef struct Senses {
    const arpg_observation *seen;
    Chart chart;
    Wayfinder finder;
    int press_ticks;
    double press_seconds;
    double stride;    // walked in one press
    ARRAY(Sent) sent; // oldest first
    Stance stance;    // as the bot will be when its next press arrives
} Senses;

// Left, right, up and down.
static inline Vec way_of(int index) {
    return (Vec){(index == 1) - (index == 0), (index == 3) - (index == 2)};
}

static inline Vec way_toward(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    return way_of(fabs(way.x) > fabs(way.y) ? way.x >= 0 : 2 + (way.y >= 0));
}

static inline arpg_command press_walk(Vec way) {
    return (arpg_command){.dx = (int)way.x, .dy = (int)way.y};
}

static inline arpg_command press_if(bool is_wanted, unsigned button) {
    return (arpg_command){.presses = is_wanted ? button : 0};
}

static inline bool press_is_idle(arpg_command press) {
    return !(press.dx || press.dy || press.presses);
}
