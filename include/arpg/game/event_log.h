// The latest contact events of a body and of the player, for the debug pane. No rule reads them.
#pragma once

#include "arpg/physics/physics.h"

enum { EVENTS_KEPT = 64 };

typedef struct LoggedEvent {
    int64_t first_tick, last_tick; // a run of stays is one entry
    int mover;
    ContactEvent event;
} LoggedEvent;

// Starts as {0}.
typedef struct EventLog {
    int watched[2];                  // only events that one of these has a part in are kept
    LoggedEvent events[EVENTS_KEPT]; // oldest first
    int count;
} EventLog;

void event_log_add(EventLog *log, int64_t tick, int mover, ContactEvent event);
// Forgets `tick` and all after it, since they are about to be played again.
void event_log_cut(EventLog *log, int64_t tick);
