// Aiming for a player who has only eight ways to face.
#pragma once

#include "arpg/game/world.h"

// The nearest enemy in sight within the range, and within 45 degrees of `facing`. Where the rules
// say so, one that can be hurt from there comes first. NULL if there is none.
const Entity *aim_target(const World *world, Vec from, Vec facing, double range);

// The direction of that enemy, or else `otherwise`.
static inline Vec aim_at_enemy(const World *world, Vec from, Vec facing, double range,
                               Vec otherwise) {
    const Entity *target = aim_target(world, from, facing, range);
    return target ? vec_toward(from, entity_position(target)) : otherwise;
}

static inline Vec aimed_or(Aim aim, Vec otherwise) {
    return aim.is_given ? vec_from_degrees(aim.degrees) : otherwise;
}
