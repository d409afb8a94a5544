// What a hit does to a soldier: armour, shields, openings and phases.
#pragma once

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/hit.h"

enum { OPENING_FACTOR = 3 }; // on the damage of a hit that finds it open

// The way that its shield faces, if it has one.
Vec soldier_shield_direction(const Soldier *soldier);
// Whether its armour or its shield would stop a blow from there.
bool soldier_parries(const World *world, const Soldier *soldier, Vec from);
void soldier_on_hit(World *world, Entity *self, const Hit *hit);
