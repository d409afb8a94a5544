// Spares a mover most of its queries of the quadtree, and gives the same answers.
//
// A mover has a `range`, a little bigger than its box and longer the way that it is going, and a
// list of all whose ranges meet its own. While it stays in there, whatever it touches is on that
// list. One that nears the edge gets a new range, asks the tree, and puts itself on its new
// neighbours' lists. Any other item's range is its box.
#pragma once

#include "arpg/physics/quadtree_fast.h"

enum { MAX_LISTED = 64 }; // a word has a bit for each

typedef struct NeighbourList {
    Aabb range;
    int *items; // in ascending order; some may have gone away since
    int count;  // over the limit in a very thick crowd, where the tree is asked instead
    int capacity;
} NeighbourList;

// Starts as {0}.
typedef struct Neighbours {
    IntArray list_of; // by item, from 1; 0 for one that is no mover
    ARRAY(NeighbourList) lists;
    IntArray found;
    Arena arena; // holds the lists' items
} Neighbours;

void neighbours_add_mover(Neighbours *neighbours, const FastQuadtree *tree, int item);
// Makes an item of the tree a mover, if it is not one yet.
static inline void neighbours_track(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    if (item >= neighbours->list_of.count || !neighbours->list_of.items[item])
        neighbours_add_mover(neighbours, tree, item);
}
// Call these after each change to the tree.
void neighbours_placed(Neighbours *neighbours, const FastQuadtree *tree, int item);
void neighbours_removed(Neighbours *neighbours, int item);
void neighbours_query_lanes(const Neighbours *neighbours, const FastQuadtree *tree, VecLanes min,
                            VecLanes max, int item, IntArray *found);
// As fast_quadtree_query_except.
static inline void neighbours_query(const Neighbours *neighbours, const FastQuadtree *tree,
                                    Aabb area, int item, IntArray *found) {
    neighbours_query_lanes(neighbours, tree, vec_lanes(area.min), vec_lanes(area.max), item, found);
}
void neighbours_free(Neighbours *neighbours);
