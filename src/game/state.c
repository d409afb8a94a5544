// The fields that the world and every entity have. Each kind adds its own, in its `transfer`.
#include "arpg/game/state.h"

#include "arpg/game/added.h"
#include "arpg/physics/contacts.h"

#include <stdio.h>

static const double MAX_SPEED = 1000;
static const Vec ZERO = {0, 0};
enum { THE_WORLD = -1 }; // as the owner of a field

static void transfer_timers(NamedFields fields, Timers *timers) {
    const Timers before = *timers;
    const int count = named_int(fields, "timers", before.count, 0, 0, TIMER_KIND_COUNT);
    timers->count = 0;
    for (int i = 0; i < count; i++) {
        const int kind =
            codec_int(fields.codec, (int)before.pending[i].kind, 0, TIMER_KIND_COUNT - 1);
        timers_set(timers, (TimerKind)kind,
                   codec_long(fields.codec, before.pending[i].due, 0, MAX_STEP));
    }
}

static void transfer_contacts(NamedFields fields, Physics *physics, Body *body) {
    Codec *codec = fields.codec;
    const int count =
        named_int(fields, "contacts", body->contacts.count, 0, 0, physics->bodies.count);
    if (codec_reading(codec))
        contacts_resize(physics, body,
                        codec_claim(codec, 2 * (size_t)count * sizeof(Contact)) ? count : 0);
    ARRAY_EACH (Contact, contact, &body->contacts) {
        contact->other = codec_int(codec, contact->other, 0, physics->bodies.count - 1);
        contact->overlap.axis = codec_vec(codec, contact->overlap.axis, 1.001);
        contact->overlap.depth = codec_real(codec, contact->overlap.depth, 2 * MAX_WORLD_UNITS);
    }
}

static void transfer_actor(NamedFields fields, World *world, const Entity *entity) {
    Physics *physics = &world->physics;
    Actor *actor = entity->actor;
    Motion *motion = &actor->motion;
    Obb box = entity->body->box;
    box.center = named_point(fields, "at", box.center, entity->spec->box.center);
    box.axis = named_direction(fields, "axis", box.axis, entity->spec->box.axis);
    if (codec_reading(fields.codec))
        physics_set_box(physics, entity->body, box);
    motion->velocity = named_vec(fields, "velocity", motion->velocity, ZERO, MAX_SPEED);
    motion->forced_velocity = named_vec(fields, "forced", motion->forced_velocity, ZERO, MAX_SPEED);
    motion->speed_limit = named_real(fields, "speed", motion->speed_limit, 0, MAX_SPEED);
    motion->dx = named_int(fields, "dx", motion->dx, 0, -1, 1);
    motion->dy = named_int(fields, "dy", motion->dy, 0, -1, 1);
    const Facing last = level_rules(world->level).has_eight_ways ? FACING_DOWN_RIGHT : FACING_DOWN;
    actor->facing = (Facing)named_int(fields, "facing", (int)actor->facing, FACING_DOWN,
                                      FACING_LEFT, (int)last);
    actor->frozen = named_field(fields, "frozen", actor->frozen);
    actor->health =
        named_int(fields, "health", actor->health, entity_traits(entity)->health, 0, MAX_HEALTH);
    motion->slips = named_field(fields, "slips", motion->slips);
    motion->is_slowed = named_field(fields, "slowed", motion->is_slowed);
    actor->pushed_by = named_int(fields, "pushed by", actor->pushed_by, 0, 0, ALL_PLAYERS);
    actor->wear = named_int(fields, "wear", actor->wear, 0, 0, MAX_HEALTH);
    transfer_timers(fields, &actor->timers);
    transfer_contacts(fields, physics, entity->body);
}

// A wall that is as the level made it has no field in use, and so takes no room.
static void transfer_entity(NamedFields fields, World *world, Entity *entity) {
    entity_set_present(
        world, entity,
        named_int(fields, "present", entity_is_present(entity), !entity->spec->dormant, 0, 1));
    entity->destroyed = named_field(fields, "destroyed", entity->destroyed);
    if (entity->actor)
        transfer_actor(fields, world, entity);
    if (entity->kind->transfer)
        entity->kind->transfer(fields, world, entity);
}

// All that the hash covers.
static void transfer_hashed_part(Codec *codec, World *world) {
    const NamedFields fields = {codec, THE_WORLD};
    world->tick = named_long(fields, "tick", world->tick, 0, 0, MAX_TICK);
    world->step = world->tick * world->steps_per_tick;
    if (named_field(fields, "random", true))
        world->random.state = codec_bits(codec, world->random.state);
    world->outcome = (Outcome)named_int(fields, "outcome", (int)world->outcome, OUTCOME_PLAYING, 0,
                                        OUTCOME_LOST);
    world->difficulty = (Difficulty)named_int(fields, "difficulty", (int)world->difficulty,
                                              DIFFICULTY_NORMAL, 0, DIFFICULTY_COUNT - 1);
    world->checkpoint = named_point(fields, "checkpoint", world->checkpoint, ZERO);
    flags_transfer(fields, &world->flags, world->level->flags.count);
    patches_transfer(fields, world);
    added_transfer(fields, world);
    for (int index = 0; index < world->entities.count && !codec->failed; index++)
        transfer_entity((NamedFields){codec, index}, world, world_entity(world, index));
}

static void transfer_sparks(NamedFields fields, Spark *sparks) {
    for (Spark *spark = sparks; spark < sparks + SPARKS_KEPT; spark++) {
        spark->kind = (SparkKind)named_int(fields, "spark", (int)spark->kind, SPARK_NONE, 0,
                                           SPARK_KIND_COUNT - 1);
        spark->step = spark->kind ? codec_long(fields.codec, spark->step, 0, MAX_STEP) : 0;
        spark->at = spark->kind ? codec_vec(fields.codec, spark->at, 2 * MAX_COORDINATE) : ZERO;
    }
}

// Values go by name, since a table of pathfinders may gain rows anywhere.
static void transfer_engine(NamedFields fields, World *world) {
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++) {
        char name[MAX_LINE_BYTES];
        snprintf(name, sizeof name, "%s", engine_value_name(which, world->engine[which]));
        if (!named_field(fields, ENGINE_SWITCH_NAMES[which], world->engine[which]))
            continue;
        codec_text(fields.codec, name, sizeof name);
        const int value = engine_find_value(which, name);
        fields.codec->failed |= value < 0;
        if (codec_reading(fields.codec) && value >= 0)
            engine_set(world, which, value);
    }
}

static void transfer_stale_walls(Codec *codec, World *world) {
    IntArray *stale = &world->stale_walls;
    NavGrid *grid = &world->navigator.grid;
    const int revision = grid->revision;
    const int count = codec_int(codec, stale->count, 0, world->entities.count);
    for (int i = 0; i < count && !codec->failed; i++) {
        const int index =
            codec_int(codec, i < stale->count ? stale->items[i] : 0, 0, world->entities.count - 1);
        if (!codec_reading(codec))
            continue;
        const Entity *wall = world_peek(world, index);
        codec->failed |= !entity_is_in(wall, GROUP_WALL) || (i && index <= *array_last(stale));
        array_push(stale, index);
        world_refresh_grids(world, obb_bounds(&wall->body->box));
    }
    grid->revision = revision;
}

void state_transfer_engine(NamedFields fields, World *world) {
    transfer_engine(fields, world);
    if (world->engine[ENGINE_STALE_GRID])
        transfer_stale_walls(fields.codec, world);
}

// What the hash leaves out: all that is kept only for the view, and the version of the rules and
// the engine's switches, so that runs can be compared across those.
static void transfer_notes(Codec *codec, World *world) {
    const NamedFields fields = {codec, THE_WORLD};
    NavGrid *grid = &world->navigator.grid;
    world_set_rules(world, named_int(fields, "rules", world->rules.version, 1, 1, RULES_VERSION));
    grid->revision = named_int(fields, "revision", grid->revision, 0, 0, INT32_MAX / 2);
    transfer_sparks(fields, world->sparks);
    for (int index = 0; index < world->entities.count && !codec->failed; index++) {
        const NamedFields own = {codec, index};
        Entity *entity = world_entity(world, index);
        if (!entity->actor) { // the pane asks which walls a past search saw
            entity->came = named_int(own, "came", entity->came, 0, 0, INT32_MAX);
            entity->went = named_int(own, "went", entity->went, 0, 0, INT32_MAX);
        }
        if (entity->kind->transfer_notes)
            entity->kind->transfer_notes(own, world, entity);
    }
    state_transfer_engine(fields, world);
}

static void transfer_all(Codec *codec, World *world) {
    transfer_hashed_part(codec, world);
    transfer_notes(codec, world);
    // Or else bytes that were cut short between two fields would pass for a whole state.
    codec->failed |= !named_field((NamedFields){codec, THE_WORLD}, "end", true);
}

void state_write(const World *world, Buffer *bytes) {
    World shallow_copy = *world;
    Codec codec = codec_writer(bytes);
    transfer_all(&codec, &shallow_copy);
}

uint64_t state_hash(const World *world) {
    World shallow_copy = *world;
    Codec codec = codec_hasher();
    transfer_hashed_part(&codec, &shallow_copy);
    return codec.hash;
}

bool state_read_with(StateTransfer *transfer, World *world, const Buffer *bytes) {
    Codec codec = codec_reader(bytes->data, bytes->size);
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        engine_set(world, which, 0);
    transfer(&codec, world);
    world->physics.counts = (PhysicsCounts){0};
    world->entities_removed = false;
    world->flags_changed = true; // a gate may have been waiting for room
    return !codec.failed && !codec.remaining;
}

bool state_read(World *world, const Buffer *bytes) {
    return state_read_with(transfer_all, world, bytes);
}
