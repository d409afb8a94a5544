// Switches: triggers that act when a player steps on them, once or each time. Checkpoints and
// unseen zones are switches with another look.
#pragma once

#include "arpg/game/world.h"

typedef struct Switch {
    bool pressed;        // for good: it does not repeat
    PlayerSet occupants; // it has acted for the contact that it has with each now
} Switch;

extern const Kind SWITCH_KIND;

// NULL for any other kind.
static inline Switch *switch_of(const Entity *entity) {
    return entity_state_if(entity, &SWITCH_KIND);
}

static inline bool switch_is_pressed(const Entity *entity) {
    const Switch *state = switch_of(entity);
    return state && state->pressed;
}
