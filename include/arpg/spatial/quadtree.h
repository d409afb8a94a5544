// The broad phase: finds the items whose bounding boxes meet an area.
//
// An item is a small integer of the caller's. It lives in the smallest node that holds its box;
// one that pokes out of the whole tree lives in the root.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/memory.h"
#include "arpg/geom/aabb.h"
#include "arpg/spatial/box_batch.h"

enum { QUADTREE_LEAF_CAPACITY = 16 };

typedef struct QuadNode {
    Vec middle;
    struct QuadNode *children; // four: top-left, top-right, bottom-left, bottom-right
    bool split;                // a merged node keeps its children's memory for the next split
    int count;                 // items here
    int *items;
    BoxBatch *batches; // their boxes, coarsely, for a first test
    int capacity;
    int total; // items here and below
    int depth;
    struct QuadNode *parent;
    Aabb area;
} QuadNode;

typedef struct QuadHome {
    Aabb box;
    QuadNode *node; // NULL for an item that is not in the tree
    int slot;
} QuadHome;

typedef struct Quadtree {
    QuadNode *root;
    int max_depth;
    double steps_per_unit;
    ARRAY(QuadHome) homes; // by item
    Arena arena;
} Quadtree;

void quadtree_init(Quadtree *tree, Aabb world);
void quadtree_free(Quadtree *tree);

// Adds the item, or moves it if it is there already.
void quadtree_place(Quadtree *tree, int item, Aabb box);
void quadtree_remove(Quadtree *tree, int item);
// Replaces `found` with the items that meet `area`, in ascending order.
void quadtree_query(const Quadtree *tree, Aabb area, IntArray *found);
// Likewise, but leaves out one item: the one that asks.
void quadtree_query_except(const Quadtree *tree, Aabb area, int except, IntArray *found);

// Shows `visit` the nodes that meet `area`, parents first: those that a query for it looks in.
typedef void QuadVisitor(const QuadNode *node, void *context);
void quadtree_visit(const Quadtree *tree, Aabb area, QuadVisitor *visit, void *context);
