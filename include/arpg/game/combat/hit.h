// A weapon deals a hit, and says how hard. The victim's kind says only what being hit does to it.
#pragma once

#include "arpg/game/world.h"

struct Hit {
    int damage;
    Vec from;       // knockback is away from here
    Player *player; // who dealt it, or NULL
};

// Does nothing to a victim that is absent or invulnerable, or whose kind has no on_hit.
void hit_deal(World *world, Entity *victim, Hit hit);

// For a kind's on_hit. A blade deals a hit in every step that it touches, so one that survives
// should set TIMER_INVULNERABLE. The first two need a kind that takes turns: not PHASE_NONE.

// Takes the damage from its health. Returns whether any is left.
bool hit_wound(Entity *victim, const Hit *hit);
void hit_knock_back(const World *world, Entity *victim, const Hit *hit);
// Who gets the effects of what the hit destroys.
Player *hit_credit(World *world, const Hit *hit);
