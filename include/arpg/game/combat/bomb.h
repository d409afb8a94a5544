// Bombs. One is put down or thrown, and soon hits all that is near, friend or foe. The sword bats
// it away.
#pragma once

#include "arpg/game/world.h"

#define BLAST_RADIUS_UNITS 2.2
enum { BLAST_DAMAGE = 6 }; // to enemies; a player loses its owner's damage, or one heart

extern const Kind BOMB_KIND;

// Lights it, and lobs it from one point to the other.
void bomb_throw(World *world, Entity *bomb, Vec from, Vec to);
// Where it will go off, unless it is stopped or struck.
Vec bomb_landing(const World *world, const Entity *bomb);
double bomb_radius(const World *world, const Entity *bomb);
// From 0 when it is lit to 1 when it goes off.
double bomb_fuse_progress(const World *world, const Entity *bomb);
