#include "app/seat/held_keys.h"

#include <math.h>

// Over the 100 ms between slow repeats, and with 40 ms of braking still under 200 ms. It is 0.6
// units.
static const double PRESUMED_HELD_SECONDS = 0.15;
static const double COAST_SECONDS = 0.5;
static const double BOTH_KEYS_SECONDS = 0.05;

Heading heading_of(Action action) {
    static const Heading HEADINGS[ACTION_COUNT] = {
        [ACTION_UP] = {0, -1},        [ACTION_DOWN] = {0, 1},       [ACTION_LEFT] = {-1, 0},
        [ACTION_RIGHT] = {1, 0},      [ACTION_UP_LEFT] = {-1, -1},  [ACTION_UP_RIGHT] = {1, -1},
        [ACTION_DOWN_LEFT] = {-1, 1}, [ACTION_DOWN_RIGHT] = {1, 1},
    };
    return action != ACTION_NONE ? HEADINGS[action] : (Heading){0, 0};
}

void held_keys_release(HeldKeys *keys, uint32_t physical) {
    int kept = 0;
    for (int i = 0; i < keys->held_count; i++)
        if (keys->held[i].physical != physical)
            keys->held[kept++] = keys->held[i];
    keys->held_count = kept;
}

void held_keys_press(HeldKeys *keys, Heading heading, uint32_t physical, double now) {
    held_keys_end_run(keys);
    keys->tapped = heading;
    keys->diagonal_until = 0;
    if (keys->mode == INPUT_RELEASE) {
        held_keys_release(keys, physical);
        if (keys->held_count < MAX_HELD_KEYS) {
            keys->held[keys->held_count].physical = physical;
            keys->held[keys->held_count++].heading = heading;
        }
        return;
    }
    // A key sets the deadline and never adds to it, so a burst of them is one tap.
    keys->repeating =
        now < keys->until && heading.dx == keys->heading.dx && heading.dy == keys->heading.dy;
    keys->heading = heading;
    keys->until = keys->mode == INPUT_STICKY ? HUGE_VAL : now + PRESUMED_HELD_SECONDS;
}

void held_keys_run(HeldKeys *keys, Heading heading) {
    keys->tapped = (Heading){0, 0};
    keys->heading = heading;
    keys->until = HUGE_VAL;
    keys->repeating = false;
    keys->running = true;
}

void held_keys_end_run(HeldKeys *keys) {
    if (!keys->running)
        return;
    keys->heading = (Heading){0, 0};
    keys->until = 0;
    keys->running = false;
}

// A lone tap before a swing is a turn to face the enemy, and must not carry the player onto its
// spear.
void held_keys_swing(HeldKeys *keys, double now) {
    if (keys->mode == INPUT_REPEAT && now < keys->until && (keys->repeating || keys->running))
        keys->until = now + COAST_SECONDS;
    else
        held_keys_end_run(keys);
    keys->repeating = keys->running = false;
}

void held_keys_use_gear(HeldKeys *keys, double now) {
    if (!keys->running)
        held_keys_swing(keys, now);
}

void held_keys_stop(HeldKeys *keys) {
    *keys = (HeldKeys){.mode = keys->mode};
}

// Of the keys that are down, and one more.
static Heading combined(const HeldKeys *keys, Heading tapped) {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    for (int i = -1; i < keys->held_count; i++) {
        const Heading heading = i < 0 ? tapped : keys->held[i].heading;
        left |= heading.dx < 0;
        right |= heading.dx > 0;
        up |= heading.dy < 0;
        down |= heading.dy > 0;
    }
    return (Heading){right - left, down - up};
}

void held_keys_release_gently(HeldKeys *keys, uint32_t physical, double now) {
    const Heading before = combined(keys, (Heading){0, 0});
    held_keys_release(keys, physical);
    if (before.dx && before.dy) {
        keys->diagonal = before;
        keys->diagonal_until = now + BOTH_KEYS_SECONDS;
    }
}

Heading held_keys_take(HeldKeys *keys, double time) {
    const Heading tapped = keys->tapped;
    keys->tapped = (Heading){0, 0};
    if (keys->held_count)
        return time < keys->diagonal_until ? keys->diagonal : combined(keys, tapped);
    return time < keys->until ? keys->heading : tapped;
}

double held_keys_next_change(const HeldKeys *keys, double now) {
    const double at = keys->held_count ? keys->diagonal_until : keys->until;
    return at > now ? at : HUGE_VAL;
}
