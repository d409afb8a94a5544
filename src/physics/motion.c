#include "arpg/physics/motion.h"

static const double ACCELERATION = 100; // units a second, each second; braking is as strong
static const double MIN_SPEED = 0.01;

static const double SLIPPING_ACCELERATION = 7;

// `change` is the most that the speed can change in this step.
static double next_speed(double speed, int direction, double limit, double change) {
    if (direction) {
        speed += direction * change;
    } else {
        const double left = fabs(speed) - change;
        speed = left < MIN_SPEED ? 0 : copysign(left, speed);
    }
    return real_clamp(speed, -limit, limit);
}

void motion_integrate(const Physics *physics, Body *body, Motion *motion) {
    const double dt = physics->dt;
    const double change = (motion->slips ? SLIPPING_ACCELERATION : ACCELERATION) * dt;
    const double limit = motion->is_slowed ? motion->speed_limit / 2 : motion->speed_limit;
    motion->velocity.x = next_speed(motion->velocity.x, motion->dx, limit, change);
    motion->velocity.y = next_speed(motion->velocity.y, motion->dy, limit, change);
    if (motion->limits_length && vec_length(motion->velocity) > limit)
        motion->velocity = vec_scale(motion->velocity, limit / vec_length(motion->velocity));
    body->box.center = aabb_clamp(
        physics->bounds, vec_add(body->box.center, vec_scale(motion_velocity(motion), dt)));
}
