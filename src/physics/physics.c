#include "arpg/physics/physics.h"

enum { RESERVED_NEARBY = 256 }; // enough that, crowds aside, no step allocates

void physics_init(Physics *physics, Aabb bounds, double dt, int max_bodies) {
    *physics = (Physics){.bounds = bounds, .dt = dt};
    fast_quadtree_init(&physics->tree, bounds);
    array_reserve(&physics->bodies, max_bodies);
    array_reserve(&physics->events, RESERVED_NEARBY);
    array_reserve(&physics->nearby, RESERVED_NEARBY);
    array_reserve(&physics->neighbours.found, RESERVED_NEARBY);
    array_reserve(&physics->measured, RESERVED_NEARBY);
}

// The lists of neighbours are left to be made again, as each body moves.
void physics_clone(Physics *physics, const Physics *from, int max_bodies) {
    *physics = (Physics){.bounds = from->bounds,
                         .dt = from->dt,
                         .scans = from->scans,
                         .enabled_count = from->enabled_count};
    fast_quadtree_clone(&physics->tree, &from->tree);
    array_reserve(&physics->bodies, max_bodies);
    array_copy(&physics->bodies, &from->bodies);
    array_copy(&physics->is_enabled, &from->is_enabled);
    ARRAY_EACH (Body, body, &physics->bodies) {
        body->contacts.capacity = body->contacts.count;
        body->contacts.items = arena_copy(&physics->arena, body->contacts.items,
                                          (size_t)body->contacts.count * sizeof(Contact));
    }
}

void physics_free(Physics *physics) {
    fast_quadtree_free(&physics->tree);
    neighbours_free(&physics->neighbours);
    array_free(&physics->bodies);
    array_free(&physics->is_enabled);
    array_free(&physics->events);
    array_free(&physics->nearby);
    array_free(&physics->nested);
    array_free(&physics->measured);
    arena_free(&physics->arena);
}

Body *physics_add_body(Physics *physics, Obb box, BodyType type, Filter filter) {
    assert(physics->bodies.count < physics->bodies.capacity); // growing would move them all
    array_push(&physics->bodies,
               (Body){.box = box, .filter = filter, .type = type, .index = physics->bodies.count});
    array_push(&physics->is_enabled, false);
    return array_last(&physics->bodies);
}

void physics_remove_last_body(Physics *physics) {
    assert(!array_last(&physics->bodies)->enabled);
    physics->bodies.count--;
    physics->is_enabled.count--;
}

static void update_broad_phase(Physics *physics, const Body *body) {
    const Aabb box = obb_bounds(&body->box);
    if (!body->enabled || fast_quadtree_has(&physics->tree, body->index, box))
        return;
    fast_quadtree_place(&physics->tree, body->index, box);
    neighbours_placed(&physics->neighbours, &physics->tree, body->index);
}

void physics_set_enabled(Physics *physics, Body *body, bool enabled) {
    physics->enabled_count += enabled - body->enabled;
    physics->is_enabled.items[body->index] = body->enabled = enabled;
    update_broad_phase(physics, body);
    if (enabled)
        return;
    fast_quadtree_remove(&physics->tree, body->index);
    neighbours_removed(&physics->neighbours, body->index);
}

void physics_move(Physics *physics, Body *body, Vec position) {
    body->box.center = aabb_clamp(physics->bounds, position);
    update_broad_phase(physics, body);
}

void physics_set_box(Physics *physics, Body *body, Obb box) {
    body->box = box;
    update_broad_phase(physics, body);
}
