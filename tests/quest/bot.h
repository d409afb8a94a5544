// A player for the quest. It follows a route, fights what chases it, and presses one key at a time.
#pragma once

#include "arpg/game/input_log.h"
#include "arpg/game/world.h"
#include "route.h"

typedef struct BotResult {
    const Errand *stopped_at; // the route's end, unless it got stuck
    int hits_taken;
    int retries;
} BotResult;

// Plays a world of 100 ticks a second until the route ends, retrying when it falls, and adds its
// commands to the log.
BotResult bot_play(World *world, const Errand *route, InputLog *inputs);
