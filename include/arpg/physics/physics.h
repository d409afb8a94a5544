// A set of bodies, with the broad phase that keeps track of them.
//
// A body never moves in memory and its index is never given to another, so either may be kept.
#pragma once

#include "arpg/physics/body.h"
#include "arpg/physics/neighbours_fast.h"

#include <assert.h>

typedef enum ContactPhase { CONTACT_BEGIN, CONTACT_STAY, CONTACT_END } ContactPhase;

typedef struct ContactEvent {
    int other;
    ContactPhase phase;
} ContactEvent;

// Work done. The caller clears it.
typedef struct PhysicsCounts {
    int64_t detections; // each would test every body, were there no broad phase
    int64_t candidates;
    int64_t sat_tests;
    int64_t contacts;
} PhysicsCounts;

typedef struct Physics {
    Aabb bounds;
    double dt;  // seconds a step
    bool scans; // every body is a candidate, as if there were no broad phase
    ARRAY(Body) bodies;
    ARRAY(bool) is_enabled; // as the bodies say, but quick to look through
    int enabled_count;
    FastQuadtree tree; // holds the enabled bodies
    Neighbours neighbours;
    ARRAY(ContactEvent) events; // of the last detection
    PhysicsCounts counts;

    // Working memory.
    IntArray nearby; // anyone who may change the physics may borrow it for a query
    IntArray nested; // likewise, for a query inside a loop over `nearby`
    ARRAY(Contact) measured;
    Arena arena; // holds the bodies' contacts
} Physics;

void physics_init(Physics *physics, Aabb bounds, double dt, int max_bodies);
void physics_clone(Physics *physics, const Physics *from, int max_bodies);
void physics_free(Physics *physics);

// The body starts disabled.
Body *physics_add_body(Physics *physics, Obb box, BodyType type, Filter filter);
// It must be disabled, and no contact that names it may be used again.
void physics_remove_last_body(Physics *physics);
void physics_set_enabled(Physics *physics, Body *body, bool enabled);
// Keeps its centre within the bounds.
void physics_move(Physics *physics, Body *body, Vec position);
// Takes the box as it is, even outside the bounds.
void physics_set_box(Physics *physics, Body *body, Obb box);

static inline const Body *physics_body(const Physics *physics, int index) {
    assert(index >= 0 && index < physics->bodies.count);
    return &physics->bodies.items[index];
}

// query.c: questions about the enabled bodies that are in any of the `wanted` groups. Each answer
// is a list of indexes. The caller lends that list, so asking changes nothing. The broad phase
// alone: those whose bounding boxes meet `area`, by index.
void query_area(const Physics *physics, Aabb area, Groups wanted, IntArray *found);
// Those that overlap `box`, by index. Returns whether there are any.
bool query_box(const Physics *physics, const Obb *box, Groups wanted, IntArray *found);
// Those on the segment, nearest first and then by index. Returns the first, or NO_BODY.
int query_ray(const Physics *physics, Vec from, Vec to, Groups wanted, IntArray *hits);
