#include "arpg/physics/quadtree_fast.h"

#include <string.h>

enum {
    MAX_TREE_DEPTH = 24,
    MAX_HITS_HELD = 32,
    // Well under the split, so that one body walking to and fro does not split and merge each tick.
    MERGE_AT = QUADTREE_LEAF_CAPACITY / 2,
};

static inline CoarseBox coarse_box(const FastQuadtree *tree, VecLanes min, VecLanes max) {
    const VecLanes edge = vec_lanes(tree->root->area.min);
    const VecLanes low = lanes_clamp((min - edge) * tree->steps_per_unit, COARSE_MAX);
    const VecLanes high = lanes_clamp((max - edge) * tree->steps_per_unit, COARSE_MAX);
    return (CoarseBox){(int16_t)low[0], (int16_t)low[1], (int16_t)high[0], (int16_t)high[1]};
}

static inline void store_coarsely(const FastQuadtree *tree, const FastQuadItem *record) {
    const unsigned slot = (unsigned)record->slot;
    box_batch_set(&record->node->batches[slot / BATCH_BOXES], slot % BATCH_BOXES,
                  coarse_box(tree, vec_lanes(record->box.min), vec_lanes(record->box.max)));
}

static void make_room(FastQuadtree *tree, FastQuadNode *node) {
    node->capacity = node->capacity ? node->capacity * 2 : BATCH_BOXES;
    int *items = arena_new(&tree->arena, (size_t)node->capacity, sizeof *items);
    BoxBatch *batches =
        arena_new(&tree->arena, (size_t)node->capacity / BATCH_BOXES, sizeof *batches);
    if (node->count) {
        memcpy(items, node->items, (size_t)node->count * sizeof *items);
        memcpy(batches, node->batches, (size_t)node->count / BATCH_BOXES * sizeof *batches);
    }
    node->items = items;
    node->batches = batches;
}

void fast_quadtree_init(FastQuadtree *tree, Aabb world) {
    const Vec size = aabb_size(world);
    const double side = real_max(QUADTREE_MIN_LEAF_UNITS, real_max(size.x, size.y));
    *tree = (FastQuadtree){.steps_per_unit = COARSE_MAX / side};
    // Depth 8 for a world of 256.
    while (tree->max_depth < MAX_TREE_DEPTH &&
           side / (2 << tree->max_depth) >= QUADTREE_MIN_LEAF_UNITS)
        tree->max_depth++;
    tree->root = arena_new(&tree->arena, 1, sizeof(FastQuadNode));
    tree->root->area = aabb_square(world, side);
    tree->root->middle = aabb_center(tree->root->area);
    make_room(tree, tree->root);
}

// The node is a plain copy, so it still points into the other tree.
static void adopt(FastQuadtree *tree, FastQuadNode *node, FastQuadNode *parent) {
    const size_t capacity = (size_t)node->capacity;
    node->parent = parent;
    node->items = arena_copy(&tree->arena, node->items, capacity * sizeof *node->items);
    node->batches =
        arena_copy(&tree->arena, node->batches, capacity / BATCH_BOXES * sizeof *node->batches);
    for (int slot = 0; slot < node->count; slot++)
        tree->items.items[node->items[slot]].node = node;
    node->children =
        node->split ? arena_copy(&tree->arena, node->children, 4 * sizeof *node) : NULL;
    for (int child = 0; node->children && child < 4; child++)
        adopt(tree, &node->children[child], node);
}

void fast_quadtree_clone(FastQuadtree *tree, const FastQuadtree *from) {
    *tree = (FastQuadtree){.max_depth = from->max_depth, .steps_per_unit = from->steps_per_unit};
    array_copy(&tree->items, &from->items);
    tree->root = arena_copy(&tree->arena, from->root, sizeof *from->root);
    adopt(tree, tree->root, NULL);
}

void fast_quadtree_free(FastQuadtree *tree) {
    array_free(&tree->items);
    arena_free(&tree->arena);
}

static void put_in_slot(FastQuadtree *tree, FastQuadNode *node, int slot, int item) {
    FastQuadItem *record = &tree->items.items[item];
    record->node = node;
    record->slot = slot;
    node->items[slot] = item;
    store_coarsely(tree, record);
}

static void attach(FastQuadtree *tree, FastQuadNode *node, int item) {
    if (node->count == node->capacity)
        make_room(tree, node);
    put_in_slot(tree, node, node->count++, item);
}

static void detach(FastQuadtree *tree, int item) {
    FastQuadItem *record = &tree->items.items[item];
    FastQuadNode *node = record->node;
    put_in_slot(tree, node, record->slot, node->items[--node->count]);
    record->node = NULL;
}

static inline FastQuadNode *child_holding(const FastQuadNode *node, Aabb box) {
    if (!node->split)
        return NULL;
    FastQuadNode *child =
        &node->children[(box.min.x >= node->middle.x) + 2 * (box.min.y >= node->middle.y)];
    return aabb_fast_holds(&child->area, vec_lanes(box.min), vec_lanes(box.max)) ? child : NULL;
}

static void make_children(FastQuadtree *tree, FastQuadNode *node) {
    node->children = arena_new(&tree->arena, 4, sizeof(FastQuadNode));
    for (int i = 0; i < 4; i++) {
        const Aabb area = aabb_quarter(node->area, i);
        node->children[i] = (FastQuadNode){
            .area = area, .middle = aabb_center(area), .parent = node, .depth = node->depth + 1};
        make_room(tree, &node->children[i]);
    }
}

static void split_if_full(FastQuadtree *tree, FastQuadNode *node) {
    if (node->split || node->count <= QUADTREE_LEAF_CAPACITY || node->depth == tree->max_depth)
        return;
    if (!node->children)
        make_children(tree, node);
    node->split = true;
    for (int slot = node->count - 1; slot >= 0; slot--) {
        const int item = node->items[slot];
        FastQuadNode *child = child_holding(node, tree->items.items[item].box);
        if (child) {
            detach(tree, item);
            attach(tree, child, item);
            child->total++;
        }
    }
    for (int i = 0; i < 4; i++)
        split_if_full(tree, &node->children[i]);
}

static void merge(FastQuadtree *tree, FastQuadNode *node) {
    for (int i = 0; i < 4; i++) {
        FastQuadNode *child = &node->children[i];
        if (child->split)
            merge(tree, child);
        for (int slot = 0; slot < child->count; slot++)
            attach(tree, node, child->items[slot]);
        child->count = child->total = 0;
    }
    node->split = false;
}

void fast_quadtree_remove(FastQuadtree *tree, int item) {
    FastQuadNode *node = item < tree->items.count ? tree->items.items[item].node : NULL;
    if (!node)
        return;
    detach(tree, item);
    tree->items.items[item].box = NO_AABB;
    for (; node; node = node->parent)
        if (--node->total <= MERGE_AT && node->split)
            merge(tree, node);
}

static __attribute__((noinline)) void insert_afresh(FastQuadtree *tree, int item, Aabb box) {
    while (tree->items.count <= item)
        array_push(&tree->items, (FastQuadItem){.box = NO_AABB});
    fast_quadtree_remove(tree, item);
    tree->items.items[item].box = box;
    FastQuadNode *node = tree->root;
    node->total++;
    for (FastQuadNode *child = child_holding(node, box); child; child = child_holding(node, box)) {
        node = child;
        node->total++;
    }
    attach(tree, node, item);
    split_if_full(tree, node);
}

void fast_quadtree_place_lanes(FastQuadtree *tree, int item, VecLanes min, VecLanes max) {
    const FastQuadNode *node = item < tree->items.count ? tree->items.items[item].node : NULL;
    if (!node || !aabb_fast_holds(&node->area, min, max) ||
        child_holding(node, aabb_of_lanes(min, max))) {
        insert_afresh(tree, item, aabb_of_lanes(min, max));
        return;
    }
    tree->items.items[item].box = aabb_of_lanes(min, max);
    store_coarsely(tree, &tree->items.items[item]);
}

// Whether the area reaches into that quarter of the node.
static inline bool reaches_child(const FastQuadNode *node, Aabb area, int child) {
    const bool across = child % 2 ? area.max.x >= node->middle.x : area.min.x <= node->middle.x;
    const bool down = child / 2 ? area.max.y >= node->middle.y : area.min.y <= node->middle.y;
    return across & down;
}

// The slots of one batch whose coarse boxes meet the area.
typedef struct Hits {
    const int *items;
    unsigned slots;
} Hits;

static inline void add_hits(const Hits *hits, int hit_count, int except, IntArray *found) {
    array_reserve(found, found->count + hit_count * BATCH_BOXES);
    int count = found->count;
    for (int i = 0; i < hit_count; i++)
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): written before it is counted
        for (unsigned slots = hits[i].slots; slots; slots &= slots - 1) {
            const int item = hits[i].items[__builtin_ctz(slots)];
            found->items[count] = item;
            count += item != except;
        }
    found->count = count;
}

// `first` is the batch's first slot.
static inline Hits hits_in_batch(const FastQuadNode *node, int first, CoarseBox area) {
    const unsigned in_use = (1U << int_min(node->count - first, BATCH_BOXES)) - 1;
    return (Hits){node->items + first,
                  box_batch_meets(&node->batches[(unsigned)first / BATCH_BOXES], area) & in_use};
}

// Returns how many nodes are pending now.
static inline int add_children(const FastQuadNode *node, Aabb area, const FastQuadNode **pending,
                               int count) {
#pragma GCC unroll 4
    for (int child = 0; child < 4; child++) {
        pending[count] = &node->children[child];
        count += reaches_child(node, area, child);
    }
    return count;
}

// Which way a query goes is as good as random. So its lists grow by "write, then count it or not",
// which has no branch to mispredict, and the hits of many batches are looked into together.
void fast_quadtree_gather(const FastQuadtree *tree, Aabb area, int except, IntArray *found) {
    const CoarseBox coarse_area = coarse_box(tree, vec_lanes(area.min), vec_lanes(area.max));
    Hits hits[MAX_HITS_HELD];
    int hit_count = 0;
    const FastQuadNode *pending[3 * MAX_TREE_DEPTH + 4];
    int pending_count = 0;
    pending[pending_count++] = tree->root;
    found->count = 0;
    while (pending_count) {
        const FastQuadNode *node = pending[--pending_count];
        if (node->split)
            pending_count = add_children(node, area, pending, pending_count);
        int first = 0;
        do { // even an empty node has one batch
            const Hits batch = hits_in_batch(node, first, coarse_area);
            hits[hit_count] = batch;
            hit_count += batch.slots != 0;
            if (hit_count == MAX_HITS_HELD) {
                add_hits(hits, hit_count, except, found);
                hit_count = 0;
            }
            first += BATCH_BOXES;
        } while (first < node->count);
    }
    add_hits(hits, hit_count, except, found);
}

void fast_quadtree_query_unsorted(const FastQuadtree *tree, Aabb area, int except,
                                  IntArray *found) {
    fast_quadtree_gather(tree, area, except, found);
    int kept = 0;
    ARRAY_EACH (const int, item, found) {
        const int index = found->items[kept] = *item;
        kept += aabb_meets(tree->items.items[index].box, area);
    }
    found->count = kept;
}

void fast_quadtree_query_except(const FastQuadtree *tree, Aabb area, int except, IntArray *found) {
    fast_quadtree_query_unsorted(tree, area, except, found);
    int_array_sort(found);
}

void fast_quadtree_query(const FastQuadtree *tree, Aabb area, IntArray *found) {
    fast_quadtree_query_except(tree, area, -1, found);
}

static void visit_from(const FastQuadNode *node, Aabb area, FastQuadVisitor *visit, void *context) {
    visit(node, context);
    for (int child = 0; node->split && child < 4; child++)
        if (reaches_child(node, area, child))
            visit_from(&node->children[child], area, visit, context);
}

void fast_quadtree_visit(const FastQuadtree *tree, Aabb area, FastQuadVisitor *visit,
                         void *context) {
    visit_from(tree->root, area, visit, context);
}
