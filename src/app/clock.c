#include "app/clock.h"

#include "arpg/term/tty.h"

#include <math.h>

double clock_read(const Clock *clock) {
    return clock->offset + clock->rate * clock_now();
}

double clock_to_system(const Clock *clock, double time) {
    return clock->rate > 0 ? (time - clock->offset) / clock->rate : HUGE_VAL;
}
