// Each transfer function both writes and reads (see codec.h). Writing works on copies, so that the
// world stays const; reading checks every value, since a save can hold anything.
#include "arpg/game/state.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/physics/contacts.h"

static const double MAX_SPEED = 1000;
static const int64_t MAX_STEP = MAX_TICK * 8;

static Vec transfer_vec(Codec *codec, Vec v, double limit) {
    const double x = codec_real(codec, v.x, limit);
    return (Vec){x, codec_real(codec, v.y, limit)};
}

static Vec transfer_point(Codec *codec, Vec point) {
    return transfer_vec(codec, point, 2 * MAX_COORDINATE);
}

static Vec transfer_direction(Codec *codec, Vec direction) {
    return transfer_vec(codec, direction, 1.001);
}

static void transfer_globals(Codec *codec, World *world) {
    world->tick = codec_long(codec, world->tick, 0, MAX_TICK);
    world->step = world->tick * world->steps_per_tick;
    world->random.state = codec_bits(codec, world->random.state);
    world->outcome = (Outcome)codec_int(codec, (int)world->outcome, OUTCOME_PLAYING, OUTCOME_LOST);
    world->checkpoint = transfer_point(codec, world->checkpoint);
    world->hearts = codec_int(codec, world->hearts, 0, MAX_HEALTH);
    world->swing = codec_long(codec, world->swing, 0, world->step);
    for (int flag = 0; flag < world->level->flags.count; flag++)
        world->flags.counts[flag] =
            (int16_t)codec_int(codec, world->flags.counts[flag], 0, MAX_FLAG_COUNT);
}

static void transfer_actor(Codec *codec, Actor *actor) {
    actor->velocity = transfer_vec(codec, actor->velocity, MAX_SPEED);
    actor->shove = transfer_vec(codec, actor->shove, MAX_SPEED);
    actor->speed_limit = codec_real(codec, actor->speed_limit, MAX_SPEED);
    actor->dx = codec_int(codec, actor->dx, -1, 1);
    actor->dy = codec_int(codec, actor->dy, -1, 1);
    actor->facing = (Facing)codec_int(codec, (int)actor->facing, FACING_LEFT, FACING_DOWN);
    actor->frozen = codec_bool(codec, actor->frozen);
    actor->disarmed = codec_bool(codec, actor->disarmed);
    actor->health = codec_int(codec, actor->health, 0, MAX_HEALTH);

    const Timers before = actor->timers;
    const int count = codec_int(codec, before.count, 0, TIMER_KIND_COUNT);
    actor->timers.count = 0;
    for (int i = 0; i < count; i++) {
        const TimerKind kind =
            (TimerKind)codec_int(codec, (int)before.pending[i].kind, 0, TIMER_KIND_COUNT - 1);
        timers_set(&actor->timers, kind, codec_long(codec, before.pending[i].due, 0, MAX_STEP));
    }
}

static Contact transfer_contact(Codec *codec, Contact contact, int bodies) {
    contact.other = codec_int(codec, contact.other, 0, bodies - 1);
    contact.overlap.axis = transfer_direction(codec, contact.overlap.axis);
    contact.overlap.depth = codec_real(codec, contact.overlap.depth, 2 * MAX_WORLD_UNITS);
    return contact;
}

static void transfer_soldier(Codec *codec, Soldier *soldier, const Traits *traits) {
    soldier->state =
        (SoldierState)codec_int(codec, (int)soldier->state, SOLDIER_PATROL, SOLDIER_SLEEP);
    soldier->target = transfer_point(codec, soldier->target);
    soldier->corner = codec_int(codec, soldier->corner, 0, 3);
    soldier->asked = codec_long(codec, soldier->asked, 0, MAX_STEP);
    soldier->stalled = codec_bool(codec, soldier->stalled);
    soldier->phase = (AttackPhase)codec_int(codec, (int)soldier->phase, ATTACK_READY,
                                            traits->attack_count ? ATTACK_RECOVER : ATTACK_READY);
    soldier->attack = codec_int(codec, soldier->attack, 0, int_max(0, traits->attack_count - 1));
    soldier->aim = transfer_direction(codec, soldier->aim);
}

static void transfer_soldier_notes(Codec *codec, Soldier *soldier) {
    PathRequest *request = &soldier->request;
    request->made = codec_bool(codec, request->made);
    request->from = transfer_point(codec, request->from);
    request->toward = transfer_point(codec, request->toward);
    request->revision = codec_int(codec, request->revision, 0, INT32_MAX);
    soldier->change_count = codec_int(codec, soldier->change_count, 0, SOLDIER_CHANGES_KEPT);
    for (StateChange *change = soldier->changes; change < soldier->changes + soldier->change_count;
         change++) {
        change->tick = codec_long(codec, change->tick, 0, MAX_TICK);
        change->state =
            (SoldierState)codec_int(codec, (int)change->state, SOLDIER_PATROL, SOLDIER_SLEEP);
        change->reason = (Reason)codec_int(codec, (int)change->reason, 0, REASON_COUNT - 1);
    }
}

static Obb transfer_block(Codec *codec, Obb box) {
    box.center = transfer_point(codec, box.center);
    box.half = transfer_vec(codec, box.half, MAX_WORLD_UNITS);
    box.axis = transfer_direction(codec, box.axis);
    return box;
}

// Nearly all statics are just as the level made them, and take no room in the state.
static bool is_untouched_static(const World *world, const Body *body) {
    return body->kind == BODY_STATIC && body->present && !body->went &&
           !body_traits(body)->when.count && body->index < world->level->bodies.count;
}

// Writing

static void write_body(const World *world, const Body *body, Codec *codec, bool with_notes) {
    codec_int(codec, body->index, 0, 0);
    codec_bool(codec, body->present);
    codec_bool(codec, body->spent);
    if (!body->actor) {
        if (with_notes) {
            codec_int(codec, body->came, 0, 0);
            codec_int(codec, body->went, 0, 0);
        }
        return;
    }
    transfer_point(codec, body->box.center);
    transfer_direction(codec, body->box.axis);
    Actor actor = *body->actor;
    transfer_actor(codec, &actor);
    codec_int(codec, actor.contacts.count, 0, 0);
    ARRAY_EACH (const Contact, contact, &actor.contacts)
        transfer_contact(codec, *contact, world->bodies.count);
    if (!actor.soldier)
        return;
    Soldier soldier = *actor.soldier;
    transfer_soldier(codec, &soldier, body_traits(body));
    cell_set_write(&soldier.exploration.explored, codec);
    if (with_notes)
        transfer_soldier_notes(codec, &soldier);
}

static void write_world(const World *world, Buffer *bytes, bool with_notes) {
    Codec codec = codec_writer(bytes);
    World copy = *world;
    transfer_globals(&codec, &copy);
    codec_int(&codec, world->bodies.count - world->level->bodies.count, 0, 0);
    for (int index = world->level->bodies.count; index < world->bodies.count; index++)
        transfer_block(&codec, world_peek(world, index)->box);
    ARRAY_EACH (const Body, body, &world->bodies)
        if (!is_untouched_static(world, body))
            write_body(world, body, &codec, with_notes);
    codec_int(&codec, world->bodies.count, 0, 0);
    if (with_notes) {
        codec_int(&codec, world->grid.revision, 0, 0);
        journal_transfer(&copy.journal, &codec, world->level->bounds);
    }
}

void state_write(const World *world, Buffer *bytes) {
    write_world(world, bytes, true);
}

uint64_t state_hash(const World *world) {
    Buffer bytes = {0};
    write_world(world, &bytes, false);
    const uint64_t hash = hash_bytes(bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

// Reading

static void read_blocks(World *world, Codec *codec) {
    while (world->bodies.count > world->level->bodies.count) {
        world_set_present(world, array_last(&world->bodies), false);
        world->bodies.count--;
    }
    for (int left = codec_int(codec, 0, 0, MAX_ADDED_BLOCKS); left && !codec->failed; left--)
        world_add_block(world, transfer_block(codec, (Obb){0}));
}

static void read_actor(World *world, Body *body, Codec *codec) {
    Actor *actor = body->actor;
    body->box.center = transfer_point(codec, body->box.center);
    body->box.axis = transfer_direction(codec, body->box.axis);
    if (body->present)
        fast_quadtree_place(&world->tree, body->index, obb_bounds(&body->box));
    transfer_actor(codec, actor);
    const int contacts = codec_int(codec, 0, 0, world->bodies.count);
    const bool affordable = codec_claim(codec, 2 * (size_t)contacts * sizeof(Contact));
    collision_reset_contacts(world, actor, affordable ? contacts : 0);
    ARRAY_EACH (Contact, contact, &actor->contacts)
        *contact = transfer_contact(codec, *contact, world->bodies.count);
    if (!actor->soldier)
        return;
    transfer_soldier(codec, actor->soldier, body_traits(body));
    cell_set_read(&actor->soldier->exploration.explored, &world->grid.arena, codec,
                  world->grid.last);
    exploration_forget_reachable(&actor->soldier->exploration);
    transfer_soldier_notes(codec, actor->soldier);

    const PathRequest *request = &actor->soldier->request;
    if (request->made && !cell_set_has(&actor->soldier->exploration.explored,
                                       nav_grid_cell_at(&world->grid, request->from)))
        codec->failed = true;
}

static void read_bodies(World *world, Codec *codec) {
    int next_written = codec_int(codec, 0, 0, world->bodies.count);
    for (int index = 0; index < world->bodies.count && !codec->failed; index++) {
        Body *body = world_body(world, index);
        if (index != next_written) {
            codec->failed |= body->actor != NULL;
            world_set_present(world, body, true);
            body->spent = false;
            body->came = body->went = 0;
            continue;
        }
        world_set_present(world, body, codec_bool(codec, false));
        body->spent = codec_bool(codec, false);
        if (body->actor) {
            read_actor(world, body, codec);
        } else {
            body->came = codec_int(codec, 0, 0, INT32_MAX);
            body->went = codec_int(codec, 0, 0, INT32_MAX);
        }
        next_written = codec_int(codec, 0, index + 1, world->bodies.count);
    }
}

bool state_read(World *world, const Buffer *bytes) {
    Codec codec = codec_reader(bytes->data, bytes->size);
    transfer_globals(&codec, world);
    read_blocks(world, &codec);
    read_bodies(world, &codec);
    world->grid.revision = codec_int(&codec, 0, 0, INT32_MAX / 2);
    journal_transfer(&world->journal, &codec, world->level->bounds);
    world->counts = (TickCounts){0};
    world->flags_changed = world->bodies_removed = false;
    return !codec.failed && !codec.remaining && world_peek(world, world->link)->present;
}
