// The pane's "run to next event": whether a tick changed a body's state, or gave it a new contact.
#pragma once

#include "arpg/game/world.h"

typedef struct Watch {
    int body;
    int state;
    IntArray touching;
} Watch;

Watch watch_begin(const World *world, int body);
// What has happened since, in words, or NULL. It frees the watch.
const char *watch_end(Watch *watch, const World *world);
