// Runs for tests, made from JSON text. Release each with run_free.
#pragma once

#include "arpg/io/run.h"

// Lets a level be written as it is, without escaping its quotes.
#define JSON(...) #__VA_ARGS__

// A small level with every kind of body, and inputs that meet them in 600 ticks.
#define EVERY_KIND_LEVEL SOURCE_DIR "/tests/data/every-kind.json"
#define EVERY_KIND_INPUTS SOURCE_DIR "/tests/data/every-kind.inputs"
// Four players who join, fight and leave, for any level.
#define PARTY_INPUTS SOURCE_DIR "/tests/data/party.inputs"

// These fail the test if the level does not load. The seed is 1.
Run *test_run(const char *json);
Run *test_run_at_rate(const char *json, int tick_rate);
Run *test_run_file(const char *path);

static inline Player *test_player(const World *world) {
    return world_peek(world, world->players.items[0])->state;
}
static inline Vec test_position(const World *world) {
    return player_position(test_player(world));
}

// Gives the same command for a number of ticks.
void test_hold(World *world, Command command, int ticks);
// Follows the text of an inputs file until the world is at `last_tick`.
void test_follow(World *world, const char *inputs, int64_t last_tick);

// All the problems, a line each, which are then forgotten. It lasts as long as the test.
const char *test_problems_text(Problems *problems);
