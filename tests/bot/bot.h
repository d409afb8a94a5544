// Has the bot play as a person would on a distant terminal: one key at a time, each held for 150
// ms, and 300 ms late.
#pragma once

#include "arpg/bot/bot.h"
#include "arpg/game/input_log.h"
#include "arpg/game/world.h"

// Each plays a world of 100 ticks a second, adds its commands to the log, and stops on a win or a
// loss.

// Returns the stop that it did not finish, or the route's end. It also ends before `until`, if that
// is not NULL.
const Stop *bot_follow(World *world, BotStyle style, const Stop *route, const char *until,
                       InputLog *inputs);
// Finds its own way, until nothing is left to try. It sees the whole world, unless that has fog.
void bot_explore(World *world, BotStyle style, InputLog *inputs);
// Either of those, with any other options. The pace and the sight are set here.
const Stop *bot_play(World *world, BotOptions options, InputLog *inputs);
// party.c: that many bots, who join at the start as the heroes that follow the first's.
void bot_play_together(World *world, BotOptions options, int count, int first_hero,
                       InputLog *inputs);

enum { PRESS_TICKS = 15, DELAY_TICKS = 30, MAX_TICKS = 3600 * DEFAULT_TICK_RATE };
