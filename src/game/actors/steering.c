#include "arpg/game/actors/steering.h"

#include "arpg/game/actor.h"

static const double REACHED_UNITS = 0.1;
static const double STALL_SECONDS = 0.5;

const Pathfinder *steering_pathfinder(const World *world, const Steering *steering) {
    if (world->engine[ENGINE_PATHFINDER])
        return &PATHFINDERS[world->engine[ENGINE_PATHFINDER] - 1];
    return steering->pathfinder ? steering->pathfinder : &PATHFINDERS[0];
}

bool steering_seek(const Steering *steering, Entity *entity, bool diagonally) {
    const Vec way = vec_sub(steering->waypoint, entity_position(entity));
    const bool far_in_y = fabs(way.y) > REACHED_UNITS;
    const bool far_in_x = fabs(way.x) > REACHED_UNITS;
    if (!far_in_y && !far_in_x)
        return true;
    actor_steer(entity->actor,
                steering->stalled || !far_in_y || (diagonally && far_in_x) ? real_sign(way.x) : 0,
                steering->stalled || far_in_y ? real_sign(way.y) : 0);
    return false;
}

bool steering_request(World *world, Steering *steering, Vec from, Vec toward) {
    steering->request = (PathRequest){true, from, toward, world->navigator.grid.revision};
    steering->asked_step = world->step;
    return navigator_find_waypoint(&world->navigator, steering_pathfinder(world, steering),
                                   &steering->exploration, from, toward, &steering->waypoint);
}

bool steering_is_overdue(const World *world, const Steering *steering) {
    return world->step - steering->asked_step >= world_steps(world, STALL_SECONDS);
}
