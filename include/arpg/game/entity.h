// Bodies, and the table of what each kind is and does.
//
// A body is named by its index in the world. Indexes follow ids and are never used again, so
// sorting by index is sorting by id, and the index of a dead body is harmless.
#pragma once

#include "arpg/game/level.h"
#include "arpg/game/timers.h"
#include "arpg/geom/sat.h"

typedef struct World World;
typedef struct Soldier Soldier;

typedef enum Facing { FACING_LEFT, FACING_RIGHT, FACING_UP, FACING_DOWN } Facing;
extern const char *const FACING_NAMES[4];

typedef struct Contact {
    int other;
    Overlap overlap;
} Contact;

// What every body but a static has: it takes a turn in each step.
typedef struct Actor {
    Vec velocity;
    int dx, dy;
    Facing facing;
    double speed_limit;
    Vec shove; // while not zero, it replaces walking: a knock-back, a lunge, a bolt's flight
    bool frozen;
    bool disarmed; // a trigger that waits for its contact to end
    int health;
    ARRAY(Contact) contacts; // from its last detection, by index; the items are the world arena's
    Soldier *soldier;        // NULL for other kinds
    Timers timers;
} Actor;

typedef struct Body {
    Obb box;
    BodyKind kind;
    int index;
    bool present; // in the world now
    bool spent;   // killed, cut, opened, taken or pressed, for good
    // The grid's revisions when a static last came and went, so that an old search can be redone.
    int came, went;
    const BodySpec *spec;
    Actor *actor;
} Body;

typedef enum Solidity {
    SOLID_STATIC,  // movers go back by the whole depth
    SOLID_DYNAMIC, // and by a part of it
    SOLID_NONE,
} Solidity;

// A step runs each phase's bodies in turn.
typedef enum Phase { PHASE_ACTORS, PHASE_TRIGGERS, PHASE_SWORD, PHASE_COUNT } Phase;

// Any of the functions may be NULL.
typedef struct BodyRules {
    const char *name;
    Solidity solidity;
    Phase phase;
    Vec sprite; // sizes, where the kind fixes them
    Vec collider;
    Traits defaults;
    void (*start)(World *world, Body *self);
    void (*update)(World *world, Body *self);
    void (*timer)(World *world, Body *self, TimerKind kind);
    bool (*touches)(const Body *other); // NULL: everything
    void (*begin)(World *world, Body *self, Body *other, Vec axis);
    void (*end)(World *world, Body *self, Body *other);
} BodyRules;

extern const BodyRules STATIC_RULES, LINK_RULES, SOLDIER_RULES, NPC_RULES, PORTAL_RULES, ITEM_RULES,
    SWITCH_RULES, BOLT_RULES, SWORD_RULES;
extern const BodyRules *const BODY_RULES[BODY_KIND_COUNT];

// The start of every kind's default traits.
#define NO_FLAGS .drops = NO_FLAG, .key = NO_FLAG, .item = NO_FLAG

static inline const BodyRules *body_rules(const Body *body) {
    return BODY_RULES[body->kind];
}
static inline const Traits *body_traits(const Body *body) {
    return body->spec->traits;
}
static inline Vec body_position(const Body *body) {
    return body->box.center;
}

static inline Solidity body_solidity(const Body *body) {
    return body->kind == BODY_NPC && body_traits(body)->fixed ? SOLID_STATIC
                                                              : body_rules(body)->solidity;
}

Aabb body_sprite_box(const Body *body);
Vec facing_vector(Facing facing);
// The way a body faces after being given these directions.
Facing facing_after(Facing facing, int dx, int dy);
