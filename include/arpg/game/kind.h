// A kind of entity: one constant table of what it is and does. Each kind's file defines its own.
#pragma once

#include "arpg/game/rules.h"
#include "arpg/game/state.h"
#include "arpg/game/story/items.h"
#include "arpg/game/timers.h"
#include "arpg/game/traits.h"
#include "arpg/physics/physics.h"

typedef struct Entity Entity;
typedef struct Hit Hit;
typedef struct Level Level;
typedef struct Player Player;

// The game's collision groups.
enum {
    GROUP_WALL = 1 << 0,     // blocks the soldiers' grid
    GROUP_OPAQUE = 1 << 1,   // a wall that stops sight and bolts
    GROUP_CUTTABLE = 1 << 2, // a wall that a hit destroys
    GROUP_PLAYER = 1 << 3,
    GROUP_ENEMY = 1 << 4,
    GROUP_NPC = 1 << 5,
    GROUP_TRIGGER = 1 << 6,
    GROUP_BLADE = 1 << 7,
    GROUP_PROJECTILE = 1 << 8,
    GROUP_CRACKED = 1 << 9, // a wall that a blast destroys
    GROUP_BOMB = 1 << 10,
    GROUP_FIXED_NPC = 1 << 11,
    GROUP_CRATE = 1 << 12,
    GROUP_DEEP = 1 << 13, // a low wall that whatever is knocked into it falls into
    GROUP_ROTOR = 1 << 14,
    GROUP_FLAMMABLE = 1 << 15, // a wall that fire destroys
    GROUP_BREAKABLE = GROUP_CUTTABLE | GROUP_CRACKED,
};

// A step gives each phase's entities their turns in order. Walls take none.
typedef enum Phase {
    PHASE_ACTORS,
    PHASE_TRIGGERS,
    PHASE_WEAPONS,
    PHASE_COUNT,
    PHASE_NONE = PHASE_COUNT
} Phase;

// What an entity brings into the world in play. They wait, absent, right after it.
typedef struct Stock {
    int bolts, bombs, minions;
    const Traits *minion; // a soldier's
    TraitsList parts;     // of rotors
} Stock;

typedef struct Kind {
    const char *name;
    Phase phase;
    BodyType body_type;
    bool is_soldier; // its state is a Soldier
    Filter filter;
    Vec sprite; // sizes, where the kind fixes them
    Vec collider;
    Vec slim_collider; // where the rules say so, if that differs

    const Traits *defaults;
    size_t traits_size;
    const Field *fields; // its keys, besides those of its appearance; NULL if no level can place it
    size_t state_size;   // of what each entity keeps of its own; it starts as zeros

    // Any of the functions may be NULL.

    // Fills in the defaults that depend on other keys.
    void (*finish_traits)(Traits *traits, const Level *level);
    Stock (*stock)(const Traits *traits, const Level *level);
    // Once every entity of a new world exists.
    void (*start)(World *world, Entity *self);
    // Its turn in a step, after its timers.
    void (*update)(World *world, Entity *self);
    void (*on_timer)(World *world, Entity *self, TimerKind timer);
    // Whichever of the two moved. Both are present.
    void (*on_contact)(World *world, Entity *self, Entity *other, ContactPhase phase);
    void (*on_hit)(World *world, Entity *self, const Hit *hit);
    // It has heard a noise there.
    void (*on_noise)(World *world, Entity *self, Vec at);
    // A missile or a bomb that it owns has done this.
    void (*on_weapon_event)(World *world, Entity *self, FightEvent event, Vec at);
    // Whether it would stop a blow from there unhurt.
    bool (*parries)(const World *world, const Entity *self, Vec from);
    // It is absent, and its owner calls it to that place.
    void (*on_summon)(World *world, Entity *self, Vec at);
    // A trigger gets this instead of a contact when a player is put down on it.
    void (*on_landing)(Entity *self, const Player *player);
    // The players are going back to the checkpoint. It is not called for the destroyed.
    void (*on_retry)(World *world, Entity *self);
    // It is absent at the end of a step, so its contacts will get no end.
    void (*on_absent)(Entity *self);
    // While this is true it stays, though its `when` has failed.
    bool (*is_busy)(const Entity *self);
    // Its state is a plain copy from another world. It must replace every pointer into that one.
    void (*on_clone)(World *world, Entity *self);
    // Writes or reads its own state by name, for saves, rewinding and the hash (see state.h).
    void (*transfer)(NamedFields fields, World *world, Entity *self);
    // Likewise, for what only the view reads. The hash leaves this out.
    void (*transfer_notes)(NamedFields fields, World *world, Entity *self);
} Kind;

static inline Vec kind_collider(const Kind *kind, Rules rules) {
    return rules.has_slim_colliders && kind->slim_collider.x > 0 ? kind->slim_collider
                                                                 : kind->collider;
}
