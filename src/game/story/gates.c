#include "arpg/game/story/story.h"

#include "arpg/physics/clearance.h"
#include "arpg/physics/physics.h"

static const double NEIGHBOUR_UNITS = 2;
static const double DASH_STEP_UNITS = 0.16;
static const double QUICKENING_UNITS = 0.02;

// How far it may move before it is pushed. Without the dash, no more is allowed for than need be,
// since a gate that waits changes the hashes.
static double next_step_units(const World *world, const Entity *entity) {
    const Motion *motion = &entity->actor->motion;
    const double speed =
        real_max(vec_length(motion->velocity), vec_length(motion->forced_velocity));
    return world->rules.has_dash ? DASH_STEP_UNITS : speed * world->physics.dt + QUICKENING_UNITS;
}

static bool crushes(World *world, const Entity *gate, const Entity *entity) {
    return entity->body->type == BODY_DYNAMIC &&
           !clearance_has_way_out(&world->physics, entity->body, gate->body,
                                  next_step_units(world, entity), &world->physics.nested);
}

static bool is_beside(const Entity *gate, const Entity *entity) {
    return aabb_meets(
        obb_bounds(&gate->body->box),
        aabb_around(entity_position(entity), (Vec){NEIGHBOUR_UNITS, NEIGHBOUR_UNITS}));
}

static void hold_back_beside(World *world, const Entity *entity) {
    ARRAY_EACH (const int, index, &world->shutting)
        if (is_beside(world_peek(world, *index), entity))
            physics_set_enabled(&world->physics, world_entity(world, *index)->body, false);
    world->flags_changed = true; // so that they try again in the next step
}

void gates_shut(World *world) {
    Physics *physics = &world->physics;
    // They are tried all together, since two may leave no room where each alone does.
    ARRAY_EACH (const int, index, &world->shutting)
        physics_set_enabled(physics, world_entity(world, *index)->body, true);
    ARRAY_EACH (const int, index, &world->shutting) {
        const Entity *gate = world_peek(world, *index);
        query_box(physics, &gate->body->box, ALL_GROUPS, &physics->nearby);
        ARRAY_EACH (const int, inside, &physics->nearby)
            if (entity_is_present(gate) && crushes(world, gate, world_peek(world, *inside)))
                hold_back_beside(world, world_peek(world, *inside));
    }
    ARRAY_EACH (const int, index, &world->shutting) {
        Entity *gate = world_entity(world, *index);
        const bool has_room = entity_is_present(gate);
        physics_set_enabled(physics, gate->body, false);
        entity_set_present(world, gate, has_room);
    }
    world->shutting.count = 0;
}

static bool is_shut_gate(const Entity *entity) {
    return entity->body->type == BODY_STATIC && entity_is_present(entity);
}

void gates_make_room(World *world, const Entity *actor) {
    if (!world->rules.gates_wait_for_room)
        return;
    bool is_crushed = false;
    ARRAY_EACH (const int, index, &world->conditional)
        is_crushed |= is_shut_gate(world_peek(world, *index)) &&
                      crushes(world, world_peek(world, *index), actor);
    ARRAY_EACH (const int, index, &world->conditional) {
        Entity *gate = world_entity(world, *index);
        if (is_crushed && is_shut_gate(gate) && is_beside(gate, actor))
            entity_set_present(world, gate, false);
    }
    world->flags_changed |= is_crushed;
}
