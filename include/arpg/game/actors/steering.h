// Walking to a waypoint, and asking a pathfinder for the next one.
#pragma once

#include "arpg/game/world.h"

// Enough to run the search again. The explored set has not changed since.
typedef struct PathRequest {
    bool made;
    Vec from;
    Vec toward;
    int revision; // of the grid
} PathRequest;

typedef struct Steering {
    const Pathfinder *pathfinder; // its own, or NULL
    Navigator *navigator;         // the world's, for its size
    Vec waypoint;
    int64_t asked_step; // of its last request
    bool stalled;       // it steers on both axes at once, to get out of a jam
    Exploration exploration;
    PathRequest request; // the last, for the debug pane; no rule reads it
} Steering;

// The one that really steers it.
const Pathfinder *steering_pathfinder(const World *world, const Steering *steering);
// Sets the entity's directions: y first, unless `diagonally`. Returns true, leaving them, if the
// waypoint is reached.
bool steering_seek(const Steering *steering, Entity *entity, bool diagonally);
// Asks for the next waypoint from one point toward another. False if there is none.
bool steering_request(World *world, Steering *steering, Vec from, Vec toward);
// Makes for the point with no search, unless something is in the way. Returns whether it does. A
// crowd that kept to the middles of cells would jam.
bool steering_go_straight(World *world, Steering *steering, const Entity *entity, Vec toward);
// Whether it asked so long ago that something must be in its way.
bool steering_is_overdue(const World *world, const Steering *steering);

// For a kind's `transfer` and `transfer_notes`. `post` is the waypoint that need not be written.
void steering_transfer(NamedFields fields, Steering *steering, Vec post);
void steering_transfer_notes(NamedFields fields, const World *world, Steering *steering);
