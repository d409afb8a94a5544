#include "arpg/game/actors/steering.h"

#include "arpg/game/actor.h"
#include "arpg/physics/clearance.h"

static const double REACHED_UNITS = 0.1;
static const double STRAIGHT_UNITS = 0.8;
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
    return navigator_find_waypoint(steering->navigator, steering_pathfinder(world, steering),
                                   &steering->exploration, from, toward, &steering->waypoint);
}

bool steering_go_straight(World *world, Steering *steering, const Entity *entity, Vec toward) {
    const Vec from = entity_position(entity);
    if (!clearance_along(&world->physics, entity->body->box, vec_sub(toward, from),
                         world_obstacles(world), &world->physics.nested))
        return false;
    steering->waypoint = vec_add(from, vec_scale(vec_toward(from, toward), STRAIGHT_UNITS));
    steering->asked_step = world->step;
    return true;
}

bool steering_is_overdue(const World *world, const Steering *steering) {
    return world->step - steering->asked_step >= world_steps(world, STALL_SECONDS);
}

void steering_transfer(NamedFields fields, Steering *steering, Vec post) {
    NavGrid *grid = &steering->navigator->grid;
    CellSet *explored = &steering->exploration.explored;
    steering->waypoint = named_point(fields, "waypoint", steering->waypoint, post);
    steering->asked_step = named_long(fields, "asked", steering->asked_step, 0, 0, MAX_STEP);
    steering->stalled = named_field(fields, "stalled", steering->stalled);
    if (named_field(fields, "explored", explored->bounded))
        cell_set_transfer(explored, &grid->arena, fields.codec, grid->last);
    else
        cell_set_clear(explored);
    if (codec_reading(fields.codec))
        exploration_forget_reachable(&steering->exploration);
}

void steering_transfer_notes(NamedFields fields, const World *world, Steering *steering) {
    PathRequest *request = &steering->request;
    request->made = named_field(fields, "request", request->made);
    request->from = named_point(fields, "from", request->from, (Vec){0, 0});
    request->toward = named_point(fields, "toward", request->toward, (Vec){0, 0});
    request->revision = named_int(fields, "revision", request->revision, 0, 0, INT32_MAX);
    fields.codec->failed |=
        request->made && !cell_set_has(&steering->exploration.explored,
                                       nav_grid_cell_at(&world->navigator.grid, request->from));
}
