// Collision response: where its contacts push a body. Velocity never changes.
#pragma once

#include "arpg/physics/physics.h"

// Where all of the mover's contacts put it.
Vec response_position(const Physics *physics, const Body *mover);
// How far one of them moves it, before the pushes of dynamic bodies are summed and cut.
Vec response_push(const Physics *physics, const Body *mover, const Contact *contact);
