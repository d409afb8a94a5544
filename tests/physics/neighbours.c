// The movers' lists of neighbours against the tree itself.
#include "arpg/physics/neighbours_fast.h"
#include "geom/chance.h"

SUITE(neighbours);

enum { ITEMS = 150 };

static void change(Obb *box, Random *random, Aabb world) {
    const Obb other = some_box(random, world, one_in(random, 9) ? 3 : 0.5);
    box->center.x += random_between(random, -9, 9) / 90.0;
    box->center.y += random_between(random, -9, 9) / 90.0;
    box->center = one_in(random, 60) ? other.center : box->center;
    box->half = one_in(random, 30) ? other.half : box->half;
}

// From nearly empty to so thick that the lists overflow.
Test(neighbours, give_the_trees_answers_as_items_drift_jump_shrink_and_come_and_go) {
    for (int side = 3; side <= 48; side *= 2) {
        const Aabb world = {{0, 0}, {side, side}};
        Random random = {(uint64_t)side};
        FastQuadtree tree;
        Neighbours neighbours = {0};
        IntArray expected = {0};
        IntArray found = {0};
        Obb boxes[ITEMS];
        fast_quadtree_init(&tree, world);
        for (int i = 0; i < ITEMS; i++)
            boxes[i] = some_box(&random, world, 0.5);
        for (int step = 0; step < 60000; step++) {
            const int item = random_between(&random, 0, ITEMS - 1);
            Obb *box = &boxes[item];
            change(box, &random, world);
            if (one_in(&random, 40)) {
                fast_quadtree_remove(&tree, item);
                neighbours_removed(&neighbours, item);
            } else {
                fast_quadtree_place(&tree, item, obb_bounds(box));
                neighbours_placed(&neighbours, &tree, item);
                if (item % 3)
                    neighbours_track(&neighbours, &tree, item);
            }
            const int asker = random_between(&random, 0, ITEMS - 1);
            fast_quadtree_query_except(&tree, obb_bounds(&boxes[asker]), asker, &expected);
            neighbours_query(&neighbours, &tree, obb_bounds(&boxes[asker]), asker, &found);
            if (found.count != expected.count ||
                (found.count &&
                 memcmp(found.items, expected.items, (size_t)found.count * sizeof(int)) != 0))
                cr_assert_fail("side %d, step %d", side, step);
        }
        cr_assert_eq(neighbours.lists.count, ITEMS * 2 / 3);
        fast_quadtree_free(&tree);
        neighbours_free(&neighbours);
        array_free(&expected);
        array_free(&found);
    }
}
