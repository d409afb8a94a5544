#include "geom/chance.h"

SUITE(vectors);
SUITE(boxes);

static const Aabb FIELD = {{-4, -4}, {4, 4}};

Test(vectors, a_positive_angle_turns_counter_clockwise_on_the_screen_and_right_angles_are_exact) {
    const Vec wanted[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    for (int quarters = -8; quarters <= 8; quarters++) {
        const Vec got = vec_from_degrees(90.0 * quarters);
        cr_assert(got.x == wanted[int_wrap(quarters, 4)].x);
        cr_assert(got.y == wanted[int_wrap(quarters, 4)].y);
    }
}

Test(vectors, our_sine_and_cosine_agree_with_libm) {
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const double degrees = some_real(&random, -720, 720);
        const Vec wanted = {cos(degrees * M_PI / 180), -sin(degrees * M_PI / 180)};
        cr_assert_lt(vec_distance(vec_from_degrees(degrees), wanted), 1e-14);
    }
}

Test(vectors, the_way_to_the_same_point_is_down) {
    assert_at(vec_toward((Vec){1, 1}, (Vec){4, 5}), 0.6, 0.8);
    assert_at(vec_toward((Vec){1, 1}, (Vec){1, 1}), 0, 1);
}

Test(boxes, bounding_boxes_that_only_touch_meet) {
    cr_assert(aabb_meets(FIELD, (Aabb){{4, 4}, {5, 5}}));
    cr_assert_not(aabb_meets(FIELD, (Aabb){{4.001, 0}, {5, 5}}));
}

Test(boxes, the_bounding_box_is_the_smallest_round_the_corners) {
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        const Obb box = some_box(&random, FIELD, 3);
        Vec corners[4];
        obb_corners(&box, corners);
        Aabb wanted = {box.center, box.center};
        for (int corner = 0; corner < 4; corner++)
            wanted = aabb_union(wanted, (Aabb){corners[corner], corners[corner]});
        assert_at(obb_bounds(&box).min, wanted.min.x, wanted.min.y);
        assert_at(obb_bounds(&box).max, wanted.max.x, wanted.max.y);
    }
}

Test(boxes, a_ray_from_inside_hits_at_once_and_one_alongside_misses) {
    const Obb box = obb_axis_aligned((Vec){0, 0}, (Vec){1, 1});
    double fraction = 1;
    cr_assert(obb_raycast(&box, (Vec){0.5, 0}, (Vec){9, 0}, &fraction));
    assert_near(fraction, 0);
    cr_assert_not(obb_raycast(&box, (Vec){-9, 1.1}, (Vec){9, 1.1}, &fraction));
}

Test(boxes, a_ray_hits_where_a_walk_along_it_first_enters_the_box) {
    enum { PACES = 500 };
    Random random = {3};
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        const Obb box = some_box(&random, FIELD, 2);
        const Vec from = some_point(&random, FIELD);
        const Vec way = vec_sub(some_point(&random, FIELD), from);
        double fraction = 0;
        const bool hit = obb_raycast(&box, from, vec_add(from, way), &fraction);
        for (int pace = 0; pace <= PACES; pace++)
            if (obb_holds(&box, vec_add(from, vec_scale(way, (double)pace / PACES))))
                cr_assert(hit && fraction <= (double)pace / PACES + 1e-9);
        const Obb wider = {box.center, vec_add(box.half, (Vec){1e-9, 1e-9}), box.axis};
        cr_assert(!hit || obb_holds(&wider, vec_add(from, vec_scale(way, fraction))));
        hits += hit;
    }
    cr_assert_gt(hits, 200);
}
