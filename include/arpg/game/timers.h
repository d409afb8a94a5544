// The few timers that one actor has pending, in the order they were set.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Saves hold these by number: add new ones at the end.
typedef enum TimerKind {
    TIMER_DOZE,         // a patrolling soldier falls asleep
    TIMER_WAKE,         // a sleeping one patrols again
    TIMER_ATTACK,       // an attack goes on to its next phase
    TIMER_CARRY,        // a portal moves its passengers
    TIMER_THAW,         // and lets them go
    TIMER_KNOCKBACK,    // knockback ends
    TIMER_INVULNERABLE, // it can be hit again
    TIMER_DASH,         // a dash ends
    TIMER_DODGE,        // the safety that the dash gave ends
    TIMER_DASH_READY,   // the player can dash again
    TIMER_RELOAD,       // the player can use the bow or a bomb again
    TIMER_PARRY,        // a blow that was stopped has passed
    TIMER_REST,         // an enemy's pause between attacks ends
    TIMER_DAZE,         // a dazed enemy comes round
    TIMER_FLIGHT,       // a bolt or a thrown bomb comes down
    TIMER_FUSE,         // a bomb goes off
    TIMER_STUN,         // a stunned enemy comes round
    TIMER_LULLED,       // one that was put to sleep can be woken
    TIMER_WARY,         // and either can be done to it again
    TIMER_HAZARD,       // a hazard can hurt it again
    TIMER_SEARCH,       // it gives up looking for what made a noise
    TIMER_SWING,        // the player can strike again
    TIMER_SPECIAL,      // or make the special move again
    TIMER_GUARD,        // the player stops parrying
    TIMER_KIND_COUNT
} TimerKind;

extern const char *const TIMER_NAMES[TIMER_KIND_COUNT];

typedef struct Timer {
    TimerKind kind;
    int64_t due; // a step
} Timer;

// At most one of each kind.
typedef struct Timers {
    int count;
    Timer pending[TIMER_KIND_COUNT];
} Timers;

// The pending timer of that kind, or NULL.
const Timer *timers_find(const Timers *timers, TimerKind kind);
void timers_set(Timers *timers, TimerKind kind, int64_t due);
void timers_cancel(Timers *timers, TimerKind kind);
// Takes out the first timer that is due by `step`. False if none is.
bool timers_take_due(Timers *timers, int64_t step, TimerKind *kind);
// Puts them all off by one step.
void timers_wait(Timers *timers);
