// An entity: a body, with the kind that gives it meaning.
//
// It has the same index as its body. Indexes follow ids and are never used again, so sorting by
// index is sorting by id, and the index of a destroyed entity is harmless.
#pragma once

#include "arpg/game/facing.h"
#include "arpg/game/level.h"
#include "arpg/physics/motion.h"

// A bit for each player's number.
typedef int PlayerSet;

// What every entity that takes turns has.
typedef struct Actor {
    Motion motion;
    Facing facing;
    bool frozen; // it skips its turns
    int health;
    int wear;            // damage that has yet to add up to a point of health, against a party
    PlayerSet pushed_by; // the player who last hit it, and so earns what it runs into; or none
    Timers timers;
} Actor;

struct Entity {
    const Kind *kind;
    const EntitySpec *spec;
    Body *body;
    Actor *actor; // NULL for a wall
    void *state;  // its kind's own, or NULL
    int index;
    bool destroyed; // killed, cut, opened or taken, for good
    // The grid's revisions when a wall last came and went, so that an old search can be redone.
    int came, went;
};

static inline bool entity_is_present(const Entity *entity) {
    return entity->body->enabled;
}
static inline bool entity_is_in(const Entity *entity, Groups groups) {
    return entity->body->filter.groups & groups;
}
static inline Vec entity_position(const Entity *entity) {
    return entity->body->box.center;
}
static inline const Traits *entity_traits(const Entity *entity) {
    return entity->spec->traits;
}
static inline const Appearance *entity_appearance(const Entity *entity) {
    return &entity->spec->traits->appearance;
}
// What its size adds to its own reach, and to that of a blow at it.
static inline double entity_bulk(const Entity *entity) {
    return traits_bulk(entity_traits(entity));
}

// Its state if it is of that kind, else NULL.
static inline void *entity_state_if(const Entity *entity, const Kind *kind) {
    return entity->kind == kind ? entity->state : NULL;
}

static inline double entity_distance(const Entity *a, const Entity *b) {
    return vec_distance(entity_position(a), entity_position(b));
}

Aabb entity_sprite_box(const Entity *entity);
// Whether no high wall stands between their centres.
bool entity_sees(World *world, const Entity *entity, const Entity *other);

// The next of that kind in the owner's stock, after `last`; or the first, after the owner itself.
// NULL if there is no more.
Entity *entity_next_in_stock(World *world, const Entity *owner, const Kind *kind,
                             const Entity *last);
// The first of them that is not in use, or NULL.
Entity *entity_spare(World *world, const Entity *owner, const Kind *kind);
int entity_count_spares(World *world, const Entity *owner, const Kind *kind);

// These keep the broad phase and the navigation grid up to date.
void entity_move_to(World *world, Entity *entity, Vec position);
void entity_set_present(World *world, Entity *entity, bool present);

// Whether the navigation grid counts this wall. Unless the grid is stale, that is if it is present.
bool entity_is_on_grid(const World *world, const Entity *wall);
void entity_refresh_stale_walls(World *world);

void entity_set_timer(const World *world, Entity *entity, TimerKind kind, double seconds);
static inline bool entity_has_timer(const Entity *entity, TimerKind kind) {
    return timers_find(&entity->actor->timers, kind) != NULL;
}
// How long until it fires; 0 if it is not set.
double entity_timer_seconds(const World *world, const Entity *entity, TimerKind kind);
