// Crates and kegs. One blocks the way until a blow sends it sliding, and every blow or impact wears
// it down. A keg is lit instead, and soon goes off like a bomb.
#pragma once

#include "arpg/game/world.h"

#define KEG_RADIUS_UNITS 2.8

extern const Kind CRATE_KIND;

bool crate_explodes(const Entity *crate);

static inline bool crate_is_lit(const Entity *entity) {
    return entity->kind == &CRATE_KIND && entity_has_timer(entity, TIMER_FUSE);
}
