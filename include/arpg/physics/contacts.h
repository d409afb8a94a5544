// Detection (quadtree, then SAT), the begin and end notices, and the response.
#pragma once

#include "arpg/game/world.h"

// Measures what the mover overlaps, keeps that as its contacts, and notifies both sides.
void collision_detect(World *world, Body *mover);
// Where the mover's contacts put it.
Vec collision_response(const World *world, const Body *mover);
// How far one contact moves the mover, before the moves from dynamic bodies are summed and cut.
Vec collision_push(const World *world, const Body *mover, const Contact *contact);
// Makes room for that many contacts, keeping none.
void collision_reset_contacts(World *world, Actor *actor, int count);
