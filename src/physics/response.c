#include "arpg/physics/contacts.h"

#include "physics/seam.h"

static const double DYNAMIC_PUSH_PER_SECOND = 10;

static inline Vec push_of(const Physics *physics, const Body *mover, const Contact *contact) {
    const Body *other = physics_body(physics, contact->other);
    if (!other->enabled || other->type == BODY_SENSOR || mover->type == BODY_SENSOR)
        return (Vec){0, 0};
    if (other->type == BODY_DYNAMIC)
        return vec_scale(contact->overlap.axis,
                         -contact->overlap.depth * DYNAMIC_PUSH_PER_SECOND * physics->dt);
    if (other->tiled && seam_hides(physics, mover, contact))
        return (Vec){0, 0};
    return vec_scale(contact->overlap.axis, -contact->overlap.depth);
}

Vec response_push(const Physics *physics, const Body *mover, const Contact *contact) {
    return push_of(physics, mover, contact);
}

Vec response_position(const Physics *physics, const Body *mover) {
    Vec position = mover->box.center;
    Vec crowd = {0, 0};
    ARRAY_EACH (const Contact, contact, &mover->contacts) {
        const Vec push = push_of(physics, mover, contact);
        if (physics_body(physics, contact->other)->type == BODY_DYNAMIC)
            crowd = vec_add(crowd, push);
        else
            position = vec_add(position, push);
    }
    // Uncut, the pushes of a crowd could put a body through a wall.
    const double longest = DYNAMIC_PUSH_PER_SECOND * physics->dt;
    if (vec_dot(crowd, crowd) > longest * longest)
        crowd = vec_scale(crowd, longest / vec_length(crowd));
    return vec_add(position, crowd);
}
