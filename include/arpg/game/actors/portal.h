// Portals: pairs of triggers that carry players from one to the other. One that leads one way has a
// landing as its other end: a hidden portal that leads nowhere. One who steps on a portal while it
// is about to carry another goes along.
#pragma once

#include "arpg/game/world.h"

typedef struct PortalTraits {
    Traits base;
    Destination to;
    const char *label; // or NULL
    bool waits;        // for the whole party, and takes them all
} PortalTraits;

typedef struct Portal {
    PlayerSet occupants; // have landed on it, and must step off before it takes them again
    PlayerSet waiting;   // on it, for the others
} Portal;

extern const Kind PORTAL_KIND;
extern const PortalTraits LANDING_TRAITS;

static inline bool portal_is_landing(const EntitySpec *spec) {
    return spec->traits == &LANDING_TRAITS.base;
}

// NULL for any other kind.
static inline Portal *portal_of(const Entity *entity) {
    return entity_state_if(entity, &PORTAL_KIND);
}

// NULL if it has none, or is no portal.
static inline const char *portal_label(const Entity *entity) {
    return portal_of(entity) ? ((const PortalTraits *)entity_traits(entity))->label : NULL;
}

// The portal that is counting down to take the party, and how long it has left; or NULL.
const Entity *portal_counting_down(const World *world, double *seconds);
// 1 while no portal holds the player; it falls to 0 just before the move, and rises again.
double portal_iris(const World *world, const Player *player);
