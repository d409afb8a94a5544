// What the installed header keeps opaque.
#pragma once

#include "arpg.h"
#include "arpg/io/run.h"

struct arpg_world {
    Run *run;
};

// NULL for a number that is no body's.
static inline const Entity *handle_entity(const arpg_world *handle, int body) {
    const World *world = handle->run->world;
    return body >= 0 && body < world->entities.count ? world_peek(world, body) : NULL;
}

static inline arpg_vec public_vec(Vec vec) {
    return (arpg_vec){vec.x, vec.y};
}
