#include "arpg/geom/sat.h"

#include "arpg/geom/sat_fast.h"
#include "geom/chance.h"

SUITE(sat);

enum { PAIRS = 20000, MAX_CORNERS = 8 };
static const Aabb FIELD = {{-2, -2}, {2, 2}};

typedef struct Polygon {
    Vec corners[2 * MAX_CORNERS];
    int count;
} Polygon;

// Sutherland and Hodgman's clipping: keeps the part to the right of the edge.
static Polygon clip(const Polygon *polygon, Vec from, Vec to) {
    const Vec inward = vec_perp(vec_sub(to, from));
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        const Vec a = polygon->corners[i];
        const Vec b = polygon->corners[(i + 1) % polygon->count];
        const double a_inside = vec_dot(vec_sub(a, from), inward);
        const double b_inside = vec_dot(vec_sub(b, from), inward);
        if (a_inside >= 0)
            kept.corners[kept.count++] = a;
        if ((a_inside >= 0) != (b_inside >= 0))
            kept.corners[kept.count++] =
                vec_add(a, vec_scale(vec_sub(b, a), a_inside / (a_inside - b_inside)));
    }
    return kept;
}

static double shared_area(const Obb *a, const Obb *b) {
    Polygon shared = {.count = 4};
    Vec edges[4];
    obb_corners(a, shared.corners);
    obb_corners(b, edges);
    for (int i = 0; i < 4; i++)
        shared = clip(&shared, edges[i], edges[(i + 1) % 4]);
    double area = 0;
    for (int i = 0; i < shared.count; i++)
        area += vec_dot(vec_perp(shared.corners[i]), shared.corners[(i + 1) % shared.count]) / 2;
    return area;
}

static bool sat_meets(const Obb *a, const Obb *b) {
    Overlap unused;
    return sat_overlap(a, b, &unused);
}

static Obb moved(Obb box, Vec direction, double distance) {
    box.center = vec_add(box.center, vec_scale(direction, distance));
    return box;
}

Test(sat, boxes_overlap_just_when_clipping_one_by_the_other_leaves_some_area) {
    Random random = {1};
    int overlaps = 0;
    for (int i = 0; i < PAIRS; i++) {
        const Obb a = some_box(&random, FIELD, 1.5);
        const Obb b = some_box(&random, FIELD, 1.5);
        cr_assert_eq(sat_meets(&a, &b), shared_area(&a, &b) > 0, "pair %d", i);
        overlaps += sat_meets(&a, &b);
    }
    cr_assert(overlaps > PAIRS / 4 && overlaps < PAIRS * 3 / 4);
}

Test(sat, going_back_by_the_depth_parts_the_boxes_and_no_shorter_move_does) {
    Random random = {2};
    for (int i = 0; i < PAIRS; i++) {
        const Obb mover = some_box(&random, FIELD, 1.5);
        const Obb other = some_box(&random, FIELD, 1.5);
        Overlap overlap;
        if (!sat_overlap(&mover, &other, &overlap))
            continue;
        const Obb parted = moved(mover, overlap.axis, -overlap.depth - 1e-9);
        const Vec any_way = vec_from_degrees(some_real(&random, 0, 360));
        const Obb stuck = moved(mover, any_way, overlap.depth * 0.99);
        cr_assert_eq(shared_area(&parted, &other), 0);
        cr_assert_gt(shared_area(&stuck, &other), 0);
    }
}

Test(sat, the_overlap_is_the_least_of_the_four_axes_that_the_pane_shows) {
    Random random = {3};
    for (int i = 0; i < PAIRS; i++) {
        const Obb mover = some_box(&random, FIELD, 1.5);
        const Obb other = some_box(&random, FIELD, 1.5);
        double least = INFINITY;
        for (int axis = 0; axis < SAT_AXES; axis++)
            least = real_min(least, sat_axis(&mover, &other, axis).depth);
        Overlap overlap;
        cr_assert_eq(sat_overlap(&mover, &other, &overlap), least > 0);
        cr_assert(least <= 0 || overlap.depth == least);
    }
}

Test(sat, touching_is_not_overlap) {
    const Obb aligned = obb_axis_aligned((Vec){0, 0}, (Vec){1, 1});
    const Obb rotated = {{0, 0}, {1, 1}, vec_from_degrees(90)};
    const Obb beside = obb_axis_aligned((Vec){2, 0.5}, (Vec){1, 1});
    cr_assert_not(sat_meets(&aligned, &beside));
    cr_assert_not(sat_meets(&rotated, &beside));
}

Test(sat, on_equal_depths_the_movers_own_x_wins_and_points_at_the_other) {
    const Obb other = obb_axis_aligned((Vec){-1.5, 1.5}, (Vec){1, 1});
    Obb mover = obb_axis_aligned((Vec){0, 0}, (Vec){1, 1});
    Overlap overlap;
    cr_assert(sat_overlap(&mover, &other, &overlap));
    assert_at(overlap.axis, -1, 0);
    assert_near(overlap.depth, 0.5);

    mover.axis = vec_from_degrees(90);
    cr_assert(sat_overlap(&mover, &other, &overlap));
    assert_at(overlap.axis, 0, 1);
}

Test(sat, the_tuned_test_gives_the_axis_and_depth_of_the_textbook_one) {
    Random random = {4};
    int short_cuts = 0;
    for (int i = 0; i < PAIRS; i++) {
        Obb mover = some_box(&random, FIELD, 1.5);
        Obb other = some_box(&random, FIELD, 1.5);
        if (one_in(&random, 4)) { // on a lattice, where depths tie and boxes touch
            mover = (Obb){{round(mover.center.x), round(mover.center.y)}, {1, 1}, mover.axis};
            other = (Obb){{round(other.center.x), round(other.center.y)}, {1, 1}, other.axis};
        }
        Overlap plain;
        Overlap fast;
        const bool overlap = sat_overlap(&mover, &other, &plain);
        cr_assert_eq(sat_fast_overlap(&mover, &other, &fast), overlap, "pair %d", i);
        cr_assert(!overlap || (fast.depth == plain.depth && fast.axis.x == plain.axis.x &&
                               fast.axis.y == plain.axis.y));
        short_cuts += overlap && obb_is_axis_aligned(&mover) && obb_is_axis_aligned(&other);
    }
    cr_assert_gt(short_cuts, PAIRS / 20);
}
