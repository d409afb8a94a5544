// The way that a player could walk to a place. The soldiers' grid is made for a smaller collider,
// so this makes one of its own for each search.
#pragma once

#include "arpg/game/world.h"

#define MAX_ROUTE_UNITS 64.0 // in a straight line; a goal that is further is taken to be this far

typedef ARRAY(Vec) Route;

typedef struct RouteRequest {
    const World *world;
    const Player *player;
    Vec goal;
    bool cuts_through;   // whatever the sword can cut
    bool avoids_portals; // but for one at either end
    bool keeps_to_seen;  // ground, where the level has fog
} RouteRequest;

// Replaces the route with points half a unit apart, which lead as near to the goal as the player
// can get. It is empty if that is where the player stands.
void route_find(const RouteRequest *request, Route *route);
