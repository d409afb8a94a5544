#include "arpg/physics/physics.h"

#include "arpg/geom/sat_fast.h"

void query_area(const Physics *physics, Aabb area, Groups wanted, IntArray *found) {
    fast_quadtree_query_unsorted(&physics->tree, area, NO_BODY, found);
    int kept = 0;
    ARRAY_EACH (const int, index, found)
        if (wanted == ALL_GROUPS || physics_body(physics, *index)->filter.groups & wanted)
            found->items[kept++] = *index;
    found->count = kept;
    int_array_sort(found); // last, since a wide area is mostly walls that are not wanted
}

bool query_box(const Physics *physics, const Obb *box, Groups wanted, IntArray *found) {
    query_area(physics, obb_bounds(box), wanted, found);
    int kept = 0;
    ARRAY_EACH (const int, index, found)
        if (sat_fast_meets(box, &physics_body(physics, *index)->box))
            found->items[kept++] = *index;
    found->count = kept;
    return kept > 0;
}

// How far along the segment the body is met; infinity if it is not.
static double hit_fraction(const Physics *physics, int index, Vec from, Vec to) {
    double fraction = 0;
    return obb_raycast(&physics_body(physics, index)->box, from, to, &fraction) ? fraction
                                                                                : HUGE_VAL;
}

int query_ray(const Physics *physics, Vec from, Vec to, Groups wanted, IntArray *hits) {
    query_area(physics, aabb_union((Aabb){from, from}, (Aabb){to, to}), wanted, hits);
    int kept = 0;
    for (int i = 0; i < hits->count; i++) {
        const int index = hits->items[i];
        const double fraction = hit_fraction(physics, index, from, to);
        if (fraction > 1)
            continue;
        int at = kept++;
        for (; at > 0 && hit_fraction(physics, hits->items[at - 1], from, to) > fraction; at--)
            hits->items[at] = hits->items[at - 1];
        hits->items[at] = index;
    }
    hits->count = kept;
    return kept ? hits->items[0] : NO_BODY;
}
