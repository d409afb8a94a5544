#include "game/combat/noise.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"

void noise_make(World *world, Vec at, double radius) {
    if (!world->rules.has_stealth || radius <= 0)
        return;
    IntArray near = {0}; // its own, since a soldier who sets off will query too
    const double furthest = radius * MAX_HEARING;
    query_area(&world->physics, aabb_around(at, (Vec){furthest, furthest}), GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        Soldier *soldier = soldier_of(world_peek(world, *index));
        const Vec ear = entity_position(world_peek(world, *index));
        const double carries = soldier ? radius * soldier->traits->hearing : 0;
        const double distance = vec_distance(ear, at);
        if (soldier && distance < carries &&
            (2 * distance < carries ||
             query_ray(&world->physics, ear, at, GROUP_OPAQUE, &world->physics.nested) == NO_BODY))
            soldier->entity->kind->on_noise(world, soldier->entity, at);
    }
    array_free(&near);
}

void noise_by_player(World *world, const Player *player, Vec at, double radius) {
    if (world->rules.has_stealth)
        noise_make(world, at, radius * (1 + perks_of(world->level, player).noise));
}
