// Switches that replace or take out a part of the engine, to show what it is for.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct World World;

// Each has a value from 0, which is the default. The last three have one other.
typedef enum EngineSwitch {
    ENGINE_PATHFINDER, // 0 leaves it to the level; from 1, the table's, for every soldier
    ENGINE_SCAN,
    ENGINE_NO_SUBSTEPS,
    ENGINE_STALE_GRID,
    ENGINE_SWITCH_COUNT
} EngineSwitch;

// As recordings and saves spell them.
extern const char *const ENGINE_SWITCH_NAMES[ENGINE_SWITCH_COUNT + 1];
// NULL after the last.
const char *engine_value_name(EngineSwitch which, int value);
// -1 if there is none.
int engine_find_value(EngineSwitch which, const char *name);
// Adds "a, b or c".
void engine_add_value_names(EngineSwitch which, Buffer *text);

// Starts as {0}, which changes nothing.
typedef struct EngineChange {
    uint8_t values[ENGINE_SWITCH_COUNT]; // each plus one
} EngineChange;

static inline void engine_change_set(EngineChange *change, EngineSwitch which, int value) {
    change->values[which] = (uint8_t)(value + 1);
}
// -1 if it leaves that one as it is.
static inline int engine_change_get(EngineChange change, EngineSwitch which) {
    return change.values[which] - 1;
}
static inline bool engine_change_is_empty(EngineChange change) {
    bool empty = true;
    for (int which = 0; which < ENGINE_SWITCH_COUNT; which++)
        empty &= !change.values[which];
    return empty;
}

// Sets one switch, and does no more.
void engine_set(World *world, EngineSwitch which, int value);
// Soldiers that chase ask a new pathfinder at once.
void engine_apply(World *world, EngineChange change);
// What would give a new world the same switches.
EngineChange engine_of(const World *world);
