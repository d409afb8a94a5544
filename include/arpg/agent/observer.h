// Makes the observation of arpg.h: what a player can know of a world.
#pragma once

#include "arpg.h"
#include "arpg/game/story/dialog.h"

// What the tiles were last made from.
typedef struct GroundKey {
    Vec corner, eye;
    int revision;
    bool is_whole;
} GroundKey;

// Starts as {0}, and serves one world. It holds the observation's lists.
typedef struct Observer {
    arpg_observation seen;
    ARRAY(arpg_sighting) sightings;
    ARRAY(arpg_threat) threats;
    ARRAY(arpg_patch) patches;
    int patches_revision; // of the ground, when they were listed
    ARRAY(arpg_item) items;
    ARRAY(arpg_event) events;
    arpg_option options[MAX_OPTIONS];
    ARRAY(char) tiles;
    GroundKey ground_key;

    // Working memory.
    IntArray near, scratch, dark;
    LampArray lamps;
} Observer;

typedef struct ObserverRequest {
    const World *world;
    const Dialog *dialog; // which may be closed
    int64_t since_tick;   // for the events
    bool is_whole;
    int player;
} ObserverRequest;

const arpg_observation *observe(Observer *observer, const ObserverRequest *request);
void observer_free(Observer *observer);

static inline arpg_vec public_vec(Vec vec) {
    return (arpg_vec){vec.x, vec.y};
}
