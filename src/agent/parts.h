// What the parts of an observation share while it is made.
#pragma once

#include "arpg/agent/observer.h"

typedef struct Survey {
    Observer *observer; // whose `near` lists the bodies in `area`
    const World *world;
    const Player *player;
    bool is_whole;
    bool has_fog;
    Aabb area; // of whole tiles
} Survey;

// Whether the ground alone tells all there is to know of it.
bool ground_covers(const Entity *entity);
// Returns whether it has been drawn again.
bool observe_ground(const Survey *survey);
// After the ground.
void observe_patches(const Survey *survey, bool is_new_ground);
void observe_sightings(const Survey *survey);
// After the sightings.
void observe_threats(const Survey *survey);
// Whether the player can see that point now, darkness aside.
bool survey_sees(const Survey *survey, Vec point);

static inline unsigned bit_if(bool holds, unsigned bit) {
    return holds ? bit : 0;
}
