// The broad phase: quadtree.h, tuned for bodies that move in every step.
//
// It gives the same answers. Each item remembers its node, so most moves touch nothing else; a
// node tests sixteen boxes at once (box_batch.h); and emptied nodes are merged and used again.
// An item is a small integer of the caller's.
#pragma once

#include "arpg/base/memory.h"
#include "arpg/geom/aabb_fast.h"
#include "arpg/physics/box_batch.h"
#include "arpg/physics/quadtree.h"

typedef struct FastQuadNode {
    Vec middle;
    struct FastQuadNode *children; // four: top-left, top-right, bottom-left, bottom-right
    bool split;                    // a merged node keeps its children's memory for the next split
    int count;                     // items here
    int *items;
    BoxBatch *batches; // their boxes, coarsely, for a first test
    int capacity;
    int total; // items here and below
    int depth;
    struct FastQuadNode *parent;
    Aabb area;
} FastQuadNode;

typedef struct FastQuadItem {
    Aabb box;           // NO_AABB for an item that is not in the tree
    FastQuadNode *node; // and NULL
    int slot;
} FastQuadItem;

typedef struct FastQuadtree {
    FastQuadNode *root;
    int max_depth;
    double steps_per_unit;
    ARRAY(FastQuadItem) items; // by item
    Arena arena;
} FastQuadtree;

void fast_quadtree_init(FastQuadtree *tree, Aabb world);
void fast_quadtree_clone(FastQuadtree *tree, const FastQuadtree *from);
void fast_quadtree_free(FastQuadtree *tree);

void fast_quadtree_place_lanes(FastQuadtree *tree, int item, VecLanes min, VecLanes max);
// Adds the item, or moves it if it is there already.
static inline void fast_quadtree_place(FastQuadtree *tree, int item, Aabb box) {
    fast_quadtree_place_lanes(tree, item, vec_lanes(box.min), vec_lanes(box.max));
}
void fast_quadtree_remove(FastQuadtree *tree, int item);

// Whether the item is there, with just that box.
static inline bool fast_quadtree_has(const FastQuadtree *tree, int item, Aabb box) {
    if (item >= tree->items.count)
        return false;
    const Aabb *own = &tree->items.items[item].box;
    return aabb_fast_holds(own, vec_lanes(box.min), vec_lanes(box.max)) &
           aabb_fast_is_within(own, vec_lanes(box.min), vec_lanes(box.max));
}

// Replaces `found` with the items that meet `area`, in ascending order.
void fast_quadtree_query(const FastQuadtree *tree, Aabb area, IntArray *found);
// Likewise, but leaves out one item: the one that asks.
void fast_quadtree_query_except(const FastQuadtree *tree, Aabb area, int except, IntArray *found);
// Likewise, in no order.
void fast_quadtree_query_unsorted(const FastQuadtree *tree, Aabb area, int except, IntArray *found);
// Likewise, and with some that only come near.
void fast_quadtree_gather(const FastQuadtree *tree, Aabb area, int except, IntArray *found);

// Shows `visit` the nodes that meet `area`, parents first: those that a query for it looks in.
typedef void FastQuadVisitor(const FastQuadNode *node, void *context);
void fast_quadtree_visit(const FastQuadtree *tree, Aabb area, FastQuadVisitor *visit,
                         void *context);
