// The world: all that a run is. It does no I/O and reads no clock, so the same level, tick rate,
// seed and commands always give the same bits.
#pragma once

#include "arpg/base/random.h"
#include "arpg/game/command.h"
#include "arpg/game/entity.h"
#include "arpg/game/story/journal.h"
#include "arpg/nav/bfs.h"
#include "arpg/nav/bfs_fast.h"
#include "arpg/physics/quadtree_fast.h"

// Goes up when a change to the rules would make old recordings play differently.
enum { RULES_VERSION = 1 };
enum { MAX_ADDED_BLOCKS = 10000 };

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
extern const char *const OUTCOME_NAMES[3];

// The work of the last tick.
typedef struct TickCounts {
    int64_t detections; // each would test every body, were there no quadtree
    int64_t candidates;
    int64_t sat_tests;
    int64_t contacts;
} TickCounts;

struct World {
    const Level *level;
    int tick_rate;
    int steps_per_tick; // slow ticks are split, so that nothing tunnels
    double dt;          // seconds per step

    int64_t tick;
    int64_t step;
    Random random;
    Outcome outcome;
    Flags flags;
    Vec checkpoint;
    int hearts;    // the most health that Link can have; 0 if nothing can hurt him
    int64_t swing; // the step at which the sword's swing began
    ARRAY(Body) bodies;
    int link, sword;
    Journal journal;

    // What follows from the above, and working memory.
    IntArray turns[PHASE_COUNT];
    IntArray conditional; // bodies with a `when`
    int present_count;
    bool flags_changed;
    bool bodies_removed;
    FastQuadtree tree;
    FastQuadtree scenery;
    NavGrid grid;
    FastBfs pathfinder;
    Bfs *plain_searches; // set it to route soldiers by the plain searches instead, to compare
    IntArray candidates; // for collision detection alone
    IntArray nearby;     // for queries, which may run within a notice
    ARRAY(Contact) found;
    TickCounts counts;
    Arena arena;
};

// The level must outlive the world.
World *world_new(const Level *level, int tick_rate, uint64_t seed);
void world_free(World *world);

// Runs one tick.
void world_step(World *world, const Command *command);

static inline Body *world_body(World *world, int index) {
    return &world->bodies.items[index];
}
static inline const Body *world_peek(const World *world, int index) {
    return &world->bodies.items[index];
}
static inline Vec world_link_position(const World *world) {
    return body_position(world_peek(world, world->link));
}

// `seconds` as a whole number of steps.
int64_t world_steps(const World *world, double seconds);
void world_set_timer(World *world, Body *owner, TimerKind kind, double seconds);

// Moves the body, within the bounds.
void world_move_body(World *world, Body *body, Vec position);
void world_set_present(World *world, Body *body, bool present);
// Takes the body out for good, with its effect and whatever it drops.
void world_spend_body(World *world, Body *body);
// Forgets the contacts and timers that name absent bodies.
void world_sweep(World *world);

void world_apply_effect(World *world, const Effect *effect);
// Brings in and takes out the bodies that depend on flags.
void world_follow_flags(World *world);

// Adds a static that is not in the level, or returns NO_BODY if there are too many.
// It moves the bodies in memory, so it is for use between ticks.
int world_add_block(World *world, Obb box);
