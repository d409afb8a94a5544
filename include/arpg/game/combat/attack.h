// An enemy's attacks. In range of its target it stops and winds up, strikes where it aimed at
// first, then recovers. Only the strike hurts, so every blow is signalled and can be walked out of.
#pragma once

#include "arpg/game/world.h"

enum { MAX_BOLTS = 7 };

typedef enum AttackStyle { ATTACK_LUNGE, ATTACK_SHOOT, ATTACK_SPIN } AttackStyle;

typedef struct Attack {
    AttackStyle style;
    double range;   // units
    double windup;  // seconds of warning
    double recover; // seconds of standing open afterwards
    int bolts;
} Attack;

// By style: what a level leaves out.
extern const Attack DEFAULT_ATTACKS[3];

// They are used in turn.
typedef struct Attacks {
    const Attack *items;
    int count;
} Attacks;

typedef enum AttackPhase { ATTACK_READY, ATTACK_WINDUP, ATTACK_STRIKE, ATTACK_RECOVER } AttackPhase;

// Starts as {0}, but for its entity and its attacks.
typedef struct Attacker {
    Entity *entity;
    Attacks attacks;
    int current; // which is under way or next
    AttackPhase phase;
    Vec aim;
} Attacker;

// Starts the wind-up if it can. Returns whether it did.
bool attack_try(World *world, Attacker *attacker, const Entity *target);
// Its turn while an attack is under way.
void attack_update(World *world, const Attacker *attacker, Entity *target);
// Call it when TIMER_ATTACK fires. Returns true if that ends the attack.
bool attack_next_phase(World *world, Attacker *attacker);
void attack_interrupt(Attacker *attacker);

// The attack under way or next; there must be some.
const Attack *attack_current(const Attacker *attacker);
// Whether the attack under way threatens a player at `point`, walls aside.
bool attack_threatens(const Attacker *attacker, Vec point);
// The biggest volley among them.
int attacks_bolt_count(Attacks attacks);
