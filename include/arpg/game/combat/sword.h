// A player's sword: a thin box that turns half a circle in front of its owner. It hits enemies,
// bolts and walls that can be cut. An item's Weapon gives it another shape, or makes it a thrust.
#pragma once

#include "arpg/game/world.h"

typedef struct Sword {
    Player *owner;
    int64_t swing_step; // when the last swing began
    Vec aim;            // of a thrust
    bool is_rushing;    // the blow is struck on the run, and so is heavier
} Sword;

#define SWORD_REACH_UNITS 1.7 // from the player's centre, in format 2
#define SWING_SECONDS 0.25

extern const Kind SWORD_KIND;

// NULL for any other kind.
static inline Sword *sword_of(const Entity *entity) {
    return entity_state_if(entity, &SWORD_KIND);
}

// Starts a swing. Before format 2 it starts one that is under way again.
void sword_swing(World *world, Entity *sword, Aim aim, bool is_rushing);
// Its collider at `t` (0 to 1) of a swing by its owner, as that stands now.
Obb sword_pose(const World *world, const Entity *sword, double t);
// From the player's centre, with what the player carries.
double sword_reach(const World *world, const Player *player);
// How far the swing has come, from 0 to 1.
double sword_progress(const World *world, const Entity *sword);
