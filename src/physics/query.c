#include "arpg/physics/query.h"

void query_box(const World *world, const Obb *box, IntArray *found) {
    fast_quadtree_query(&world->tree, obb_bounds(box), found);
    int kept = 0;
    ARRAY_EACH (const int, index, found)
        if (sat_meets(box, &world_peek(world, *index)->box))
            found->items[kept++] = *index;
    found->count = kept;
}

bool query_is_empty(const World *world, const Obb *box, IntArray *scratch) {
    query_box(world, box, scratch);
    ARRAY_EACH (const int, index, scratch)
        if (body_is_static(world_peek(world, *index)))
            return false;
    return true;
}

// How far along the segment the body is met; infinity if it is not.
static double hit_fraction(const World *world, int index, Vec from, Vec to) {
    double fraction = 0;
    return obb_raycast(&world_peek(world, index)->box, from, to, &fraction) ? fraction : HUGE_VAL;
}

int query_ray(const World *world, Vec from, Vec to, BodyFilter *wanted, IntArray *hits) {
    fast_quadtree_query(&world->tree, aabb_union((Aabb){from, from}, (Aabb){to, to}), hits);
    int kept = 0;
    for (int i = 0; i < hits->count; i++) {
        const int index = hits->items[i];
        if (wanted && !wanted(world_peek(world, index)))
            continue;
        const double fraction = hit_fraction(world, index, from, to);
        if (fraction > 1)
            continue;
        int at = kept++;
        for (; at > 0 && hit_fraction(world, hits->items[at - 1], from, to) > fraction; at--)
            hits->items[at] = hits->items[at - 1];
        hits->items[at] = index;
    }
    hits->count = kept;
    return kept ? hits->items[0] : NO_BODY;
}

bool body_is_static(const Body *body) {
    return body->kind == BODY_STATIC;
}

bool body_blocks_sight(const Body *body) {
    return body->kind == BODY_STATIC && !body_traits(body)->low;
}
