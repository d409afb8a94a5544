#include "arpg/physics/neighbours_fast.h"

#include <string.h>

enum { MIN_LISTED = 16, CROWD_LISTED = 12 };

// In units. A range reaches this far beyond its box, on the sides where it left the last one and
// on the others.
static const double LEAD = 0.6;
static const double MARGIN = 0.2;
// It is given up when the next step might leave it, or when the box grown by REACH no longer holds
// it. So a query grown by a little more finds each item whose range meets the area.
static const double STEP = 0.05;
static const double REACH = 0.8;
static const Vec QUERY_REACH = {0.81, 0.81};

static inline NeighbourList *list_of(const Neighbours *neighbours, int item) {
    const int number = item < neighbours->list_of.count ? neighbours->list_of.items[item] : 0;
    return number ? &neighbours->lists.items[number - 1] : NULL;
}

static inline bool is_near(const Neighbours *neighbours, const FastQuadtree *tree, int item,
                           const Aabb *range) {
    const NeighbourList *list = list_of(neighbours, item);
    return aabb_fast_meets(list ? &list->range : &tree->items.items[item].box,
                           vec_lanes(range->min), vec_lanes(range->max));
}

// Keeps those of the items that are near the range, and returns how many.
static int keep_near(const Neighbours *neighbours, const FastQuadtree *tree, int *items, int count,
                     Aabb range) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        items[kept] = items[i];
        kept += is_near(neighbours, tree, items[i], &range);
    }
    return kept;
}

static void make_room(Neighbours *neighbours, NeighbourList *list, int count) {
    if (list->capacity >= int_min(count, MAX_LISTED))
        return;
    const int capacity = count <= MIN_LISTED ? MIN_LISTED : MAX_LISTED;
    int *items = arena_new(&neighbours->arena, (size_t)capacity, sizeof *items);
    if (list->items)
        memcpy(items, list->items, (size_t)list->capacity * sizeof *items);
    list->items = items;
    list->capacity = capacity;
}

static void add(Neighbours *neighbours, const FastQuadtree *tree, NeighbourList *list, int item) {
    if (list->count > MAX_LISTED)
        return;
    if (list->count == list->capacity)
        list->count = keep_near(neighbours, tree, list->items, list->count, list->range);
    int at = 0;
    for (int i = 0; i < list->count; i++)
        at += list->items[i] < item;
    if ((at < list->count && list->items[at] == item) || ++list->count > MAX_LISTED)
        return;
    make_room(neighbours, list, list->count);
    for (int i = list->count - 1; i > at; i--)
        list->items[i] = list->items[i - 1];
    list->items[at] = item;
}

// In a crowd it goes slowly, and a wide range would make its list long.
static Aabb next_range(const NeighbourList *list, Aabb box) {
    const Aabb old = list->range;
    const double lead = list->count > CROWD_LISTED ? LEAD / 2 : LEAD;
    const double margin = list->count > CROWD_LISTED ? MARGIN * 0.75 : MARGIN;
    const Aabb next = aabb_grow(box, (Vec){STEP, STEP});
    const bool walked = aabb_meets(old, box);
    return (Aabb){{box.min.x - (walked && next.min.x < old.min.x ? lead : margin),
                   box.min.y - (walked && next.min.y < old.min.y ? lead : margin)},
                  {box.max.x + (walked && next.max.x > old.max.x ? lead : margin),
                   box.max.y + (walked && next.max.y > old.max.y ? lead : margin)}};
}

static void meet_neighbours(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    NeighbourList *own = list_of(neighbours, item);
    const Aabb box = tree->items.items[item].box;
    const Aabb old = own ? own->range : NO_AABB;
    const Aabb range = own ? next_range(own, box) : box;
    if (own)
        own->range = range;
    IntArray *found = &neighbours->found;
    fast_quadtree_gather(tree, aabb_grow(range, QUERY_REACH), item, found);
    found->count = keep_near(neighbours, tree, found->items, found->count, range);
    ARRAY_EACH (const int, other, found) {
        NeighbourList *list = list_of(neighbours, *other);
        // One that met the old range has it listed already.
        if (list && !aabb_fast_meets(&list->range, vec_lanes(old.min), vec_lanes(old.max)))
            add(neighbours, tree, list, item);
    }
    if (!own)
        return;
    own->count = found->count;
    if (own->count > MAX_LISTED || !own->count)
        return;
    make_room(neighbours, own, own->count);
    int_array_sort(found);
    memcpy(own->items, found->items, (size_t)own->count * sizeof *own->items);
}

void neighbours_add_mover(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    while (neighbours->list_of.count <= item)
        array_push(&neighbours->list_of, 0);
    array_push(&neighbours->lists, (NeighbourList){.range = NO_AABB});
    make_room(neighbours, array_last(&neighbours->lists), MIN_LISTED);
    neighbours->list_of.items[item] = neighbours->lists.count;
    meet_neighbours(neighbours, tree, item);
}

void neighbours_placed(Neighbours *neighbours, const FastQuadtree *tree, int item) {
    const NeighbourList *own = list_of(neighbours, item);
    const VecLanes min = vec_lanes(tree->items.items[item].box.min);
    const VecLanes max = vec_lanes(tree->items.items[item].box.max);
    const bool stays = own && aabb_fast_holds(&own->range, min - STEP, max + STEP) &
                                  aabb_fast_is_within(&own->range, min - REACH, max + REACH);
    if (!stays && neighbours->lists.count)
        meet_neighbours(neighbours, tree, item);
}

void neighbours_removed(Neighbours *neighbours, int item) {
    NeighbourList *own = list_of(neighbours, item);
    if (own)
        own->range = NO_AABB;
}

void neighbours_query_lanes(const Neighbours *neighbours, const FastQuadtree *tree, VecLanes min,
                            VecLanes max, int item, IntArray *found) {
    const NeighbourList *own = list_of(neighbours, item);
    if (!own || own->count > MAX_LISTED || !aabb_fast_holds(&own->range, min, max)) {
        fast_quadtree_query_except(tree, aabb_of_lanes(min, max), item, found);
        return;
    }
    if (own < array_last(&neighbours->lists))
        __builtin_prefetch(own[1].items); // movers ask in turn, and a crowd's lists leave the cache
    uint64_t hits = 0;
    for (int i = own->count - 1; i >= 0; i--)
        hits = 2 * hits + aabb_fast_meets(&tree->items.items[own->items[i]].box, min, max);
    array_reserve(found, MAX_LISTED);
    int count = 0;
    for (; hits; hits &= hits - 1)
        found->items[count++] = own->items[__builtin_ctzll(hits)];
    found->count = count;
}

void neighbours_free(Neighbours *neighbours) {
    array_free(&neighbours->list_of);
    array_free(&neighbours->lists);
    array_free(&neighbours->found);
    arena_free(&neighbours->arena);
}
