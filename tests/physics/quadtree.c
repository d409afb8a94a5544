// The textbook quadtree against a plain scan, and the tuned one against the textbook.
#include "arpg/physics/quadtree.h"

#include "arpg/physics/quadtree_fast.h"
#include "geom/chance.h"

enum { ITEMS = 400 };
static const Aabb WORLD = {{-100, -60}, {156, 196}};

static Quadtree plain;
static FastQuadtree fast;
static QuadItem items[ITEMS];
static bool placed[ITEMS];
static IntArray found, found_fast;

static void set_up(void) {
    plain = (Quadtree){.area = WORLD};
    fast_quadtree_init(&fast, WORLD);
}

static void tear_down(void) {
    quadtree_free(&plain);
    fast_quadtree_free(&fast);
    array_free(&found);
    array_free(&found_fast);
}

SUITE_WITH(quadtree, .init = set_up, .fini = tear_down);

// Mostly small and close together, so that the tree grows deep; some huge, and some outside it.
static Aabb some_area(Random *random) {
    const Aabb where =
        one_in(random, 3) ? aabb_grow(WORLD, (Vec){9, 9}) : (Aabb){{20, 60}, {34, 74}};
    const Obb box = some_box(random, where, one_in(random, 12) ? 90 : 0.6);
    return obb_bounds(&box);
}

static void take_out(int id) {
    if (placed[id])
        quadtree_remove(&plain, items[id]);
    placed[id] = false;
}

static void place(int id, Aabb box) {
    take_out(id);
    items[id] = (QuadItem){id, box};
    placed[id] = true;
    quadtree_insert(&plain, items[id]);
    fast_quadtree_place(&fast, id, box);
}

static void change_something(Random *random) {
    const int id = random_between(random, 0, ITEMS - 1);
    if (one_in(random, 4)) {
        take_out(id);
        fast_quadtree_remove(&fast, id);
    } else {
        place(id, some_area(random));
    }
}

Test(quadtree, the_textbook_quadtree_finds_what_a_plain_scan_finds) {
    Random random = {1};
    int hits = 0;
    for (int i = 0; i < 5000; i++) {
        change_something(&random);
        const Aabb area = some_area(&random);
        quadtree_query(&plain, area, &found);
        int count = 0;
        for (int id = 0; id < ITEMS; id++)
            if (placed[id] && aabb_meets(items[id].box, area))
                cr_assert(count < found.count && found.items[count++] == id);
        cr_assert_eq(found.count, count);
        hits += count;
    }
    cr_assert_gt(hits, 5000);
}

Test(quadtree, the_tuned_quadtree_finds_what_the_textbook_one_finds) {
    Random random = {2};
    for (int i = 0; i < 10000; i++) {
        change_something(&random);
        const Aabb area = some_area(&random);
        quadtree_query(&plain, area, &found);
        fast_quadtree_query(&fast, area, &found_fast);
        cr_assert_eq(found_fast.count, found.count);
        for (int at = 0; at < found.count; at++)
            cr_assert_eq(found_fast.items[at], found.items[at]);
    }
}

// Returns how many nodes there are.
static int assert_same_shape(const Quadtree *node, const FastQuadNode *twin) {
    cr_assert_eq(twin->count, node->items.count);
    cr_assert_eq(twin->split, node->children != NULL);
    int nodes = 1;
    for (int i = 0; node->children && i < 4; i++)
        nodes += assert_same_shape(&node->children[i], &twin->children[i]);
    return nodes;
}

// The pane draws the tuned one, to explain the textbook one.
Test(quadtree, both_quadtrees_split_in_the_same_places) {
    Random random = {3};
    for (int id = 0; id < ITEMS; id++)
        place(id, id < 20 ? (Aabb){{-70.7, -20.7}, {-70.6, -20.6}} : some_area(&random));
    cr_assert_gt(assert_same_shape(&plain, fast.root), 50);
}
