#include "arpg/game/history.h"

#include "arpg/game/state.h"

enum { MAX_KEYFRAMES = 4096 };

static void drop(History *history, Keyframe *keyframe) {
    history->bytes -= keyframe->state.capacity;
    buffer_free(&keyframe->state);
}

// Drops the copy that leaves the smallest gap for its age, so the recent past stays quick to reach.
// Only if all are pinned does the oldest go.
static void thin(History *history) {
    Keyframe *keyframes = history->keyframes.items;
    const int last = history->keyframes.count - 1;
    int victim = 0;
    double least = HUGE_VAL;
    for (int i = 1; i < last; i++) {
        const double gap = (double)(keyframes[i + 1].tick - keyframes[i - 1].tick) /
                           sqrt((double)(keyframes[last].tick - keyframes[i].tick));
        if (!keyframes[i].pinned && gap < least) {
            least = gap;
            victim = i;
        }
    }
    drop(history, &keyframes[victim]);
    for (int i = victim; i < last; i++)
        keyframes[i] = keyframes[i + 1];
    history->keyframes.count--;
}

static void keep(History *history, const World *world, bool pinned) {
    Keyframe keyframe = {.tick = world->tick, .pinned = pinned};
    state_write(world, &keyframe.state);
    keyframe.state.capacity = keyframe.state.size + 1;
    keyframe.state.data = memory_resize(keyframe.state.data, keyframe.state.capacity, 1);
    history->bytes += keyframe.state.capacity;
    array_push(&history->keyframes, keyframe);
    while (history->keyframes.count > 2 &&
           (history->bytes > (history->max_bytes ? history->max_bytes : HISTORY_BYTES) ||
            history->keyframes.count > MAX_KEYFRAMES))
        thin(history);
}

void history_observe(History *history, const World *world) {
    if (!history->keyframes.count ||
        world->tick >= array_last(&history->keyframes)->tick + world->tick_rate)
        keep(history, world, false);
}

void history_add(History *history, const World *world) {
    if (!history->keyframes.count || world->tick > array_last(&history->keyframes)->tick)
        keep(history, world, false);
}

void history_cut(History *history, int64_t tick) {
    while (history->keyframes.count && array_last(&history->keyframes)->tick > tick) {
        drop(history, array_last(&history->keyframes));
        history->keyframes.count--;
    }
}

void history_pin(History *history, const World *world) {
    history_cut(history, world->tick - 1);
    keep(history, world, true);
}

void history_restore(const History *history, World *world, int64_t tick) {
    assert(history->keyframes.count > 0);
    const Keyframe *nearest = array_last(&history->keyframes);
    while (nearest > history->keyframes.items && nearest->tick > tick)
        nearest--;
    if (tick < world->tick || nearest->tick > world->tick) {
        const bool read = state_read(world, &nearest->state);
        assert(read); // this world wrote it
        (void)read;
    }
}

void history_free(History *history) {
    history_cut(history, -1);
    array_free(&history->keyframes);
}
