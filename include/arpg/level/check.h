// Finds a level's faults that are not in its syntax: actors in walls, and things out of reach.
#pragma once

#include "arpg/game/world.h"

#define MAX_CHECKED_UNITS 2600.0 // in a wider world, reach is not looked into

enum { MAX_OVERLAPS = 4000000 };

typedef enum FaultKind { FAULT_IN_WALL, FAULT_OUT_OF_REACH, FAULT_HEAPED } FaultKind;

typedef struct Fault {
    FaultKind kind;
    const BodySpec *body;
    const BodySpec *wall; // for FAULT_IN_WALL
} Fault;

typedef ARRAY(Fault) FaultArray;

// Each overlap of a mover's bounding box with another body's takes time and memory in every step.
// Gives the body at which they pass MAX_OVERLAPS, or NULL.
const BodySpec *audit_find_heap(const World *world);
// Reach is hopeful: bushes get cut, and a door opens if anything within reach can give its key.
void audit_level(const Level *level, FaultArray *faults);
