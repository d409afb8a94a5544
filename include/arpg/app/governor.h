// Keeps the process to a tenth of a core over any five seconds, whatever it is doing: a host's
// cores are for all its players.
#pragma once

// A token bucket. Starts as {0}.
typedef struct Governor {
    double used, at; // the processor's seconds and the clock's, when it last looked
    double level;    // processor seconds that have not yet been made up for
} Governor;

// How long to sleep, given the processor time that has been used by `now`.
double governor_delay(Governor *governor, double used, double now);
// From now on, a signal makes the process sleep whenever that says so.
void governor_start(void);
