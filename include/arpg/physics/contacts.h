// Collision detection: the broad phase, then SAT, then events for the game to react to.
#pragma once

#include "arpg/physics/physics.h"

// What the broad phase offers a mover with this box, in order of index.
void contacts_find_candidates(const Physics *physics, int mover, const Obb *box, IntArray *found);
// Replaces the mover's contacts, and `physics->events`: a begin or a stay for each contact, in
// order of index, then an end for each that it had before and has no more. It moves nothing.
void contacts_detect(Physics *physics, Body *mover);
// Forgets the body's contacts with disabled bodies, or all if it is disabled. They get no end.
void contacts_prune(const Physics *physics, Body *body);
// Gives the body that many contacts, for the caller to fill in.
void contacts_resize(Physics *physics, Body *body, int count);

// response.c: collision response: where its contacts push a body. Velocity never changes.

// Where all of the mover's contacts put it.
Vec response_position(const Physics *physics, const Body *mover);
// How far one of them moves it, before the pushes of dynamic bodies are summed and cut.
Vec response_push(const Physics *physics, const Body *mover, const Contact *contact);
