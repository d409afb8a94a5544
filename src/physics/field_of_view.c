#include "arpg/physics/field_of_view.h"

enum { SIDES = 4 };
// At the end of the range. A wall that is narrower could slip between two rays.
static const double RAY_SPACING_UNITS = 0.33;
// How far a corner between two rays may stand out from where they end.
static const double CORNER_UNITS = 0.5;

static double longer_axis(Vec offset) {
    return real_max(fabs(offset.x), fabs(offset.y));
}

// Where a direction crosses the square, in sides from its top-left corner: an angle from 0 to 4
// that needs no trigonometry.
static double turn_of(Vec offset) {
    const double length = longer_axis(offset);
    if (length == 0)
        return 0;
    if (fabs(offset.y) == length)
        return offset.y < 0 ? 0.5 + offset.x / (2 * length) : 2.5 - offset.x / (2 * length);
    return offset.x > 0 ? 1.5 + offset.y / (2 * length) : 3.5 - offset.y / (2 * length);
}

// Its longer axis is 1.
static Vec direction_of(const FieldOfView *view, int ray) {
    const int per_side = view->ray_count / SIDES;
    Vec direction = {2.0 * (ray % per_side) / per_side - 1, -1};
    for (int side = ray / per_side; side > 0; side--)
        direction = vec_perp(direction);
    return direction;
}

// Shortens the rays that pass between the wall's outermost corners.
static void add_wall(FieldOfView *view, const Obb *wall) {
    const double middle = turn_of(vec_sub(wall->center, view->eye));
    const double nearest = longer_axis(vec_sub(aabb_clamp(obb_bounds(wall), view->eye), view->eye));
    double from = 0;
    double to = 0;
    Vec corners[4];
    obb_corners(wall, corners);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const double turn = turn_of(vec_sub(corners[i], view->eye)) - middle;
        const double shorter_way = turn - SIDES * floor(turn / SIDES + 0.5);
        from = real_min(from, shorter_way);
        to = real_max(to, shorter_way);
    }
    const double rays_a_side = (double)view->ray_count / SIDES;
    const int last = real_floor((middle + to) * rays_a_side) + 1;
    for (int i = real_floor((middle + from) * rays_a_side); i <= last; i++) {
        const int index = int_wrap(i, view->ray_count);
        ViewRay *ray = &view->rays[index];
        double share = 0;
        if (ray->depth > nearest &&
            obb_raycast(wall, view->eye,
                        vec_add(view->eye, vec_scale(direction_of(view, index), ray->depth)),
                        &share))
            *ray = (ViewRay){ray->depth * share, wall};
    }
}

void field_of_view_cast(FieldOfView *view, const Physics *physics, Vec eye, double range,
                        Groups opaque, IntArray *scratch) {
    view->eye = eye;
    view->range = range;
    view->ray_count =
        SIDES * int_clamp((int)ceil(2 * range / RAY_SPACING_UNITS), 1, MAX_VIEW_RAYS / SIDES);
    for (int ray = 0; ray < view->ray_count; ray++)
        view->rays[ray] = (ViewRay){range, NULL};
    query_area(physics, aabb_around(eye, (Vec){range, range}), opaque, scratch);
    ARRAY_EACH (const int, index, scratch)
        if (!obb_holds(&physics_body(physics, *index)->box, eye))
            add_wall(view, &physics_body(physics, *index)->box);
}

static bool hides(const FieldOfView *view, const Obb *wall, Vec point) {
    double share = 0;
    return wall && obb_raycast(wall, view->eye, point, &share);
}

bool field_of_view_holds(const FieldOfView *view, Vec point) {
    const Vec offset = vec_sub(point, view->eye);
    if (vec_dot(offset, offset) > view->range * view->range)
        return false;
    const int index =
        int_min((int)(turn_of(offset) * view->ray_count / SIDES), view->ray_count - 1);
    const ViewRay *before = &view->rays[index];
    const ViewRay *after = &view->rays[index + 1 < view->ray_count ? index + 1 : 0];
    const double depth = longer_axis(offset);
    if (depth < real_min(before->depth, after->depth) - CORNER_UNITS)
        return true;
    return depth <= real_max(before->depth, after->depth) + CORNER_UNITS &&
           !hides(view, before->wall, point) && !hides(view, after->wall, point);
}

Vec field_of_view_ray_end(const FieldOfView *view, int ray) {
    const Vec direction = direction_of(view, ray);
    const double depth = real_min(view->rays[ray].depth, view->range / vec_length(direction));
    return vec_add(view->eye, vec_scale(direction, depth));
}

Aabb field_of_view_bounds(const FieldOfView *view) {
    Aabb bounds = {view->eye, view->eye};
    for (int ray = 0; ray < view->ray_count; ray++) {
        const Vec end =
            vec_add(view->eye, vec_scale(direction_of(view, ray), view->rays[ray].depth));
        bounds = aabb_union(bounds, (Aabb){end, end});
    }
    return aabb_grow(bounds, (Vec){CORNER_UNITS, CORNER_UNITS});
}
