// Going back in time: now and then a copy of the state, from which a recording can run on.
#pragma once

#include "arpg/game/world.h"

enum { HISTORY_BYTES = 24 << 20 };

typedef struct Keyframe {
    int64_t tick;
    bool pinned; // the world was changed by hand here, so no command leads to it
    Buffer state;
} Keyframe;

// Starts as {0}. When it grows too big it keeps fewer copies, so seeking slows but reaches as far.
typedef struct History {
    ARRAY(Keyframe) keyframes; // by tick
    size_t bytes;
    size_t max_bytes; // 0 for HISTORY_BYTES
} History;

// Call it after each tick; it takes a copy when one is due.
void history_observe(History *history, const World *world);
// Takes a copy of another world of the same game, if that is ahead of all the copies.
void history_add(History *history, const World *world);
// Call it after changing the world by hand.
void history_pin(History *history, const World *world);
// Forgets all that comes after `tick`.
void history_cut(History *history, int64_t tick);
// Gives the world the last copy up to `tick`, unless running on from where it is would be quicker.
void history_restore(const History *history, World *world, int64_t tick);
void history_free(History *history);
