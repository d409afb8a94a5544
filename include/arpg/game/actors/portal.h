// Portals: pairs of triggers that carry a player from one to the other.
#pragma once

#include "arpg/game/world.h"

typedef struct Portal {
    Entity *passenger; // whom it carries while it has a timer
    bool occupied;     // a player has landed on it, and must leave before it can be used again
} Portal;

extern const Kind PORTAL_KIND;

// NULL for any other kind.
static inline Portal *portal_of(const Entity *entity) {
    return entity_state_if(entity, &PORTAL_KIND);
}

// 1 while no portal holds the player; it falls to 0 just before the move, and rises again.
double portal_iris(const World *world, const Player *player);
