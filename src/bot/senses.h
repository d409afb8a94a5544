// What the parts of the bot share while it decides on one press.
#pragma once

#include "arpg/bot/bot.h"
#include "bot/wayfinder.h"

#include <string.h>

enum { WAYS = 4 };

// Where the player will be after some presses. Times are in seconds from the tick that the bot
// sees.
typedef struct Stance {
    double time;
    Vec position, facing;
    double safe_until;
    double can_swing, can_dash, can_shoot, can_special; // from when
} Stance;

// A press that has yet to end.
typedef struct Sent {
    arpg_command press;
    int64_t from_tick;
} Sent;

typedef struct Senses {
    const arpg_observation *seen;
    BotOptions options;
    ARRAY(arpg_threat) threats; // those that come near
    Chart chart;
    Wayfinder finder;
    int press_ticks;
    double press_seconds;
    double stride;     // walked in one press
    ARRAY(Sent) sent;  // oldest first
    bool sees_opening; // in the enemy that it is making for
    Stance stance;     // as the bot will be when its next press arrives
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

// From format 3 the bot aims its blows, as a player with a mouse does.
static inline bool can_aim(const Senses *senses) {
    return senses->seen->level_format >= 3;
}

static inline arpg_command press_aimed(unsigned button, Vec way) {
    return (arpg_command){.presses =
                              button | ARPG_AIM((int)lround(atan2(-way.y, way.x) * 180 / M_PI))};
}

static inline bool has_special(const Senses *senses, const char *name) {
    return strcmp(senses->seen->self.special, name) == 0 &&
           senses->stance.time >= senses->stance.can_special;
}

static inline bool has_weapon(const Senses *senses, const char *style) {
    return strcmp(senses->seen->self.weapon, style) == 0;
}

static inline bool press_is_idle(arpg_command press) {
    return !(press.dx || press.dy || press.presses);
}

static inline bool is_refused(const Senses *senses, const arpg_sighting *body) {
    return body->is & ARPG_IS_UPGRADE && senses->options.refuses_upgrades;
}
