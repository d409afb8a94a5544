// Soldiers: a machine of three states that patrols, chases a target, and sleeps. soldier.c is that
// machine, and soldier_kind.c joins it to movement and combat.
#pragma once

#include "arpg/game/actors/soldier_state.h"
#include "arpg/game/actors/steering.h"
#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/hit.h"

enum { PATROL_CORNERS = 4 };
#define MAX_HEARING 2.0

typedef struct SoldierTraits {
    Traits base;
    double sight, give_up, wake; // units
    double chase_speed, patrol_speed;
    double roam; // half the width of its patrol, where the level gives no rectangle
    bool watchful, sleeper, steady;
    const Pathfinder *pathfinder; // or NULL
    Attacks attacks;
    Effect wounded; // on falling to half health
    bool armor, shield;
    double keep_away; // units
    const Traits *minion;
    Phases phases;
    double spread;  // how far to one side of its target it aims, as a share of the distance
    double hearing; // a factor on how far a noise carries; 0 is deaf
    bool hardy;     // no surface affects it
    int trail;      // the surface that it leaves where it walks, or NO_SURFACE
    bool explodes;  // it drops a lit bomb when it dies
    TraitsList parts;
} SoldierTraits;

typedef struct Soldier {
    Entity *entity;
    const SoldierTraits *traits; // those of its phase
    Entity *target;              // a player
    SoldierState state;
    Aabb patrol;
    int corner;           // of the patrol: the one that it last made for
    double pursuit_units; // while it goes for one who hit it, it gives up only beyond this; else 0
    bool is_lured;        // it chases a noise, and not its target
    Vec lure;
    Attacker attacker;
    Steering steering; // its waypoint means nothing in sleep
    StateLog log;
} Soldier;

extern const Kind SOLDIER_KIND;

// NULL for any other kind.
static inline Soldier *soldier_of(const Entity *entity) {
    return entity->kind->is_soldier ? entity->state : NULL;
}

// Gives it the traits and the attacks of the phase that its health puts it in. Returns how many
// phases have begun.
int soldier_take_phase(Soldier *soldier);

// Makes the nearest standing player its target. A watchful soldier prefers one whom it can see, and
// one that is chasing does not turn to a player who is only a little nearer.
void soldier_choose_target(World *world, Soldier *soldier);
// Entering the state that it is in moves on to the next waypoint.
void soldier_enter(World *world, Soldier *soldier, SoldierState state, Reason reason);
// One step of the state that it is in. `reached` says whether it stands at its waypoint.
void soldier_think(World *world, Soldier *soldier, bool reached);
void soldier_on_timer(World *world, Soldier *soldier, TimerKind timer);
// It goes for that player, from however far, until it can strike back or is left well behind.
void soldier_provoke(Soldier *soldier, const Player *player);
// It gives chase, unless it is chasing already.
void soldier_alert(World *world, Soldier *soldier, Reason reason);

// Unless it is chasing its target already, it goes to see what made the noise.
void soldier_hear(World *world, Entity *self, Vec noise);
// Puts it to sleep, unless it is big or wary.
void soldier_lull(World *world, Soldier *soldier, double seconds);

// soldier_defense.c: what a hit does to a soldier: armour, shields, openings and phases.
enum { OPENING_FACTOR = 3 }; // on the damage of a hit that finds it open

// Whether it has missed, or is stunned, or where the rules have stealth, is asleep.
bool soldier_is_open(const World *world, const Soldier *soldier);
// The way that its shield faces, if it has one.
Vec soldier_shield_direction(const Soldier *soldier);
// Whether its armour, its shield or one of its parts would stop a blow from there.
bool soldier_parries(const World *world, const Soldier *soldier, Vec from);
void soldier_on_hit(World *world, Entity *self, const Hit *hit);
