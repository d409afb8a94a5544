#include "arpg/spatial/quadtree.h"

#include <string.h>

enum {
    DEEPEST = 24,
    // Well under the split, so that one body walking to and fro does not split and merge each tick.
    MERGE_AT = QUADTREE_LEAF_CAPACITY / 2,
    LANE_MAX = 0x7fff,
};

// A query spends its time rejecting boxes that straddle the big nodes. So each box is also kept as
// four 15-bit numbers in one word, where one subtraction compares all four: a lane's spare top bit
// survives unless that lane has to borrow.
static const uint64_t SPARE_BITS = 0x8000800080008000U;

static inline uint64_t lane(const Quadtree *tree, double from_edge) {
    return (uint64_t)(int)real_clamp(from_edge * tree->steps_per_unit, 0, LANE_MAX);
}

// With (min, max) this packs an item; with (max, min), the most that an item may be to meet that
// box.
static inline uint64_t pack(const Quadtree *tree, Vec first, Vec second) {
    const Vec edge = tree->root->area.min;
    return lane(tree, first.x - edge.x) | lane(tree, first.y - edge.y) << 16 |
           (LANE_MAX - lane(tree, second.x - edge.x)) << 32 |
           (LANE_MAX - lane(tree, second.y - edge.y)) << 48;
}

void quadtree_init(Quadtree *tree, Aabb world) {
    const Vec size = aabb_size(world);
    const double side = real_max(1, real_max(size.x, size.y));
    *tree = (Quadtree){.steps_per_unit = LANE_MAX / side};
    // No leaf is under one unit wide: depth 8 for a world of 256.
    while (tree->max_depth < DEEPEST && side / (2 << tree->max_depth) >= 1)
        tree->max_depth++;
    tree->root = arena_new(&tree->arena, 1, sizeof(QuadNode));
    tree->root->area = (Aabb){world.min, vec_add(world.min, (Vec){side, side})};
    tree->root->middle = aabb_center(tree->root->area);
}

void quadtree_free(Quadtree *tree) {
    array_free(&tree->homes);
    arena_free(&tree->arena);
}

static void attach(Quadtree *tree, QuadNode *node, int item) {
    if (node->count == node->capacity) {
        node->capacity = node->capacity ? node->capacity * 2 : QUADTREE_LEAF_CAPACITY + 1;
        int *items = arena_new(&tree->arena, (size_t)node->capacity, sizeof *items);
        uint64_t *packed = arena_new(&tree->arena, (size_t)node->capacity, sizeof *packed);
        if (node->count) {
            memcpy(items, node->items, (size_t)node->count * sizeof *items);
            memcpy(packed, node->packed, (size_t)node->count * sizeof *packed);
        }
        node->items = items;
        node->packed = packed;
    }
    QuadHome *home = &tree->homes.items[item];
    home->node = node;
    home->slot = node->count++;
    node->items[home->slot] = item;
    node->packed[home->slot] = pack(tree, home->box.min, home->box.max);
}

static void detach(Quadtree *tree, int item) {
    QuadHome *home = &tree->homes.items[item];
    QuadNode *node = home->node;
    const int last = --node->count;
    node->items[home->slot] = node->items[last];
    node->packed[home->slot] = node->packed[last];
    tree->homes.items[node->items[last]].slot = home->slot;
    home->node = NULL;
}

static inline QuadNode *child_holding(const QuadNode *node, Aabb box) {
    if (!node->split)
        return NULL;
    QuadNode *child =
        &node->children[(box.min.x >= node->middle.x) + 2 * (box.min.y >= node->middle.y)];
    return aabb_holds(child->area, box) ? child : NULL;
}

static void make_children(Quadtree *tree, QuadNode *node) {
    const double xs[] = {node->area.min.x, node->middle.x, node->area.max.x};
    const double ys[] = {node->area.min.y, node->middle.y, node->area.max.y};
    node->children = arena_new(&tree->arena, 4, sizeof(QuadNode));
    for (int i = 0; i < 4; i++) {
        const Aabb area = {{xs[i % 2], ys[i / 2]}, {xs[i % 2 + 1], ys[i / 2 + 1]}};
        node->children[i] = (QuadNode){
            .area = area, .middle = aabb_center(area), .parent = node, .depth = node->depth + 1};
    }
}

static void split_if_full(Quadtree *tree, QuadNode *node) {
    if (node->split || node->count <= QUADTREE_LEAF_CAPACITY || node->depth == tree->max_depth)
        return;
    if (!node->children)
        make_children(tree, node);
    node->split = true;
    for (int slot = node->count - 1; slot >= 0; slot--) {
        const int item = node->items[slot];
        QuadNode *child = child_holding(node, tree->homes.items[item].box);
        if (child) {
            detach(tree, item);
            attach(tree, child, item);
            child->total++;
        }
    }
    for (int i = 0; i < 4; i++)
        split_if_full(tree, &node->children[i]);
}

static void merge(Quadtree *tree, QuadNode *node) {
    for (int i = 0; i < 4; i++) {
        QuadNode *child = &node->children[i];
        if (child->split)
            merge(tree, child);
        for (int slot = 0; slot < child->count; slot++)
            attach(tree, node, child->items[slot]);
        child->count = child->total = 0;
    }
    node->split = false;
}

void quadtree_remove(Quadtree *tree, int item) {
    QuadNode *node = item < tree->homes.count ? tree->homes.items[item].node : NULL;
    if (!node)
        return;
    detach(tree, item);
    for (; node; node = node->parent)
        if (--node->total <= MERGE_AT && node->split)
            merge(tree, node);
}

void quadtree_place(Quadtree *tree, int item, Aabb box) {
    while (tree->homes.count <= item)
        array_push(&tree->homes, (QuadHome){0});
    QuadHome *home = &tree->homes.items[item];
    QuadNode *node = home->node;
    home->box = box;
    if (node && aabb_holds(node->area, box) && !child_holding(node, box)) {
        node->packed[home->slot] = pack(tree, box.min, box.max);
        return;
    }
    quadtree_remove(tree, item);
    for (QuadNode *next = tree->root; next; next = child_holding(node, box)) {
        node = next;
        node->total++;
    }
    attach(tree, node, item);
    split_if_full(tree, node);
}

// Whether the area reaches into that quarter of the node.
static inline bool reaches_child(const QuadNode *node, Aabb area, int child) {
    return (child % 2 ? area.max.x >= node->middle.x : area.min.x <= node->middle.x) &&
           (child / 2 ? area.max.y >= node->middle.y : area.min.y <= node->middle.y);
}

void quadtree_query(const Quadtree *tree, Aabb area, IntArray *found) {
    const uint64_t most = pack(tree, area.max, area.min) | SPARE_BITS;
    const QuadNode *pending[3 * DEEPEST + 4];
    int pending_count = 0;
    pending[pending_count++] = tree->root;
    found->count = 0;
    while (pending_count) {
        const QuadNode *node = pending[--pending_count];
        for (int slot = 0; slot < node->count; slot++)
            if (((most - node->packed[slot]) & SPARE_BITS) == SPARE_BITS &&
                aabb_meets(tree->homes.items[node->items[slot]].box, area))
                array_push(found, node->items[slot]);
        if (node->split)
            for (int child = 0; child < 4; child++)
                if (reaches_child(node, area, child))
                    pending[pending_count++] = &node->children[child];
    }
    int_array_sort(found);
}

static void visit_from(const QuadNode *node, Aabb area, QuadVisitor *visit, void *context) {
    visit(node, context);
    for (int child = 0; node->split && child < 4; child++)
        if (reaches_child(node, area, child))
            visit_from(&node->children[child], area, visit, context);
}

void quadtree_visit(const Quadtree *tree, Aabb area, QuadVisitor *visit, void *context) {
    visit_from(tree->root, area, visit, context);
}
