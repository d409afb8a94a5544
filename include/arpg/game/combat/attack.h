// A soldier's fighting, which a level switches on with `damage` and `health`.
//
// A chasing soldier in range stops and winds up, strikes where it aimed at first, then recovers.
// Only the strike hurts, so every blow is signalled and can be walked out of.
#pragma once

#include "arpg/game/actors/soldier.h"

// Starts the wind-up if it can. Returns whether it did.
bool attack_try(World *world, Body *self, double distance);
// The soldier's turn while an attack is under way.
void attack_continue(World *world, Body *self);
void attack_next_phase(World *world, Body *self);
void attack_take_hit(World *world, Body *self);

// The attack under way or next; the soldier must have some.
const Attack *attack_of(const Body *self);
// The way that one of a volley's bolts flies.
Vec attack_bolt_direction(const Body *self, int bolt);
// Whether the attack under way threatens a player at `point`, walls aside.
bool attack_threatens(const Body *self, Vec point);
