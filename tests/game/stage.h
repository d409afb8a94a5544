// Small worlds for the tests of the rules. Each lasts as long as its test.
#pragma once

#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/added.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"
#include "geom/chance.h"
#include "support/runs.h"
#include "support/scratch.h"

// A world of 200 by 40 units with these objects. `at` is an object's centre.
#define STAGE(...) stage_at_rate(#__VA_ARGS__, DEFAULT_TICK_RATE)
World *stage_at_rate(const char *objects, int tick_rate);
// The same in format 2. Link comes first, at 10, 10, with 50 hearts and all the player's gear, but
// no ammunition.
#define STAGE_2(...) stage_format_2(#__VA_ARGS__)
World *stage_format_2(const char *objects);
// The same in format 3. `top` is more keys of the level, each followed by a comma.
#define STAGE_3(...) stage_format_3("", #__VA_ARGS__)
World *stage_format_3(const char *top, const char *objects);
// A world from a whole level.
World *stage_level(const char *json, int tick_rate);

static const Command IDLE = {0};
static const Command LEFT = {.dx = -1};
static const Command RIGHT = {.dx = 1};
static const Command UP = {.dy = -1};
static const Command DOWN = {.dy = 1};
static const Command ATTACK = {.attack = true};

// The first body of the object with that id.
Entity *stage_entity(World *world, int id);
Actor *stage_link(World *world);
Soldier *stage_soldier(World *world, int id);
int stage_health(World *world, int id);
Vec stage_position(World *world, int id);
void stage_put(World *world, int id, Vec position);
void stage_give(World *world, const char *id, int count);
int stage_flag(const World *world, const char *id);
const char *stage_message(const World *world);

// Gives the command for one tick, and then waits.
void stage_press(World *world, Command command, int then_wait_ticks);
// Gives the command until the condition holds, which it must within `most` ticks.
#define HOLD_UNTIL(world, command, condition, most)                                                \
    for (int ticks_held = 0; !(condition); ticks_held++) {                                         \
        cr_assert_lt(ticks_held, (most), "never came to pass: %s", #condition);                    \
        test_hold((world), (command), 1);                                                          \
    }

// The text of a level with a little of everything, and a player who does a little of everything.
const char *stage_busy_level(uint64_t seed);
Command stage_busy_command(int64_t tick);
// Steps until `tick` with those commands.
void stage_play_to(World *world, int64_t tick);
// The text of a level with walls, and that many soldiers round Link.
const char *stage_crowd_level(int soldiers);
