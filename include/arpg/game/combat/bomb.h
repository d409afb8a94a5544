// Bombs. One is put down or thrown, and soon hits all that is near, friend or foe. The sword bats
// it away.
#pragma once

#include "arpg/game/combat/hit.h"
#include "arpg/game/world.h"

#define BLAST_RADIUS_UNITS 2.2
enum { BLAST_DAMAGE = 6 }; // to enemies; a player loses its owner's damage, or one heart

extern const Kind BOMB_KIND;

// Lights it, and lobs it from one point to the other.
void bomb_throw(World *world, Entity *bomb, Vec from, Vec to);
// Starts the fuse of a bomb or a keg.
void bomb_light(const World *world, Entity *bomb);
// Makes a bomb that has just been thrown spill that surface, which may be NO_SURFACE.
void bomb_fill(const Entity *bomb, int surface);
// Where it will go off, unless it is stopped or struck.
Vec bomb_landing(const World *world, const Entity *bomb);
double bomb_radius(const World *world, const Entity *bomb);
// From 0 when it is lit to 1 when it goes off.
double bomb_fuse_progress(const World *world, const Entity *bomb);

typedef struct Blast {
    double radius;
    Player *player; // who set it off, or NULL
    HitCause cause; // to enemies
    int spills;
} Blast;

// Hits all that is near the bomb or the keg, which must have been taken out of the world.
void blast(World *world, const Entity *source, Blast how);
