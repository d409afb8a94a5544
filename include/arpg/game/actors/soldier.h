// Soldiers: a machine of three states that patrols, chases by pathfinding, and sleeps.
#pragma once

#include "arpg/game/world.h"

enum { SOLDIER_CHANGES_KEPT = 4 };

typedef enum SoldierState { SOLDIER_PATROL, SOLDIER_CHASING, SOLDIER_SLEEP } SoldierState;
extern const char *const SOLDIER_STATE_NAMES[3];

typedef enum AttackPhase { ATTACK_READY, ATTACK_WINDUP, ATTACK_STRIKE, ATTACK_RECOVER } AttackPhase;

typedef enum Reason {
    REASON_START,
    REASON_SIGHTED,
    REASON_WOKEN,
    REASON_LOST_HIM,
    REASON_DOZED,
    REASON_RESTED,
    REASON_NO_WAYPOINT,
    REASON_STRUCK,
    REASON_CARRYING_ON,
    REASON_COUNT
} Reason;
extern const char *const REASON_TEXTS[REASON_COUNT];

typedef struct StateChange {
    int64_t tick;
    SoldierState state;
    Reason reason;
} StateChange;

// Enough to run the plain searches again. The explored set has not changed since.
typedef struct PathRequest {
    bool made;
    Vec from;
    Vec toward;
    int revision; // of the grid
} PathRequest;

struct Soldier {
    SoldierState state;
    Vec target; // meaningless in sleep
    int corner;
    int64_t asked; // the step of its last request
    bool stalled;
    AttackPhase phase;
    int attack; // which of its attacks is under way or next
    Vec aim;
    Exploration exploration;

    // For the debug pane; no rule reads these.
    PathRequest request;
    StateChange changes[SOLDIER_CHANGES_KEPT]; // newest first
    int change_count;
};

void soldier_enter(World *world, Body *self, SoldierState state, Reason reason);
// As it was at the start, but for what it has explored.
void soldier_return_to_post(World *world, Body *self);
// Whether no high wall stands between it and Link.
bool soldier_sees_link(World *world, const Body *self);
