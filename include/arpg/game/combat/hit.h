// A weapon deals a hit, and says how hard. The victim's kind says only what being hit does to it.
#pragma once

#include "arpg/game/world.h"

#define KNOCKBACK_SPEED 10.0
#define LAUNCH_SPEED 20.0   // any faster could pass through a thin wall
enum { LAUNCH_FACTOR = 2 }; // on the damage of the impact that ends a launch

// Only a weapon's hit is stopped by armour, or gains from an opening.
typedef enum HitCause {
    HIT_BY_WEAPON,
    HIT_BY_IMPACT, // with a wall or another body, or by a fall
    HIT_BY_HAZARD, // a surface or a rotor
    HIT_BY_FIRE,   // at what is flammable
} HitCause;

struct Hit {
    int damage;
    Vec from;             // knockback is away from here
    Player *player;       // who dealt it, or NULL
    bool is_blast;        // it breaks cracked walls, and no armour or shield stops it
    bool is_swing;        // of the sword
    bool ignores_opening; // it gets no more damage from one, since an item's trigger dealt it
    const Entity *weapon; // the soldier, bolt or bomb or the like that hurts a player; or NULL
    HitCause cause;
    double launch;    // the speed at which it sends the victim flying, even a steady one; or 0
    bool holds_still; // it knocks nothing back
    bool is_fall;     // so the victim leaves nothing on the ground
    double stun;      // seconds
    int surface;      // that hurts a player, or NO_SURFACE
};

typedef enum HitResult {
    HIT_LANDED,
    HIT_IGNORED, // it met the victim, who is absent or invulnerable, or whose kind has no on_hit
    HIT_DODGED,  // it passed through, so a bolt flies on and a lunge goes on
} HitResult;

// This alone decides whether a hit lands.
HitResult hit_deal(World *world, Entity *victim, Hit hit);

// Whether no high wall stands between the point and the victim, but for those in `ignored`.
bool hit_has_line(World *world, Vec from, const Entity *victim, Groups ignored);

// For a kind's on_hit. A blade deals a hit in every step that it touches, so one that survives
// should set TIMER_INVULNERABLE. The first three need a kind that takes turns: not PHASE_NONE.

// What the hit takes from an enemy, which is tougher against more players. It keeps the remainder.
int hit_damage_to_enemy(const World *world, Entity *enemy, const Hit *hit);
// Takes the damage from its health. Returns whether any is left.
bool hit_wound(Entity *victim, const Hit *hit);
void hit_knock_back(const World *world, Entity *victim, const Hit *hit);
// Stuns it, unless it has been stunned or lulled only lately. Returns whether it did.
bool hit_stun(const World *world, Entity *victim, double seconds);
// What a hazard does to an enemy. It grows with a small one's health, so that it always matters.
int hit_hazard_damage(const Entity *victim, int damage);
// The player who last hit it, or NULL.
Player *hit_pusher(World *world, const Entity *victim);
// The player whose arrow or bomb it is, or NULL.
Player *hit_dealer(const World *world, const Entity *weapon);
// Who gets the effects of what the hit destroys: its dealer, or else the nearest player.
Player *hit_credit(World *world, const Entity *victim, const Hit *hit);

// impact.c: for a body that has just moved under a blow. It hits whatever it has run into.
void impact_resolve(World *world, Entity *mover);
