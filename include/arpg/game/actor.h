// An actor's movement, and how the contacts that it makes reach both kinds.
#pragma once

#include "arpg/game/world.h"

void actor_steer(Actor *actor, int dx, int dy);
void actor_stop(Actor *actor);

// Move, detect, react, respond. A reaction may remove it.
void actor_move(World *world, Entity *self);
// After a move that a corner has stopped: one step aside, if no more than `most` would clear it.
void actor_slide_round_corner(World *world, Entity *self, double most);
// Detect and react, where it stands.
void actor_touch(World *world, Entity *self);
// Puts a player down somewhere else. The triggers there get on_landing, and do not go off.
void actor_teleport(World *world, Entity *self, Vec position);
// Takes it out of the world for a while. Unlike entity_set_present, this ends its contacts.
void actor_withdraw(World *world, Entity *self);

// The way that it walks, or else faces.
static inline Vec actor_heading(const Actor *actor) {
    const Vec walk = {actor->motion.dx, actor->motion.dy};
    return walk.x != 0 || walk.y != 0 ? vec_toward((Vec){0, 0}, walk)
                                      : facing_vector(actor->facing);
}
