#include "arpg/physics/seam.h"

static const double BEYOND_FACE_UNITS = 0.001;

static const Body *tiled_body(const World *world, const Contact *contact) {
    const Body *body = world_peek(world, contact->other);
    return body->present && body_traits(body)->tiled ? body : NULL;
}

// A box that covers the face where the mover meets it must touch the mover too.
static bool face_is_covered(const World *world, const Body *mover, const Contact *contact) {
    const Obb *box = &world_peek(world, contact->other)->box;
    const Aabb bounds = obb_bounds(box);
    const Aabb reach = obb_bounds(&mover->box);
    const Vec within =
        aabb_center((Aabb){aabb_clamp(bounds, reach.min), aabb_clamp(bounds, reach.max)});
    const Vec axis = contact->overlap.axis;
    const double to_face =
        vec_dot(vec_sub(within, box->center), axis) + obb_projected_radius(box, axis);
    const Vec outside = vec_sub(within, vec_scale(axis, to_face + BEYOND_FACE_UNITS));

    ARRAY_EACH (const Contact, another, &mover->actor->contacts)
        if (tiled_body(world, another) && obb_holds(&tiled_body(world, another)->box, outside))
            return true;
    return false;
}

bool seam_hides(const World *world, const Body *mover, const Contact *contact) {
    if (face_is_covered(world, mover, contact))
        return true;
    for (const Contact *earlier = mover->actor->contacts.items; earlier < contact; earlier++)
        if (tiled_body(world, earlier) &&
            vec_dot(earlier->overlap.axis, contact->overlap.axis) > 0.5 &&
            !face_is_covered(world, mover, earlier))
            return true;
    return false;
}
