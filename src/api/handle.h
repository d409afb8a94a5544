// What the installed header keeps opaque.
#pragma once

#include "arpg/agent/observer.h"
#include "arpg/agent/turn.h"
#include "arpg/io/recording.h"

#include <locale.h>
#include <stdatomic.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// A level, which a world shares with its clones. None of them changes it.
typedef struct Origin {
    Run *run; // with no world of its own
    atomic_int users;
} Origin;

struct arpg_world {
    Origin *origin;
    World *world;
    Turn turn;
    int64_t stepped_from; // the tick at which the last call that ran any began
    Observer observer;
    bool is_recording;
    Recording recording;
};

// It borrows all that it holds.
static inline Run handle_run(const arpg_world *handle) {
    Run run = *handle->origin->run;
    run.world = handle->world;
    return run;
}

// NULL for a number that is no body's.
static inline const Entity *handle_entity(const arpg_world *handle, int body) {
    return body >= 0 && body < handle->world->entities.count ? world_peek(handle->world, body)
                                                             : NULL;
}

// Text is read and drawn in the game's locale: in the caller's, 1.5 may be no number and ♥ no
// glyph.
typedef struct LocaleSwap {
    locale_t ours, callers;
} LocaleSwap;

LocaleSwap locale_swap_begin(void);
void locale_swap_end(LocaleSwap swap);
