// Top-down movement: directions become velocity, and velocity becomes position.
#pragma once

#include "arpg/game/world.h"

#define ACCELERATION 100.0 // units a second, each second; braking is as strong

void movement_steer(Actor *actor, int dx, int dy);
// A dynamic body's turn: forces, move, detect, resolve. A notice may remove the body.
void movement_advance(World *world, Body *body);
// Sends the body flying away from a point, for a moment.
void movement_knock_back(World *world, Body *body, Vec from);
