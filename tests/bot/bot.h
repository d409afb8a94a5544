// A player for any level. It presses one key at a time, 300 ms late, and never looks ahead by
// running the simulation.
#pragma once

#include "arpg/game/input_log.h"
#include "arpg/game/world.h"

// The entity of that name is an errand (errand.h), and then whatever it drops. NULL ends a route.
typedef struct Stop {
    const char *name;
    uint8_t answers[4];
} Stop;

// The last mashes the dash too.
typedef enum BotStyle { BOT_DODGER, BOT_MASHER, BOT_DASHING_MASHER } BotStyle;

// Each plays a world of 100 ticks a second, adds its commands to the log, and stops on a win or a
// loss.

// Returns the stop that it did not finish, or the route's end. It also ends before `until`, if that
// is not NULL.
const Stop *bot_follow(World *world, BotStyle style, const Stop *route, const char *until,
                       InputLog *inputs);
// Finds its own way, until nothing is left to try.
void bot_explore(World *world, BotStyle style, InputLog *inputs);
