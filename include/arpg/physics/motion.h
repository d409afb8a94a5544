// Top-down movement: directions become velocity, and velocity becomes position.
#pragma once

#include "arpg/physics/physics.h"

typedef struct Motion {
    int dx, dy; // the direction it is driven in: -1, 0 or +1
    Vec velocity;
    double speed_limit;  // on each axis
    bool limits_length;  // so the limit holds on a diagonal too
    bool slips;          // it has little grip
    bool is_slowed;      // so its limit is halved
    Vec forced_velocity; // while not zero, it is used instead: knockback, a lunge, a bolt's flight
} Motion;

// One step of semi-implicit Euler. The broad phase does not hear of the new position until the
// caller has detected contacts and given the response to physics_move, so one update serves both.
void motion_integrate(const Physics *physics, Body *body, Motion *motion);

// The one that moves it.
static inline Vec motion_velocity(const Motion *motion) {
    const Vec forced = motion->forced_velocity;
    return forced.x != 0 || forced.y != 0 ? forced : motion->velocity;
}
