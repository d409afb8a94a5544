// The main loop: wait, take events, run the ticks that are due, and draw if the connection has
// room.
#pragma once

#include "app/app.h"

// Sums over the last half second or so, for the pane's counters.
typedef struct Meter {
    double since;
    int ticks, frames;
    double tick_seconds;
    size_t bytes;
} Meter;

// Starts as {0}, but for its app. Times are on the app's clock.
typedef struct Loop {
    App *app;
    bool seen;       // the player has had a whole picture since time last stood still
    bool hurry;      // a key has come, so its tick and its frame do not wait their turn
    int busy_frames; // in a row, that have each changed something
    double next_frame_at;
    double next_check_at;
    double wake_at;
    Meter meter;
    PollArray files; // that it waits for, besides the terminal
} Loop;

// Prints the problems so far, to be found on leaving, and shows the first as a notice too.
bool loop_take_terminal(App *app, Problems *problems);
// Until the app is done. It needs the terminal, and a screen.
void loop_run(App *app);
// Runs each tick of the match that is due by `until`.
void loop_run_ticks(Loop *loop, double until);

// governor.c: keeps the process to a tenth of a core over any five seconds, whatever it is doing: a
// host's cores are for all its players. A token bucket. Starts as {0}.
typedef struct Governor {
    double used, at; // the processor's seconds and the clock's, when it last looked
    double level;    // processor seconds that have not yet been made up for
} Governor;

// How long to sleep, given the processor time that has been used by `now`.
double governor_delay(Governor *governor, double used, double now);
// From now on, a signal makes the process sleep whenever that says so.
void governor_start(void);
