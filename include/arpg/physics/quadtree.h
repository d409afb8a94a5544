// A quadtree: finds the items whose bounding boxes meet an area, without testing them all.
//
// An item lives in the smallest node that holds its box. One that straddles a node's middle stays
// in that node, and one that pokes out of the whole tree stays in the root. Bodies are kept in
// quadtree_fast.h, which is tested against this.
#pragma once

#include "arpg/base/array.h"
#include "arpg/geom/aabb.h"

enum { QUADTREE_LEAF_CAPACITY = 16 };
#define QUADTREE_MIN_LEAF_UNITS 1.0

typedef struct QuadItem {
    int id;
    Aabb box;
} QuadItem;

// Each node is a tree. An empty one is {.area = ...}.
typedef struct Quadtree {
    Aabb area;
    ARRAY(QuadItem) items;
    struct Quadtree *children; // top-left, top-right, bottom-left, bottom-right; NULL in a leaf
} Quadtree;

void quadtree_insert(Quadtree *node, QuadItem item);
// Give the box that it was inserted with. To move an item, remove it and insert it again.
void quadtree_remove(Quadtree *node, QuadItem item);
// Replaces `found` with the ids of the items that meet `area`, in ascending order.
void quadtree_query(const Quadtree *root, Aabb area, IntArray *found);
void quadtree_free(Quadtree *node);
