// Makes a run of the dungeon from a seed, as the text of an ordinary level. It reads no file or
// clock, and gives the same bytes everywhere. docs/dungeon.md has the method and the data.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

// Goes up when a change to this code makes a seed give another level, which opens a new season of
// the boards. A change to the data needs no such step.
enum { GENERATOR_VERSION = 3 };
enum { FLOOR_WIDTH = 72, FLOOR_HEIGHT = 40 };

// The texts of the files in levels/dungeon/.
typedef struct DungeonTexts {
    const char *run, *enemies, *upgrades, *pieces, *ladder;
} DungeonTexts;

// The floors depend only on the seed and the step. All zeros but for the seed is the first hero, at
// the foot of the ladder, with every upgrade on offer.
typedef struct DungeonSetup {
    uint64_t seed;
    int hero; // its place in the catalog
    int step;
    int locked;        // a bit for each deed that has not been done, by its place in the catalog
    bool is_for_party; // those who join may be any hero, and each hero has gifts
} DungeonSetup;

enum { HERO_COUNT = 4, TOP_STEP = 10 };

void dungeon_generate(const DungeonTexts *texts, DungeonSetup setup, Buffer *level);
// The daily's hero and step follow from its seed, so they are the same for all.
DungeonSetup dungeon_daily_setup(uint64_t seed);

// A floor part of the way through being built, for the lesson.
typedef struct FloorSketch {
    const char *step;  // the last that was taken
    const char *about; // what it does
    int step_count;
    char title[64];
    char tiles[FLOOR_HEIGHT][FLOOR_WIDTH]; // as in the legend
    char marks[FLOOR_HEIGHT][FLOOR_WIDTH]; // a letter for an object, or 0
} FloorSketch;

// The floor, from 1, and the number of steps, from 1, wrap round.
void dungeon_sketch(const DungeonTexts *texts, uint64_t seed, int number, int steps,
                    FloorSketch *sketch);
