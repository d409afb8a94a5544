#include "arpg/physics/contacts.h"

#include "arpg/geom/sat_fast.h"

enum { MIN_CONTACTS_HELD = 8 };

void contacts_find_candidates(const Physics *physics, int mover, const Obb *box, IntArray *found) {
    if (!physics->scans) {
        neighbours_query(&physics->neighbours, &physics->tree, obb_bounds(box), mover, found);
        return;
    }
    found->count = 0;
    ARRAY_EACH (const Body, body, &physics->bodies)
        if (body->enabled && body->index != mover)
            array_push(found, body->index);
}

static void measure(Physics *physics, const Body *mover) {
    IntArray *candidates = &physics->nearby;
    contacts_find_candidates(physics, mover->index, &mover->box, candidates);
    array_reserve(&physics->measured, candidates->count);
    int contacts = 0;
    int tests = 0;
    ARRAY_EACH (const int, index, candidates) {
        const Body *other = physics_body(physics, *index);
        if (!filters_meet(mover->filter, other->filter))
            continue;
        Contact *contact = &physics->measured.items[contacts];
        contact->other = *index;
        contacts += sat_fast_overlap(&mover->box, &other->box, &contact->overlap);
        tests++;
    }
    physics->measured.count = contacts;
    physics->counts.detections++;
    physics->counts.candidates += candidates->count;
    physics->counts.sat_tests += tests;
    physics->counts.contacts += contacts;
}

// The old contacts and the new are both in order of index, so one merge compares them.
static void report_events(Physics *physics, const Body *mover) {
    const Contact *old = mover->contacts.items;
    const Contact *new = physics->measured.items;
    const int old_count = mover->contacts.count;
    const int new_count = physics->measured.count;
    array_reserve(&physics->events, new_count + old_count);
    ContactEvent *events = physics->events.items;
    int count = new_count;
    int next = 0;
    for (int i = 0; i < new_count; i++) {
        while (next < old_count && old[next].other < new[i].other)
            events[count++] = (ContactEvent){old[next++].other, CONTACT_END};
        const bool stays = next < old_count && old[next].other == new[i].other;
        events[i] = (ContactEvent){new[i].other, stays ? CONTACT_STAY : CONTACT_BEGIN};
        next += stays;
    }
    while (next < old_count)
        events[count++] = (ContactEvent){old[next++].other, CONTACT_END};
    physics->events.count = count;
}

void contacts_resize(Physics *physics, Body *body, int count) {
    if (count > body->contacts.capacity) {
        body->contacts.capacity = int_max(2 * count, MIN_CONTACTS_HELD);
        body->contacts.items =
            arena_new(&physics->arena, (size_t)body->contacts.capacity, sizeof(Contact));
    }
    body->contacts.count = count;
}

void contacts_detect(Physics *physics, Body *mover) {
    assert(mover->enabled);
    neighbours_track(&physics->neighbours, &physics->tree, mover->index);
    measure(physics, mover);
    report_events(physics, mover);
    contacts_resize(physics, mover, physics->measured.count);
    for (int i = 0; i < physics->measured.count; i++)
        mover->contacts.items[i] = physics->measured.items[i];
}

void contacts_prune(const Physics *physics, Body *body) {
    int kept = 0;
    ARRAY_EACH (const Contact, contact, &body->contacts)
        if (body->enabled && physics_body(physics, contact->other)->enabled)
            body->contacts.items[kept++] = *contact;
    body->contacts.count = kept;
}
