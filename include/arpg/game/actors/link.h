// Link, the player.
#pragma once

#include "arpg/game/world.h"

#define TALK_RANGE_UNITS 1.0

// The first part of a tick: directions, then attack, then interact.
void link_obey(World *world, const Command *command);
// The NPC that `interact` would reach, were Link to face that way; or NO_BODY.
int link_listener(const World *world, Facing facing, IntArray *scratch);
// Does nothing while he is frozen or safe, or in a level that gives him no health.
void link_hurt(World *world, int damage, Vec from);
// Back to the checkpoint, healed, with the living soldiers at their posts.
void link_retry(World *world);
// Puts him down, with the portals that he lands on waiting for him to leave.
void link_arrive(World *world, Vec position);
int link_sword_damage(const World *world);
double link_light(const World *world);
