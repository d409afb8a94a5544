// A quadtree. A leaf that gets too full splits into quarters, and each item sinks to the smallest
// node that holds it. Nodes never merge again.
#include "arpg/physics/quadtree.h"

#include "arpg/base/memory.h"

// NULL in a leaf, and for a box that straddles the middle.
static Quadtree *child_holding(const Quadtree *node, Aabb box) {
    for (int i = 0; node->children && i < 4; i++)
        if (aabb_holds(node->children[i].area, box))
            return &node->children[i];
    return NULL;
}

static bool should_split(const Quadtree *node) {
    return !node->children && node->items.count > QUADTREE_LEAF_CAPACITY &&
           aabb_size(node->area).x / 2 >= QUADTREE_MIN_LEAF_UNITS;
}

// The leaf becomes an empty parent. Inserting its items again sends each down to its quarter.
static void split(Quadtree *node) {
    Quadtree leaf = *node;
    *node = (Quadtree){.area = leaf.area, .children = memory_new(4, sizeof(Quadtree))};
    for (int i = 0; i < 4; i++)
        node->children[i].area = aabb_quarter(node->area, i);
    ARRAY_EACH (const QuadItem, item, &leaf.items)
        quadtree_insert(node, *item);
    array_free(&leaf.items);
}

void quadtree_insert(Quadtree *node, QuadItem item) {
    Quadtree *child = child_holding(node, item.box);
    if (child) {
        quadtree_insert(child, item);
        return;
    }
    array_push(&node->items, item);
    if (should_split(node))
        split(node);
}

void quadtree_remove(Quadtree *node, QuadItem item) {
    Quadtree *child = child_holding(node, item.box);
    if (child) {
        quadtree_remove(child, item);
        return;
    }
    ARRAY_EACH (QuadItem, each, &node->items)
        if (each->id == item.id) {
            *each = *array_last(&node->items);
            node->items.count--;
            return;
        }
}

static void collect(const Quadtree *node, Aabb area, IntArray *found) {
    ARRAY_EACH (const QuadItem, item, &node->items)
        if (aabb_meets(item->box, area))
            array_push(found, item->id);
    // This is why it is fast: a quarter that the area misses is skipped, with all that is in it.
    for (int i = 0; node->children && i < 4; i++)
        if (aabb_meets(node->children[i].area, area))
            collect(&node->children[i], area, found);
}

void quadtree_query(const Quadtree *root, Aabb area, IntArray *found) {
    found->count = 0;
    collect(root, area, found);
    int_array_sort(found); // so that no result depends on the shape of the tree
}

void quadtree_free(Quadtree *node) {
    for (int i = 0; node->children && i < 4; i++)
        quadtree_free(&node->children[i]);
    free(node->children);
    node->children = NULL;
    array_free(&node->items);
}
