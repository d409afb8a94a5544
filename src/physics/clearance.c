#include "arpg/physics/clearance.h"

#include "arpg/geom/sat_fast.h"
#include "arpg/physics/physics.h"

static const Vec RESTING_SLACK = {0.002, 0.002};
static const double SWEEP_STEP_UNITS = 0.09; // as far as a bolt flies between two detections
static const double PROBE_AHEAD_UNITS = 0.05;
static const double PROBE_ASIDE_UNITS = 0.025; // well under the slack in the tightest doorway

static bool any_is_static(const Physics *physics, const IntArray *bodies) {
    ARRAY_EACH (const int, index, bodies)
        if (physics_body(physics, *index)->type == BODY_STATIC)
            return true;
    return false;
}

bool clearance_fits(const Physics *physics, Obb box, IntArray *scratch) {
    box.half = vec_sub(box.half, RESTING_SLACK);
    query_box(physics, &box, ALL_GROUPS, scratch);
    return !any_is_static(physics, scratch);
}

static bool is_stopped(const Physics *physics, const Body *mover, Vec direction) {
    ARRAY_EACH (const Contact, contact, &mover->contacts)
        if (physics_body(physics, contact->other)->type == BODY_STATIC &&
            vec_dot(contact->overlap.axis, direction) > 0.99)
            return true;
    return false;
}

static Obb moved(Obb box, Vec offset) {
    box.center = vec_add(box.center, offset);
    return box;
}

static bool fits_among(const Physics *physics, Obb box, const IntArray *bodies) {
    box.half = vec_sub(box.half, RESTING_SLACK);
    ARRAY_EACH (const int, index, bodies) {
        const Body *body = physics_body(physics, *index);
        if (body->type == BODY_STATIC && aabb_meets(obb_bounds(&box), obb_bounds(&body->box)) &&
            sat_fast_meets(&box, &body->box))
            return false;
    }
    return true;
}

bool clearance_along(const Physics *physics, Obb box, Vec way, Groups obstacles,
                     IntArray *scratch) {
    const Obb end = moved(box, way);
    query_area(physics, aabb_union(obb_bounds(&box), obb_bounds(&end)), obstacles, scratch);
    const int steps = scratch->count ? (int)ceil(vec_length(way) / SWEEP_STEP_UNITS) : 0;
    for (int step = 1; step <= steps; step++)
        if (!fits_among(physics, moved(box, vec_scale(way, (double)step / steps)), scratch))
            return false;
    return true;
}

Vec clearance_round_corner(const Physics *physics, const Body *mover, Vec direction, double most,
                           IntArray *scratch) {
    const Obb ahead = moved(mover->box, vec_scale(direction, PROBE_AHEAD_UNITS));
    if ((direction.x != 0) == (direction.y != 0) || !is_stopped(physics, mover, direction) ||
        clearance_fits(physics, ahead, scratch))
        return (Vec){0, 0};
    // One query serves all the probes.
    query_area(
        physics,
        aabb_grow(aabb_union(obb_bounds(&ahead), obb_bounds(&mover->box)), (Vec){most, most}),
        ALL_GROUPS, scratch);
    for (int steps = 1; steps * PROBE_ASIDE_UNITS <= most; steps++)
        for (int side = -1; side <= 1; side += 2) {
            const Vec aside = vec_scale(vec_perp(direction), side * steps * PROBE_ASIDE_UNITS);
            if (fits_among(physics, moved(ahead, aside), scratch) &&
                fits_among(physics, moved(mover->box, aside), scratch))
                return aside;
        }
    return (Vec){0, 0};
}

static bool can_be_pushed(const Physics *physics, const Body *body, const Body *wall, Vec push,
                          IntArray *scratch) {
    const Obb pushed = moved(body->box, push);
    query_ray(physics, body->box.center, pushed.center, ALL_GROUPS, scratch);
    ARRAY_EACH (const int, index, scratch)
        if (physics_body(physics, *index) != wall &&
            physics_body(physics, *index)->type == BODY_STATIC)
            return false;
    return clearance_fits(physics, pushed, scratch) &&
           aabb_holds(physics->bounds, (Aabb){pushed.center, pushed.center});
}

bool clearance_has_way_out(const Physics *physics, const Body *body, const Body *wall, double step,
                           IntArray *scratch) {
    static const Vec WAYS[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Overlap overlap;
    if (!sat_fast_overlap(&body->box, &wall->box, &overlap) || overlap.depth <= RESTING_SLACK.x)
        return true;
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        const Vec offset = vec_scale(WAYS[i], step);
        const Obb box = moved(body->box, offset);
        if (sat_fast_overlap(&box, &wall->box, &overlap) &&
            !can_be_pushed(physics, body, wall,
                           vec_scale(overlap.axis, vec_dot(offset, overlap.axis) - overlap.depth),
                           scratch))
            return false;
    }
    return true;
}
