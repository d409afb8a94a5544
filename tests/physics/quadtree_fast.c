#include "arpg/physics/quadtree_fast.h"

#include "geom/chance.h"

enum { ITEMS = 600 };
static const Aabb WORLD = {{-100, -60}, {156, 196}};

static FastQuadtree tree;
static IntArray found;
static Aabb boxes[ITEMS];
static bool placed[ITEMS];

static void set_up(void) {
    fast_quadtree_init(&tree, WORLD);
}

static void tear_down(void) {
    fast_quadtree_free(&tree);
    array_free(&found);
}

TestSuite(quadtree_fast, .init = set_up, .fini = tear_down, .timeout = 120);

static void place(int item, Aabb box) {
    boxes[item] = box;
    placed[item] = true;
    fast_quadtree_place(&tree, item, box);
}

// Mostly small and huddled, so that the tree grows deep; some huge, some outside the world, and
// some with their sides on the lines between nodes.
static Aabb some_area(Random *random) {
    const Aabb where =
        one_in(random, 3) ? aabb_grow(WORLD, (Vec){9, 9}) : (Aabb){{20, 60}, {34, 74}};
    const Obb box = some_box(random, where, one_in(random, 12) ? 90 : 0.6);
    const Aabb area = obb_bounds(&box);
    if (one_in(random, 4))
        return (Aabb){{floor(area.min.x), floor(area.min.y)}, {ceil(area.max.x), ceil(area.max.y)}};
    return area;
}

static void change_something(Random *random, bool emptying) {
    const int item = random_between(random, 0, ITEMS - 1);
    if (one_in(random, 20) != emptying) {
        placed[item] = false;
        fast_quadtree_remove(&tree, item);
    } else if (placed[item] && one_in(random, 2)) {
        const Vec nudge = some_point(random, (Aabb){{-0.3, -0.3}, {0.3, 0.3}});
        place(item, (Aabb){vec_add(boxes[item].min, nudge), vec_add(boxes[item].max, nudge)});
    } else {
        place(item, some_area(random));
    }
}

static void assert_found_by_scan(Aabb area, int except) {
    int count = 0;
    for (int item = 0; item < ITEMS; item++)
        if (placed[item] && item != except && aabb_meets(boxes[item], area))
            cr_assert(count < found.count && found.items[count++] == item);
    cr_assert_eq(found.count, count);
}

static void check_node(const FastQuadNode *node, void *context) {
    int total = node->count;
    for (int child = 0; node->split && child < 4; child++)
        total += node->children[child].total;
    cr_assert_eq(node->total, total);
    cr_assert_leq(node->depth, tree.max_depth);
    cr_assert(node->split || node->count <= QUADTREE_LEAF_CAPACITY ||
              node->depth == tree.max_depth);
    for (int slot = 0; slot < node->count; slot++) {
        const int item = node->items[slot];
        cr_assert(placed[item] && tree.items.items[item].node == node);
        cr_assert(node == tree.root || aabb_holds(node->area, boxes[item]));
        for (int child = 0; node->split && child < 4; child++)
            cr_assert_not(aabb_holds(node->children[child].area, boxes[item]));
    }
    *(int *)context += node->count;
}

Test(quadtree_fast, a_query_finds_what_a_plain_scan_finds_in_the_same_order) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        change_something(&random, i / 4000 % 2);
        const Aabb area = some_area(&random);
        fast_quadtree_query(&tree, area, &found);
        assert_found_by_scan(area, -1);
        fast_quadtree_query_except(&tree, boxes[i % ITEMS], i % ITEMS, &found);
        assert_found_by_scan(boxes[i % ITEMS], i % ITEMS);
    }
    fast_quadtree_query(&tree, WORLD, &found);
    assert_found_by_scan(WORLD, -1);
}

Test(quadtree_fast, each_item_lives_once_in_the_smallest_node_that_holds_it) {
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 100; i++)
            change_something(&random, round / 40 % 2);
        int uncounted = 0;
        for (int item = 0; item < ITEMS; item++)
            uncounted -= placed[item];
        fast_quadtree_visit(&tree, WORLD, check_node, &uncounted);
        cr_assert_eq(uncounted, 0);
    }
}

static void pile_up(int count) {
    for (int item = 0; item < count; item++)
        place(item, (Aabb){{-70.7, -20.7}, {-70.6, -20.6}});
}

Test(quadtree_fast, a_leaf_splits_past_16_items_to_depth_8_in_a_world_of_256) {
    pile_up(16);
    cr_assert_not(tree.root->split);
    pile_up(17);
    cr_assert_eq(tree.items.items[0].node->depth, 8);
}

Test(quadtree_fast, an_emptied_tree_is_one_leaf_again) {
    pile_up(100);
    for (int item = 0; item < 100; item++)
        fast_quadtree_remove(&tree, item);
    cr_assert_not(tree.root->split);
    cr_assert_eq(tree.root->total, 0);
}

Test(quadtree_fast, a_small_query_looks_at_few_of_the_items) {
    Random random = {3};
    for (int item = 0; item < ITEMS; item++)
        place(item, aabb_around(some_point(&random, WORLD), (Vec){0.4, 0.4}));
    int looked_at = 0;
    fast_quadtree_visit(&tree, boxes[0], check_node, &looked_at);
    cr_assert(looked_at > 0 && looked_at < ITEMS / 10);
}
