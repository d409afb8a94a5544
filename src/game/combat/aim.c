#include "game/combat/aim.h"

static const double AIM_EDGE = 0.7; // the cosine of 45 degrees, so four facings cover every way

// Whether the first enemy that an arrow would meet on its way to `to` would stop it unhurt.
static bool would_glance_off(const World *world, Vec from, Vec to, IntArray *scratch) {
    const int first = query_ray(&world->physics, from, to, GROUP_ENEMY, scratch);
    const Entity *enemy = first == NO_BODY ? NULL : world_peek(world, first);
    return enemy && enemy->kind->parries && enemy->kind->parries(world, enemy, from);
}

const Entity *aim_target(const World *world, Vec from, Vec facing, double range) {
    IntArray near = {0};
    IntArray scratch = {0};
    const Entity *best = NULL;
    double least = HUGE_VAL;
    query_area(&world->physics, aabb_around(from, (Vec){range, range}), GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        const Vec to = entity_position(world_peek(world, *index));
        double cost = vec_distance(from, to);
        if (cost >= real_min(least, range) || vec_dot(vec_toward(from, to), facing) <= AIM_EDGE ||
            query_ray(&world->physics, from, to, GROUP_OPAQUE, &scratch) != NO_BODY)
            continue;
        if (world->rules.bow_avoids_armor && would_glance_off(world, from, to, &scratch))
            cost += range;
        best = cost < least ? world_peek(world, *index) : best;
        least = real_min(least, cost);
    }
    array_free(&near);
    array_free(&scratch);
    return best;
}
