// The world: all that a run is. It does no I/O and reads no clock, so the same level, tick rate,
// seed and commands always give the same bits.
#pragma once

#include "arpg/base/random.h"
#include "arpg/game/command.h"
#include "arpg/game/difficulty.h"
#include "arpg/game/event_log.h"
#include "arpg/game/ground/patches.h"
#include "arpg/game/lamps.h"
#include "arpg/game/player.h"
#include "arpg/game/sparks.h"
#include "arpg/nav/navigator.h"

// Room for what is not the level's own (added.h).
enum { MAX_ADDED_BLOCKS = 10000, MAX_PLAYER_ENTITIES = 64 };

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
extern const char *const OUTCOME_NAMES[3];

struct World {
    const Level *level;
    Rules rules;
    Difficulty difficulty;
    int tick_rate;
    int steps_per_tick; // slow ticks are split, so that nothing tunnels
    double step_seconds;
    uint8_t engine[ENGINE_SWITCH_COUNT];
    EventLog *event_log; // lent by whoever wants one kept, or NULL

    int64_t tick;
    int64_t step;
    Random random;
    Outcome outcome;
    Vec checkpoint;         // where a retry puts the players
    Flags flags;            // but for items, which are the players'
    ARRAY(Entity) entities; // they never move in memory
    Ground ground;
    Physics physics;
    Navigator navigator;
    Navigator
        *big_navigators[MAX_BODY_SIZE + 1]; // by size; NULL until a body of that size needs one
    Spark sparks[SPARKS_KEPT];              // newest first

    // Indexes of entities.
    IntArray players; // by number: the level's Link alone, until a second player first joins
    IntArray turns[PHASE_COUNT];
    IntArray conditional; // those with a `when`
    IntArray rotors;      // those that stand alone
    LampArray lamps;      // working memory of fog.h
    IntArray shutting;    // working memory of gates.h
    IntArray stale_walls; // those that have come or gone unknown to a stale grid, in order

    // Work that is put off to the end of the step.
    bool flags_changed;
    bool entities_removed;
    PlayerSet gatherer; // the player to whom the others are to be brought, or none

    Arena arena;
    Arena added_arena; // for the entities that are not the level's own
};

// The level must outlive the world.
World *world_new(const Level *level, int tick_rate, uint64_t seed);
// It shares the level, and nothing else. It has no room for added blocks: reserving that would make
// the allocator hand its pages back after every clone, which takes longer than the copying.
World *world_clone(const World *from);
void world_free(World *world);
// Runs one tick.
void world_step(World *world, const Commands *commands);

static inline Entity *world_entity(World *world, int index) {
    assert(index >= 0 && index < world->entities.count);
    return &world->entities.items[index];
}
static inline const Entity *world_peek(const World *world, int index) {
    assert(index >= 0 && index < world->entities.count);
    return &world->entities.items[index];
}

// This world's own entity for one of the world that it was cloned from; NULL for NULL.
static inline Entity *world_twin(World *world, const Entity *original) {
    return original ? world_entity(world, original->index) : NULL;
}

static inline Player *world_player(World *world, int number) {
    assert(number >= 0 && number < world->players.count);
    return world_entity(world, world->players.items[number])->state;
}
static inline const Player *world_peek_player(const World *world, int number) {
    assert(number >= 0 && number < world->players.count);
    return world_peek(world, world->players.items[number])->state;
}

// These two are for before the first tick. A new world has the newest rules, on normal.
void world_set_rules(World *world, int version);
static inline void world_set_difficulty(World *world, Difficulty difficulty) {
    world->difficulty = world->rules.has_difficulties ? difficulty : DIFFICULTY_NORMAL;
}
static inline const DifficultyRules *world_difficulty(const World *world) {
    return &DIFFICULTY_RULES[world->difficulty];
}

// The facings that a player has go up to this.
static inline Facing world_last_facing(const World *world) {
    return world->rules.has_eight_ways ? FACING_DOWN_RIGHT : FACING_DOWN;
}

// What the soldiers find their way round.
static inline Groups world_obstacles(const World *world) {
    return GROUP_WALL | (world->rules.walks_round_npcs ? GROUP_FIXED_NPC : 0);
}

// `seconds` as a whole number of steps.
static inline int64_t world_steps(const World *world, double seconds) {
    return (int64_t)(seconds * (world->tick_rate * world->steps_per_tick) + 0.5);
}
static inline double world_seconds(const World *world, int64_t steps) {
    return (double)steps * world->step_seconds;
}
// How many steps are taken in one go.
static inline int world_stride(const World *world) {
    return world->engine[ENGINE_NO_SUBSTEPS] ? world->steps_per_tick : 1;
}

// The arena whose memory lasts as long as the entity with that index.
static inline Arena *world_arena(World *world, int index) {
    return index < world->level->entities.count ? &world->arena : &world->added_arena;
}
// The one whose grid is made for a soldier with those traits.
Navigator *world_navigator_for(World *world, const Traits *traits);
// Call it when an obstacle within `area` has come, gone or moved.
static inline void world_refresh_grids(World *world, Aabb area) {
    nav_grid_refresh(&world->navigator.grid, area);
    for (int size = 0; size <= MAX_BODY_SIZE; size++)
        if (world->big_navigators[size])
            nav_grid_refresh(&world->big_navigators[size]->grid, area);
}

// The spec must outlive the entity.
Entity *world_add_entity(World *world, const EntitySpec *spec);
// Calls `start` for the entities from that index on.
void world_start_entities(World *world, int first);
// Forgets the contacts and timers that name absent entities.
void world_sweep(World *world);
void world_add_spark(World *world, SparkKind kind, Vec at);

// warm_up.c: fills a new world's caches while it loads. A crowd would otherwise do it all in the
// first tick. It changes no state, and so no result.
void world_warm_up(World *world);
