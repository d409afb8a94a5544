#include "arpg/app/walker.h"

#include <math.h>

// Over the 100 ms between slow repeats, and with 40 ms of braking still under 200 ms. It is 0.6
// units.
static const double PRESUMED_HELD_SECONDS = 0.15;
static const double COAST_SECONDS = 0.5;

Heading heading_of(Action action) {
    static const Heading HEADINGS[] = {
        [ACTION_UP] = {0, -1},        [ACTION_DOWN] = {0, 1},       [ACTION_LEFT] = {-1, 0},
        [ACTION_RIGHT] = {1, 0},      [ACTION_UP_LEFT] = {-1, -1},  [ACTION_UP_RIGHT] = {1, -1},
        [ACTION_DOWN_LEFT] = {-1, 1}, [ACTION_DOWN_RIGHT] = {1, 1},
    };
    return action <= ACTION_DOWN_RIGHT ? HEADINGS[action] : (Heading){0, 0};
}

void walker_release(Walker *walker, uint32_t physical) {
    int kept = 0;
    for (int i = 0; i < walker->held_count; i++)
        if (walker->held[i].physical != physical)
            walker->held[kept++] = walker->held[i];
    walker->held_count = kept;
}

void walker_press(Walker *walker, Heading heading, uint32_t physical, double now) {
    walker_end_run(walker);
    walker->tapped = heading;
    if (walker->mode == INPUT_RELEASE) {
        walker_release(walker, physical);
        if (walker->held_count < MOST_HELD_KEYS) {
            walker->held[walker->held_count].physical = physical;
            walker->held[walker->held_count++].heading = heading;
        }
        return;
    }
    // A key sets the deadline and never adds to it, so a burst of them is one tap.
    walker->repeating =
        now < walker->until && heading.dx == walker->heading.dx && heading.dy == walker->heading.dy;
    walker->heading = heading;
    walker->until = walker->mode == INPUT_STICKY ? HUGE_VAL : now + PRESUMED_HELD_SECONDS;
}

void walker_run(Walker *walker, Heading heading) {
    *walker =
        (Walker){.mode = walker->mode, .heading = heading, .until = HUGE_VAL, .running = true};
}

void walker_end_run(Walker *walker) {
    if (walker->running)
        walker_stop(walker);
}

// A lone tap before a swing is a turn to face the enemy, and must not carry him onto its spear.
void walker_swing(Walker *walker, double now) {
    if (walker->mode == INPUT_REPEAT && now < walker->until &&
        (walker->repeating || walker->running))
        walker->until = now + COAST_SECONDS;
    else
        walker_end_run(walker);
    walker->repeating = walker->running = false;
}

void walker_stop(Walker *walker) {
    *walker = (Walker){.mode = walker->mode};
}

Heading walker_take(Walker *walker, double time) {
    const Heading tapped = walker->tapped;
    walker->tapped = (Heading){0, 0};
    if (time < walker->until)
        return walker->heading;
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    for (int i = -1; i < walker->held_count; i++) {
        const Heading heading = i < 0 ? tapped : walker->held[i].heading;
        left |= heading.dx < 0;
        right |= heading.dx > 0;
        up |= heading.dy < 0;
        down |= heading.dy > 0;
    }
    return (Heading){right - left, down - up};
}
