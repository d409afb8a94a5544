// Soldiers: a machine of three states that patrols, chases a target, and sleeps. soldier.c is that
// machine, and soldier_kind.c joins it to movement and combat.
#pragma once

#include "arpg/game/actors/steering.h"
#include "arpg/game/combat/attack.h"

enum { SOLDIER_CHANGES_KEPT = 4, PATROL_CORNERS = 4 };

typedef struct SoldierTraits {
    Traits base;
    double sight, give_up, wake; // units
    double chase_speed, patrol_speed;
    double roam; // half the width of its patrol, where the level gives no rectangle
    bool watchful, sleeper, steady;
    Attacks attacks;
    Effect wounded; // on falling to half health
} SoldierTraits;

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
    REASON_COUNT
} Reason;

extern const char *const SOLDIER_STATE_NAMES[3];

typedef struct StateChange {
    int64_t tick;
    SoldierState state;
    Reason reason;
} StateChange;

typedef struct Soldier {
    Entity *entity;
    const SoldierTraits *traits;
    Entity *target;
    SoldierState state;
    Aabb patrol;
    int corner; // of the patrol: the one that it last made for
    Attacker attacker;
    Steering steering; // its waypoint means nothing in sleep

    // For the debug pane; no rule reads these.
    StateChange changes[SOLDIER_CHANGES_KEPT]; // newest first
    int change_count;
} Soldier;

extern const Kind SOLDIER_KIND;

// NULL for any other kind.
static inline Soldier *soldier_of(const Entity *entity) {
    return entity_state_if(entity, &SOLDIER_KIND);
}

// Entering the state that it is in moves on to the next waypoint.
void soldier_enter(World *world, Soldier *soldier, SoldierState state, Reason reason);
// One step of the state that it is in. `reached` says whether it stands at its waypoint.
void soldier_think(World *world, Soldier *soldier, bool reached);
void soldier_on_timer(World *world, Soldier *soldier, TimerKind timer);
// It gives chase, unless it is chasing already.
void soldier_alert(World *world, Soldier *soldier, Reason reason);
