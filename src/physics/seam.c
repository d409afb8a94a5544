#include "physics/seam.h"

static const double BEYOND_FACE_UNITS = 0.001;

static const Body *tiled_body(const Physics *physics, const Contact *contact) {
    const Body *body = physics_body(physics, contact->other);
    return body->enabled && body->tiled ? body : NULL;
}

// A box that covers the face where the mover meets it must touch the mover too.
static bool face_is_covered(const Physics *physics, const Body *mover, const Contact *contact) {
    const Obb *box = &physics_body(physics, contact->other)->box;
    const Aabb bounds = obb_bounds(box);
    const Aabb mover_bounds = obb_bounds(&mover->box);
    const Vec within = aabb_center(
        (Aabb){aabb_clamp(bounds, mover_bounds.min), aabb_clamp(bounds, mover_bounds.max)});
    const Vec axis = contact->overlap.axis;
    const double to_face =
        vec_dot(vec_sub(within, box->center), axis) + obb_projected_radius(box, axis);
    const Vec outside = vec_sub(within, vec_scale(axis, to_face + BEYOND_FACE_UNITS));

    ARRAY_EACH (const Contact, another, &mover->contacts)
        if (tiled_body(physics, another) && obb_holds(&tiled_body(physics, another)->box, outside))
            return true;
    return false;
}

bool seam_hides(const Physics *physics, const Body *mover, const Contact *contact) {
    if (face_is_covered(physics, mover, contact))
        return true;
    for (const Contact *earlier = mover->contacts.items; earlier < contact; earlier++)
        if (tiled_body(physics, earlier) &&
            vec_dot(earlier->overlap.axis, contact->overlap.axis) > 0.5 &&
            !face_is_covered(physics, mover, earlier))
            return true;
    return false;
}
