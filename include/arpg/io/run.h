// A run: a world together with all that is needed to make it again.
#pragma once

#include "arpg/game/world.h"
#include "arpg/io/file.h"
#include "arpg/io/level_file.h"
#include "arpg/level/compile.h"

enum { DEFAULT_SEED = 1 };

// Starts as {0}. It must stay where it is, since its world points at its level.
typedef struct Run {
    char *name;  // the level's path, or "builtin:..."
    Buffer text; // the level as it was when read
    LevelReading reading;
    Start start;
    uint64_t seed;
    Buffer recording; // of a run of one life, as text, from its start to its last save
    Level level;
    World *world;
} Run;

// Reads the level and makes its world. A tick rate of 0 means the level's own. NULL on failure.
Run *run_open(const char *name, Start start, int tick_rate, uint64_t seed, Problems *problems);
// The same, with a whole setup for a dungeon, and options for a Tiled map, which the run borrows.
Run *run_open_with(const char *name, TiledOptions tiled, Start start, int tick_rate,
                   DungeonSetup setup, Problems *problems);
// The same from text, which it takes over.
Run *run_from_text(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                   Problems *problems);
// Likewise, taking over what came of reading that text.
Run *run_from_reading(const char *name, Buffer *text, LevelReading *reading, Start start,
                      int tick_rate, uint64_t seed, Problems *problems);
// As run_from_text, but overlaps are not counted: a save has a state of its own to count them in.
Run *run_compile(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                 Problems *problems);
// What its level says that it was generated from. False if it does not say, or names no such thing.
bool run_setup(const Run *run, DungeonSetup *setup);
// For reporting problems at places in its level.
Source run_source(const Run *run, Problems *problems);
// What a list of games calls it.
const char *run_title(const Run *run);
uint64_t run_level_hash(const Run *run);
void run_free(Run *run);
