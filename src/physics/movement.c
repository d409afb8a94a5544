#include "arpg/physics/movement.h"

#include "arpg/physics/contacts.h"

static const double MIN_SPEED = 0.01;
static const double KNOCK_SPEED = 10;
static const double KNOCK_SECONDS = 0.15;

void movement_steer(Actor *actor, int dx, int dy) {
    actor->dx = dx;
    actor->dy = dy;
    actor->facing = facing_after(actor->facing, dx, dy);
}

static double next_speed(double speed, int direction, double limit, double dt) {
    if (direction) {
        speed += direction * ACCELERATION * dt;
    } else {
        const double left = fabs(speed) - ACCELERATION * dt;
        speed = left < MIN_SPEED ? 0 : copysign(left, speed);
    }
    return real_clamp(speed, -limit, limit);
}

void movement_advance(World *world, Body *body) {
    Actor *actor = body->actor;
    actor->velocity.x = next_speed(actor->velocity.x, actor->dx, actor->speed_limit, world->dt);
    actor->velocity.y = next_speed(actor->velocity.y, actor->dy, actor->speed_limit, world->dt);
    const Vec velocity =
        actor->shove.x != 0 || actor->shove.y != 0 ? actor->shove : actor->velocity;

    // Nobody else looks at the quadtree before the response, so one update serves both moves.
    body->box.center = aabb_clamp(world->level->bounds,
                                  vec_add(body_position(body), vec_scale(velocity, world->dt)));
    collision_detect(world, body);
    if (body->present)
        world_move_body(world, body, collision_response(world, body));
}

void movement_knock_back(World *world, Body *body, Vec from) {
    body->actor->shove = vec_scale(vec_toward(from, body_position(body)), KNOCK_SPEED);
    world_set_timer(world, body, TIMER_KNOCKBACK, KNOCK_SECONDS);
}
