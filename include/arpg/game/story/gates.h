// Walls that come with their `when`. One that would push an actor into another wall, or through it,
// waits for room, and so do its neighbours.
#pragma once

#include "arpg/game/world.h"

// Brings in those of world->shutting that have room, and empties the list.
void gates_shut(World *world);
// For an actor that has been put somewhere: opens any gate that leaves it no room.
void gates_make_room(World *world, const Entity *actor);
