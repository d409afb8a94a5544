// Thousands of actors do not fit the processor's cache, so each sends for what the next will need.
#pragma once

#include "arpg/game/world.h"

enum { CACHE_LINE_BYTES = 64, HOT_STATE_BYTES = 192, PREFETCH_FROM_ACTORS = 1000 };

ALWAYS_INLINE void prefetch_bytes(const void *start, size_t size) {
    for (size_t at = 0; at < size; at += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)start + at);
}

ALWAYS_INLINE void prefetch_next_turn(const World *world, const Entity *self) {
    const Entity *next = self + 1;
    if (world->turns[PHASE_ACTORS].count < PREFETCH_FROM_ACTORS ||
        self == array_last(&world->entities) || !next->actor)
        return;
    __builtin_prefetch(&next->spec->owner);
    prefetch_bytes(next->actor, offsetof(Actor, timers.pending[2]));
    prefetch_bytes(next->state, next->kind->state_size < HOT_STATE_BYTES ? next->kind->state_size
                                                                         : HOT_STATE_BYTES);
    prefetch_bytes(next->body->contacts.items,
                   (size_t)next->body->contacts.count * sizeof(Contact));
}
