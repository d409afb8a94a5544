#include "arpg/physics/contacts.h"

#include "arpg/physics/seam.h"

static const double DYNAMIC_PUSH_PER_SECOND = 10;
enum { MIN_CONTACTS_HELD = 8 };

static bool can_touch(const Body *a, const Body *b) {
    return (!body_rules(a)->touches || body_rules(a)->touches(b)) &&
           (!body_rules(b)->touches || body_rules(b)->touches(a));
}

static void measure(World *world, const Body *mover) {
    fast_quadtree_query_except(&world->tree, obb_bounds(&mover->box), mover->index,
                               &world->candidates);
    array_reserve(&world->found, world->candidates.count);
    int contacts = 0;
    int tests = 0;
    ARRAY_EACH (const int, index, &world->candidates) {
        const Body *other = world_peek(world, *index);
        if (!can_touch(mover, other))
            continue;
        Contact *contact = &world->found.items[contacts];
        contact->other = *index;
        contacts += sat_overlap(&mover->box, &other->box, &contact->overlap);
        tests++;
    }
    world->found.count = contacts;
    world->counts.detections++;
    world->counts.candidates += world->candidates.count;
    world->counts.sat_tests += tests;
    world->counts.contacts += contacts;
}

static void notify_begins(World *world, Body *mover) {
    ARRAY_EACH (const Contact, contact, &world->found) {
        Body *other = world_body(world, contact->other);
        if (mover->present && other->present && body_rules(mover)->begin)
            body_rules(mover)->begin(world, mover, other, contact->overlap.axis);
        if (mover->present && other->present && body_rules(other)->begin)
            body_rules(other)->begin(world, other, mover, vec_scale(contact->overlap.axis, -1));
    }
}

// Both lists are in order of index, so one pass finds the old contacts that are gone.
static void notify_ends(World *world, Body *mover) {
    int next = 0;
    ARRAY_EACH (const Contact, old, &mover->actor->contacts) {
        Body *other = world_body(world, old->other);
        if (!body_rules(mover)->end && !body_rules(other)->end)
            continue;
        while (next < world->found.count && world->found.items[next].other < old->other)
            next++;
        const bool lasts =
            next < world->found.count && world->found.items[next].other == old->other;
        if (lasts || !mover->present || !other->present)
            continue;
        if (body_rules(mover)->end)
            body_rules(mover)->end(world, mover, other);
        if (body_rules(other)->end)
            body_rules(other)->end(world, other, mover);
    }
}

void collision_reset_contacts(World *world, Actor *actor, int count) {
    if (count > actor->contacts.capacity) {
        actor->contacts.capacity = int_max(2 * count, MIN_CONTACTS_HELD);
        actor->contacts.items =
            arena_new(&world->arena, (size_t)actor->contacts.capacity, sizeof(Contact));
    }
    actor->contacts.count = count;
}

void collision_detect(World *world, Body *mover) {
    __builtin_prefetch(mover->actor->contacts.items); // a crowd's do not stay in the cache
    measure(world, mover);
    notify_begins(world, mover);
    notify_ends(world, mover);
    collision_reset_contacts(world, mover->actor, world->found.count);
    for (int i = 0; i < world->found.count; i++)
        mover->actor->contacts.items[i] = world->found.items[i];
}

static inline Vec push_of(const World *world, const Body *mover, const Contact *contact) {
    const Body *other = world_peek(world, contact->other);
    const Solidity solidity = body_solidity(other);
    if (!other->present || solidity == SOLID_NONE || body_rules(mover)->solidity == SOLID_NONE)
        return (Vec){0, 0};
    if (solidity == SOLID_DYNAMIC)
        return vec_scale(contact->overlap.axis,
                         -contact->overlap.depth * DYNAMIC_PUSH_PER_SECOND * world->dt);
    if (body_traits(other)->tiled && seam_hides(world, mover, contact))
        return (Vec){0, 0};
    return vec_scale(contact->overlap.axis, -contact->overlap.depth);
}

Vec collision_push(const World *world, const Body *mover, const Contact *contact) {
    return push_of(world, mover, contact);
}

Vec collision_response(const World *world, const Body *mover) {
    Vec position = body_position(mover);
    Vec crowd = {0, 0};
    ARRAY_EACH (const Contact, contact, &mover->actor->contacts) {
        const Vec push = push_of(world, mover, contact);
        if (body_solidity(world_peek(world, contact->other)) == SOLID_DYNAMIC)
            crowd = vec_add(crowd, push);
        else
            position = vec_add(position, push);
    }
    // Uncut, the pushes of a crowd could put a body through a wall.
    const double longest = DYNAMIC_PUSH_PER_SECOND * world->dt;
    if (vec_dot(crowd, crowd) > longest * longest)
        crowd = vec_scale(crowd, longest / vec_length(crowd));
    return vec_add(position, crowd);
}
