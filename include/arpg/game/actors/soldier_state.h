// A soldier's states, and a log of its latest changes for the debug pane. No rule reads the log.
#pragma once

#include "arpg/base/codec.h"

enum { SOLDIER_CHANGES_KEPT = 4 };

// Saves hold these two by number.
typedef enum SoldierState { SOLDIER_PATROL, SOLDIER_CHASING, SOLDIER_SLEEP } SoldierState;
typedef enum Reason {
    REASON_START,
    REASON_SIGHTED,
    REASON_WOKEN,
    REASON_TOO_FAR,
    REASON_DOZED,
    REASON_RESTED,
    REASON_NO_WAYPOINT,
    REASON_STRUCK,
    REASON_CARRYING_ON,
    REASON_HEARD,
    REASON_FOUND_NOTHING,
    REASON_LULLED,
    REASON_COUNT
} Reason;

extern const char *const SOLDIER_STATE_NAMES[3];

typedef struct StateChange {
    int64_t tick;
    SoldierState state;
    Reason reason;
    double distance; // from its target then; 0 if a save of format 1 did not say
} StateChange;

typedef struct StateLog {
    StateChange changes[SOLDIER_CHANGES_KEPT]; // newest first
    int count;
} StateLog;

void state_log_add(StateLog *log, StateChange change);
void state_log_transfer(NamedFields fields, StateLog *log);
