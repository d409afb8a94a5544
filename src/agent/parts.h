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
void observe_ground(const Survey *survey);
void observe_sightings(const Survey *survey);
// After the sightings.
void observe_threats(const Survey *survey);
// Whether the player can see that point now, darkness aside.
bool survey_sees(const Survey *survey, Vec point);
