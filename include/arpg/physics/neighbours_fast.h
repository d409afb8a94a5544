// Spares a mover most of its queries of the quadtree, and gives the same answers.
//
// A mover has a `range`, a little bigger than its box, and a list of all whose ranges meet its own.
// While it stays in there, whatever it touches is on that list. One that leaves its range gets a
// new one, asks the tree, and puts itself on its new neighbours' lists. Any other item's range is
// its box.
#pragma once

#include "arpg/physics/quadtree_fast.h"

enum { MAX_LISTED = 23 };

typedef struct NeighbourList {
    Aabb range;
    int count;             // over the limit in a thick crowd, where the tree is asked instead
    int items[MAX_LISTED]; // in ascending order; some may have gone away since
} NeighbourList;

// Starts as {0}.
typedef struct Neighbours {
    IntArray list_of; // by item, from 1; 0 for one that is no mover
    ARRAY(NeighbourList) lists;
    IntArray found;
} Neighbours;

// Makes an item of the tree a mover, if it is not one yet.
void neighbours_track(Neighbours *neighbours, const FastQuadtree *tree, int item);
// Call these after each change to the tree.
void neighbours_placed(Neighbours *neighbours, const FastQuadtree *tree, int item);
void neighbours_removed(Neighbours *neighbours, int item);
// As fast_quadtree_query_except.
void neighbours_query(const Neighbours *neighbours, const FastQuadtree *tree, Aabb area, int item,
                      IntArray *found);
void neighbours_free(Neighbours *neighbours);
