#include "arpg/physics/motion.h"

static const double ACCELERATION = 100; // units a second, each second; braking is as strong
static const double MIN_SPEED = 0.01;

static double next_speed(double speed, int direction, double limit, double dt) {
    if (direction) {
        speed += direction * ACCELERATION * dt;
    } else {
        const double left = fabs(speed) - ACCELERATION * dt;
        speed = left < MIN_SPEED ? 0 : copysign(left, speed);
    }
    return real_clamp(speed, -limit, limit);
}

void motion_integrate(const Physics *physics, Body *body, Motion *motion) {
    const double dt = physics->dt;
    motion->velocity.x = next_speed(motion->velocity.x, motion->dx, motion->speed_limit, dt);
    motion->velocity.y = next_speed(motion->velocity.y, motion->dy, motion->speed_limit, dt);
    if (motion->limits_length && vec_length(motion->velocity) > motion->speed_limit)
        motion->velocity =
            vec_scale(motion->velocity, motion->speed_limit / vec_length(motion->velocity));
    body->box.center = aabb_clamp(
        physics->bounds, vec_add(body->box.center, vec_scale(motion_velocity(motion), dt)));
}
