// An enemy's attacks. In range of its target it stops and winds up, strikes where it aimed at
// first, then recovers. Only the strike hurts, so every blow is signalled and can be walked out of.
#pragma once

#include "arpg/game/world.h"

#define LUNGE_SPEED 11.0
#define CHARGE_SPEED 13.0
#define LUNGE_REACH_UNITS 0.9 // from centre to centre
#define BOLT_REACH_UNITS 0.55
#define SPIN_SECONDS 0.2
#define MAX_THREAT_UNITS 40.0 // no attack reaches further
enum { MAX_BOLTS = 7, MAX_MINIONS = 12 };

typedef enum AttackStyle {
    ATTACK_LUNGE,
    ATTACK_SHOOT,
    ATTACK_SPIN,
    // From format 2.
    ATTACK_CHARGE,
    ATTACK_BOMB,
    ATTACK_SUMMON,
    ATTACK_STYLE_COUNT
} AttackStyle;

typedef struct Attack {
    AttackStyle style;
    double range;   // units
    double windup;  // seconds of warning
    double recover; // seconds of standing open afterwards
    int bolts;
    int minions;  // the most that it keeps in the world
    double pause; // seconds of walking before the next attack
    bool launch;  // it sends a player flying
    int spills;   // a surface, or NO_SURFACE
} Attack;

// By style: what a level leaves out.
extern const Attack DEFAULT_ATTACKS[ATTACK_STYLE_COUNT];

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
    bool stays_guarded; // no opening follows: it landed, met no wall, or was struck at too soon
} Attacker;

// Whether it sees the target, and nothing stands in the way of its next attack.
bool attack_has_line(World *world, const Attacker *attacker, const Entity *target);
// Starts the wind-up if it can. Returns whether it did.
bool attack_try(World *world, Attacker *attacker, const Entity *target);
// Its turn while an attack is under way. A strike hits every player who is in it.
void attack_update(World *world, Attacker *attacker);
// Call it when TIMER_ATTACK fires. Returns true if that ends the attack.
bool attack_next_phase(World *world, Attacker *attacker, const Entity *target);
void attack_interrupt(Attacker *attacker);
// Sets TIMER_REST or TIMER_DAZE, during which it starts no attack. Each replaces the other.
void attack_put_off(const World *world, Entity *enemy, TimerKind timer, double seconds);
// For a kind's `transfer`.
void attack_transfer(NamedFields fields, Attacker *attacker);

// The attack under way or next; there must be some.
const Attack *attack_current(const Attacker *attacker);
Vec attack_bolt_direction(const Attacker *attacker, int bolt);
// Whether the attack under way threatens a player at `point`, walls aside.
bool attack_threatens(const Attacker *attacker, Vec point);
// How far the attack under way threatens, or 0 if it does no harm by itself.
double attack_reach(const Attacker *attacker);
// How long until the attack under way can no longer hurt a player at `point`; 0 if it cannot now.
double attack_seconds_of_danger(const World *world, const Attacker *attacker, Vec point);
// How much of the wind-up has passed, from 0 to 1.
double attack_windup_progress(const World *world, const Attacker *attacker);
// Where the rules have openings, it is open while it recovers from a strike that missed.
bool attack_leaves_open(const World *world, const Attacker *attacker);
// Raises the stock to what these attacks need.
void attacks_add_stock(Attacks attacks, const Level *level, Stock *stock);
