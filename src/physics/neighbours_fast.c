#include "arpg/physics/neighbours_fast.h"

// A range is its box grown by the first, and is given up once the box grown by the second no longer
// holds it. So a query grown by the third finds each item whose range meets the area.
static const Vec MARGIN = {0.3, 0.3};
static const Vec REACH = {0.61, 0.61};
static const Vec QUERY_REACH = {0.62, 0.62};
static const Aabb NO_RANGE = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

static inline NeighbourList *list_of(const Neighbours *neighbours, int item) {
    const int number = item < neighbours->list_of.count ? neighbours->list_of.items[item] : 0;
    return number ? &neighbours->lists.items[number - 1] : NULL;
}

static bool is_near(const Neighbours *neighbours, const FastQuadtree *tree, int item, Aabb range) {
    const NeighbourList *list = list_of(neighbours, item);
    const FastQuadItem *record = &tree->items.items[item];
    return record->node && aabb_meets(list ? list->range : record->box, range);
}

static void drop_those_gone(const Neighbours *neighbours, const FastQuadtree *tree,
                            NeighbourList *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (is_near(neighbours, tree, list->items[i], list->range))
            list->items[kept++] = list->items[i];
    list->count = kept;
}

static void add(const Neighbours *neighbours, const FastQuadtree *tree, NeighbourList *list,
                int item) {
    if (list->count == MAX_LISTED)
        drop_those_gone(neighbours, tree, list);
    if (list->count > MAX_LISTED)
        return;
    int at = 0;
    for (int i = 0; i < list->count; i++)
        at += list->items[i] < item;
    if ((at < list->count && list->items[at] == item) || ++list->count > MAX_LISTED)
        return;
    for (int i = list->count - 1; i > at; i--)
        list->items[i] = list->items[i - 1];
    list->items[at] = item;
}

static void meet_neighbours(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    NeighbourList *own = list_of(neighbours, item);
    const Aabb box = tree->items.items[item].box;
    const Aabb range = own ? aabb_grow(box, MARGIN) : box;
    if (own)
        own->range = range;
    int count = 0;
    fast_quadtree_query_except(tree, aabb_grow(range, QUERY_REACH), item, &neighbours->found);
    ARRAY_EACH (const int, other, &neighbours->found) {
        NeighbourList *list = list_of(neighbours, *other);
        if (!is_near(neighbours, tree, *other, range))
            continue;
        if (list)
            add(neighbours, tree, list, item);
        if (own && count < MAX_LISTED)
            own->items[count] = *other;
        count++;
    }
    if (own)
        own->count = count;
}

void neighbours_track(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    if (item < neighbours->list_of.count && neighbours->list_of.items[item])
        return;
    while (neighbours->list_of.count <= item)
        array_push(&neighbours->list_of, 0);
    array_push(&neighbours->lists, (NeighbourList){.range = NO_RANGE});
    neighbours->list_of.items[item] = neighbours->lists.count;
    meet_neighbours(neighbours, tree, item);
}

void neighbours_placed(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    const NeighbourList *own = list_of(neighbours, item);
    const Aabb box = tree->items.items[item].box;
    const bool stays =
        own && aabb_holds(own->range, box) && aabb_holds(aabb_grow(box, REACH), own->range);
    if (!stays && neighbours->lists.count)
        meet_neighbours(neighbours, tree, item);
}

void neighbours_removed(Neighbours *neighbours, int item) {
    NeighbourList *own = list_of(neighbours, item);
    if (own)
        own->range = NO_RANGE;
}

void neighbours_query(const Neighbours *neighbours, const FastQuadtree *tree, Aabb area, int item,
                      IntArray *found) {
    const NeighbourList *own = list_of(neighbours, item);
    if (!own || own->count > MAX_LISTED || !aabb_holds(own->range, area)) {
        fast_quadtree_query_except(tree, area, item, found);
        return;
    }
    array_reserve(found, MAX_LISTED);
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        const FastQuadItem *other = &tree->items.items[own->items[i]];
        found->items[count] = own->items[i];
        count += (other->node != NULL) & aabb_meets(other->box, area);
    }
    found->count = count;
}

void neighbours_free(Neighbours *neighbours) {
    array_free(&neighbours->list_of);
    array_free(&neighbours->lists);
    array_free(&neighbours->found);
}
