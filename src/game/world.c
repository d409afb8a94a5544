#include "arpg/game/world.h"

#include "arpg/game/actors/soldier.h"

const char *const OUTCOME_NAMES[3] = {"playing", "won", "lost"};

enum { RESERVED_NEARBY = 256 };

static void find_statics(void *context, Aabb area, ObbArray *found) {
    World *world = context;
    fast_quadtree_query(&world->tree, area, &world->nearby);
    ARRAY_EACH (const int, index, &world->nearby)
        if (world_peek(world, *index)->kind == BODY_STATIC)
            array_push(found, world_peek(world, *index)->box);
}

static Body *add_body(World *world, const BodySpec *spec) {
    array_push(
        &world->bodies,
        (Body){.box = spec->box, .kind = spec->kind, .index = world->bodies.count, .spec = spec});
    Body *body = array_last(&world->bodies);
    if (spec->kind != BODY_STATIC) {
        body->actor = arena_new(&world->arena, 1, sizeof(Actor));
        body->actor->facing = FACING_DOWN;
        array_push(&world->turns[body_rules(body)->phase], body->index);
    }
    if (spec->traits->when.count)
        array_push(&world->conditional, body->index);
    world_set_present(world, body,
                      !spec->dormant && requirements_met(spec->traits->when, &world->flags));
    return body;
}

// Enough that, crowds aside, no tick has to allocate any.
static void reserve_working_memory(World *world) {
    array_reserve(&world->candidates, RESERVED_NEARBY);
    array_reserve(&world->nearby, RESERVED_NEARBY);
    array_reserve(&world->found, RESERVED_NEARBY);
    array_reserve(&world->grid.nearby, RESERVED_NEARBY);
}

World *world_new(const Level *level, int tick_rate, uint64_t seed) {
    World *world = memory_new(1, sizeof *world);
    world->level = level;
    world->tick_rate = tick_rate;
    world->steps_per_tick = (DEFAULT_TICK_RATE + tick_rate - 1) / tick_rate;
    world->dt = 1.0 / (tick_rate * world->steps_per_tick);
    world->random.state = seed;
    fast_quadtree_init(&world->tree, level->bounds);
    nav_grid_init(&world->grid, level->bounds, vec_scale(SOLDIER_RULES.collider, 0.5), find_statics,
                  world);
    reserve_working_memory(world);

    fast_quadtree_init(&world->scenery, level->bounds);
    for (int i = 0; i < level->scenery.count; i++)
        fast_quadtree_place(&world->scenery, i, obb_bounds(&level->scenery.items[i].box));

    ARRAY_EACH (const BodySpec, spec, &level->bodies) {
        Body *body = add_body(world, spec);
        body->came = 0; // before any search; it is what state_read gives those that it skips
        if (spec->kind == BODY_LINK)
            world->link = body->index;
        if (spec->kind == BODY_SWORD)
            world->sword = body->index;
    }
    ARRAY_EACH (Body, body, &world->bodies)
        if (body_rules(body)->start)
            body_rules(body)->start(world, body);
    journal_look_around(&world->journal, level->bounds, world_link_position(world));
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        array_free(&world->turns[phase]);
    array_free(&world->bodies);
    array_free(&world->conditional);
    array_free(&world->candidates);
    array_free(&world->nearby);
    array_free(&world->found);
    arena_free(&world->journal.arena);
    fast_quadtree_free(&world->tree);
    fast_quadtree_free(&world->scenery);
    nav_grid_free(&world->grid);
    bfs_fast_free(&world->pathfinder);
    arena_free(&world->arena);
    free(world);
}

int64_t world_steps(const World *world, double seconds) {
    return (int64_t)(seconds * (world->tick_rate * world->steps_per_tick) + 0.5);
}

void world_set_timer(World *world, Body *owner, TimerKind kind, double seconds) {
    timers_set(&owner->actor->timers, kind, world->step + world_steps(world, seconds));
}

void world_move_body(World *world, Body *body, Vec position) {
    const bool blocks_cells = body->present && body->kind == BODY_STATIC;
    if (blocks_cells)
        nav_grid_refresh(&world->grid, obb_bounds(&body->box));
    body->box.center = aabb_clamp(world->level->bounds, position);
    if (blocks_cells)
        nav_grid_refresh(&world->grid, obb_bounds(&body->box));
    if (body->present)
        fast_quadtree_place(&world->tree, body->index, obb_bounds(&body->box));
}

void world_set_present(World *world, Body *body, bool present) {
    if (body->present == present)
        return;
    body->present = present;
    world->present_count += present ? 1 : -1;
    world->bodies_removed |= !present;
    if (present)
        fast_quadtree_place(&world->tree, body->index, obb_bounds(&body->box));
    else
        fast_quadtree_remove(&world->tree, body->index);
    if (body->kind == BODY_STATIC) {
        nav_grid_refresh(&world->grid, obb_bounds(&body->box));
        *(present ? &body->came : &body->went) = world->grid.revision;
    }
}

void world_spend_body(World *world, Body *body) {
    body->spent = true;
    world_set_present(world, body, false);
    if (body->kind != BODY_PORTAL && body->spec->partner != NO_BODY) {
        Body *drop = world_body(world, body->spec->partner);
        world_move_body(world, drop, body_position(body));
        world_set_present(world, drop, true);
    }
    world_apply_effect(world, &body_traits(body)->effect);
}

static void forget_absent(const World *world, Body *body) {
    Actor *actor = body->actor;
    int kept = 0;
    ARRAY_EACH (const Contact, contact, &actor->contacts)
        if (body->present && world_peek(world, contact->other)->present)
            actor->contacts.items[kept++] = *contact;
    actor->contacts.count = kept;
    if (!body->present) {
        actor->timers.count = 0;
        actor->disarmed = false; // the `end` that it was waiting for will not come
    }
}

void world_sweep(World *world) {
    if (!world->bodies_removed)
        return;
    world->bodies_removed = false;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, index, &world->turns[phase])
            forget_absent(world, world_body(world, *index));
}

void world_apply_effect(World *world, const Effect *effect) {
    Body *link = world_body(world, world->link);
    flags_apply(&world->flags, effect);
    world->flags_changed |= effect->give.count || effect->take.count;
    if (effect->say)
        journal_say(&world->journal, world->step, effect->say);
    if (world->hearts)
        world->hearts = int_min(world->hearts + effect->hearts, MAX_HEALTH);
    if (world->outcome != OUTCOME_LOST)
        link->actor->health =
            int_min(link->actor->health + effect->heal + effect->hearts, world->hearts);
    if (effect->checkpoint)
        world->checkpoint = body_position(link);
    if (effect->win)
        world->outcome = OUTCOME_WON;
}

void world_follow_flags(World *world) {
    if (!world->flags_changed)
        return;
    world->flags_changed = false;
    ARRAY_EACH (const int, index, &world->conditional) {
        Body *body = world_body(world, *index);
        if (body->kind == BODY_PORTAL && body->actor->timers.count)
            continue; // were it to go now, Link would never thaw
        const bool gone = body->spent && body->kind != BODY_SWITCH;
        world_set_present(world, body,
                          !gone && requirements_met(body_traits(body)->when, &world->flags));
    }
}

int world_add_block(World *world, Obb box) {
    static const Traits BLOCK = {NO_FLAGS, .look = LOOK_BLOCK};
    if (world->bodies.count - world->level->bodies.count >= MAX_ADDED_BLOCKS)
        return NO_BODY;
    BodySpec *spec = arena_new(&world->arena, 1, sizeof *spec);
    *spec = (BodySpec){.kind = BODY_STATIC,
                       .id = array_last(&world->bodies)->spec->id + 1,
                       .partner = NO_BODY,
                       .box = box,
                       .name = "",
                       .traits = &BLOCK};
    return add_body(world, spec)->index;
}
