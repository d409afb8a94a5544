#include "arpg/physics/field_of_view.h"

#include "arpg/base/random.h"
#include "support/suite.h"

SUITE(field_of_view);

enum { WALLS = 25, OPAQUE = 1 };

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_between(random, 0, 10000) / 10000;
}

static void add_wall(Physics *physics, Obb box) {
    physics_set_enabled(physics, physics_add_body(physics, box, BODY_STATIC, (Filter){OPAQUE, 0}),
                        true);
}

Test(field_of_view, it_agrees_with_one_ray_to_each_point_among_rotated_walls) {
    Random random = {11};
    IntArray scratch = {0};
    int seen = 0;
    int wrong = 0;
    for (int round = 0; round < 40; round++) {
        Physics physics;
        physics_init(&physics, (Aabb){{0, 0}, {50, 50}}, 0.01, WALLS);
        const Vec eye = {between(&random, 20, 30), between(&random, 20, 30)};
        while (physics.bodies.count < WALLS) {
            const double x = between(&random, 0, 50);
            const double y = between(&random, 0, 50);
            const double length = between(&random, 0.5, 5);
            const Obb box = {{x, y}, {length, 0.4}, vec_from_degrees(between(&random, 0, 180))};
            if (!obb_holds(&box, eye))
                add_wall(&physics, box);
        }
        FieldOfView view;
        field_of_view_cast(&view, &physics, eye, 20, OPAQUE, &scratch);
        for (int i = 0; i < 50 * 50; i++) {
            const Vec point = {i % 50 + 0.5, floor(i / 50.0) + 0.5};
            const bool is_seen = vec_distance(eye, point) <= 20 &&
                                 query_ray(&physics, eye, point, OPAQUE, &scratch) == NO_BODY;
            seen += is_seen;
            wrong += field_of_view_holds(&view, point) != is_seen;
            cr_assert(!field_of_view_holds(&view, point) ||
                      aabb_holds(field_of_view_bounds(&view), (Aabb){point, point}));
        }
        physics_free(&physics);
    }
    // Only a gap or a corner that lies wholly between two rays is missed.
    cr_assert(seen > 10000 && wrong < seen / 500, "%d of %d", wrong, seen);
    array_free(&scratch);
}

Test(field_of_view, nothing_shows_through_the_seams_of_a_room_of_tiles) {
    Physics physics;
    IntArray scratch = {0};
    physics_init(&physics, (Aabb){{0, 0}, {30, 30}}, 0.01, 100);
    for (int i = 0; i < 81; i++)
        if (i % 9 == 0 || i % 9 == 8 || i < 9 || i >= 72)
            add_wall(&physics,
                     obb_axis_aligned((Vec){10.5 + i % 9, 10.5 + floor(i / 9.0)}, (Vec){0.5, 0.5}));
    FieldOfView view;
    field_of_view_cast(&view, &physics, (Vec){14, 14}, 20, OPAQUE, &scratch);
    for (int i = 0; i < 60 * 60; i++) {
        const Vec point = {0.25 + i % 60 * 0.5, 0.25 + floor(i / 60.0) * 0.5};
        cr_assert_eq(field_of_view_holds(&view, point),
                     aabb_holds((Aabb){{11, 11}, {18, 18}}, (Aabb){point, point}));
    }
    physics_free(&physics);
    array_free(&scratch);
}
