// Finds a level's faults that are not in its syntax: actors in walls, things out of reach,
// and soldiers that cannot do what the level means them to.
#pragma once

#include "arpg/game/world.h"
#include "arpg/parse/source.h"

#define MAX_CHECKED_UNITS 2600.0 // in a wider world, nothing is reported as out of reach

enum { MAX_OVERLAPS = 4000000 };

typedef enum FaultKind {
    FAULT_IN_WALL,
    FAULT_OUT_OF_REACH,
    FAULT_TOO_MANY_OVERLAPS,
    FAULT_PATROL_BLOCKED,
    FAULT_GIVES_UP_IN_SIGHT,
    FAULT_GAP_SHUT,
    FAULT_IDLE_KEY
} FaultKind;

typedef struct Fault {
    FaultKind kind;
    const EntitySpec *spec;
    const EntitySpec *wall; // for FAULT_IN_WALL and FAULT_PATROL_BLOCKED
    const char *why;        // for FAULT_IDLE_KEY
} Fault;

typedef ARRAY(Fault) FaultArray;

// Those to come are the ones that wait for their `when`.
typedef enum CountedBodies { BODIES_PRESENT, BODIES_TO_COME_TOO } CountedBodies;

// Each overlap of a mover's bounding box with another body's takes time and memory in every step.
// Gives the entity at which they pass MAX_OVERLAPS, or NULL.
const EntitySpec *check_overlap_limit(const World *world, CountedBodies counted);
// Assumes that every bush can be cut, and that a door opens if anything reachable gives its key.
void check_find_faults(const Level *level, FaultArray *faults);

// `source` is the text that the level was compiled from.
void check_report_fault(const Fault *fault, Source *source);
// Finds the faults and reports them.
void check_level(const Level *level, Source *source);
// Warns of each {name} in its strings that is none of these, which end in NULL.
void check_key_labels(Source *source, const char *const *names);
