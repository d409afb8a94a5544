// A body: a box, how it collides, and what it overlaps.
#pragma once

#include "arpg/base/array.h"
#include "arpg/geom/sat.h"

#include <stdint.h>

enum { NO_BODY = -1 };

typedef enum BodyType {
    BODY_STATIC,  // a mover goes back from it by the whole depth
    BODY_DYNAMIC, // and from this by a part of the depth
    BODY_SENSOR,  // has contacts, but neither pushes nor is pushed
} BodyType;

// A set of collision groups, a bit for each. The game says what they mean.
typedef uint16_t Groups;
enum { ALL_GROUPS = UINT16_MAX };

// Two bodies can touch only if each is in a group of the other's mask.
typedef struct Filter {
    Groups groups;
    Groups mask;
} Filter;

static inline bool filters_meet(Filter a, Filter b) {
    return a.mask & b.groups && b.mask & a.groups;
}

typedef struct Contact {
    int other;
    Overlap overlap;
} Contact;

typedef struct Body {
    Obb box;
    Filter filter;
    BodyType type;
    int index;
    bool enabled; // a disabled body touches nothing, and no query finds it
    bool tiled;   // it has no seam with other tiled bodies that it abuts
    // From its last detection, in order of index. A body that never moves has none of its own.
    ARRAY(Contact) contacts;
} Body;
