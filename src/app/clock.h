// The clock that play runs by. Tests drive it: a stopped one moves only when its offset is changed,
// and a fast one gets through a long wait at once. The connection is always timed by the system's.
#pragma once

typedef struct Clock {
    double rate; // its seconds in each of the system's
    double offset;
} Clock;

#define REAL_TIME ((Clock){.rate = 1})

// In seconds. It never goes back.
double clock_read(const Clock *clock);
// What the system's clock will say when this one says `time`; infinity if it is stopped.
double clock_to_system(const Clock *clock, double time);
