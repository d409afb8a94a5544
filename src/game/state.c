// The state has two parts. The fixed part is here, field by field in the order of format 1; saves
// and hashes rest on it, so it never changes. Anything newer is an optional field (codec.h), which
// a kind adds in its own `transfer`.
//
// Each transfer function both writes and reads. Reading checks every value, since a save can hold
// anything; writing puts back the value that was there.
#include "arpg/game/state.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/contacts.h"
#include <stdio.h>

static const double MAX_SPEED = 1000;
static const int64_t MAX_STEP = MAX_TICK * 8;
enum { UNSTATED_RULES = 2 }; // of a save from before saves gave their version

// The hash leaves out the notes: what is kept only for the view. It leaves out the engine's
// switches too, like the tick rate, so that runs can be compared across them. Only rewinding keeps
// all.
typedef enum Scope { RULES_ONLY, WITH_NOTES, EVERYTHING } Scope;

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
}

static void transfer_player(Codec *codec, World *world, Player *player) {
    Sword *sword = player->sword->state;
    player->checkpoint = transfer_point(codec, player->checkpoint);
    player->hearts = codec_int(codec, player->hearts, 0, MAX_HEALTH);
    sword->swing_step = codec_long(codec, sword->swing_step, 0, world->step);
    Flags flags = story_flags(world, player);
    for (int flag = 0; flag < world->level->flags.count; flag++)
        flags.counts[flag] = (int16_t)codec_int(codec, flags.counts[flag], 0, MAX_FLAG_COUNT);
    story_set_flags(world, player, &flags);
}

static Obb transfer_box(Codec *codec, Obb box) {
    box.center = transfer_point(codec, box.center);
    box.half = transfer_vec(codec, box.half, MAX_WORLD_UNITS);
    box.axis = transfer_direction(codec, box.axis);
    return box;
}

static void transfer_blocks(Codec *codec, World *world) {
    const int first = world->level->entities.count;
    const int count = codec_int(codec, world->entities.count - first, 0, MAX_ADDED_BLOCKS);
    if (codec_reading(codec))
        world_remove_added(world);
    for (int index = first; index < first + count && !codec->failed; index++)
        if (codec_reading(codec))
            wall_add_block(world, transfer_box(codec, (Obb){0}));
        else
            transfer_box(codec, world_peek(world, index)->body->box);
}

static void transfer_motion(Codec *codec, Motion *motion) {
    motion->velocity = transfer_vec(codec, motion->velocity, MAX_SPEED);
    motion->forced_velocity = transfer_vec(codec, motion->forced_velocity, MAX_SPEED);
    motion->speed_limit = codec_real(codec, motion->speed_limit, MAX_SPEED);
    motion->dx = codec_int(codec, motion->dx, -1, 1);
    motion->dy = codec_int(codec, motion->dy, -1, 1);
}

// Every actor has this bit, though only two kinds use it.
static void transfer_occupied(Codec *codec, const Entity *entity) {
    Portal *portal = portal_of(entity);
    Switch *plate = switch_of(entity);
    if (portal)
        portal->occupied = codec_bool(codec, portal->occupied);
    else if (plate)
        plate->occupied = codec_bool(codec, plate->occupied);
    else
        codec_bool(codec, false);
}

static void transfer_timers(Codec *codec, Timers *timers) {
    const Timers before = *timers;
    const int count = codec_int(codec, before.count, 0, TIMER_KIND_COUNT);
    timers->count = 0;
    for (int i = 0; i < count; i++) {
        const TimerKind kind =
            (TimerKind)codec_int(codec, (int)before.pending[i].kind, 0, TIMER_KIND_COUNT - 1);
        timers_set(timers, kind, codec_long(codec, before.pending[i].due, 0, MAX_STEP));
    }
}

static void transfer_contacts(Codec *codec, Physics *physics, Body *body) {
    const int count = codec_int(codec, body->contacts.count, 0, physics->bodies.count);
    if (codec_reading(codec))
        contacts_resize(physics, body,
                        codec_claim(codec, 2 * (size_t)count * sizeof(Contact)) ? count : 0);
    ARRAY_EACH (Contact, contact, &body->contacts) {
        contact->other = codec_int(codec, contact->other, 0, physics->bodies.count - 1);
        contact->overlap.axis = transfer_direction(codec, contact->overlap.axis);
        contact->overlap.depth = codec_real(codec, contact->overlap.depth, 2 * MAX_WORLD_UNITS);
    }
}

static void transfer_actor(Codec *codec, Physics *physics, const Entity *entity) {
    Actor *actor = entity->actor;
    Obb box = entity->body->box;
    box.center = transfer_point(codec, box.center);
    box.axis = transfer_direction(codec, box.axis);
    if (codec_reading(codec))
        physics_set_box(physics, entity->body, box);
    transfer_motion(codec, &actor->motion);
    actor->facing = (Facing)codec_int(codec, (int)actor->facing, FACING_LEFT, FACING_DOWN);
    actor->frozen = codec_bool(codec, actor->frozen);
    transfer_occupied(codec, entity);
    actor->health = codec_int(codec, actor->health, 0, MAX_HEALTH);
    transfer_timers(codec, &actor->timers);
    transfer_contacts(codec, physics, entity->body);
}

static SoldierState transfer_soldier_state(Codec *codec, SoldierState state) {
    return (SoldierState)codec_int(codec, (int)state, SOLDIER_PATROL, SOLDIER_SLEEP);
}

static void transfer_soldier(Codec *codec, NavGrid *grid, Soldier *soldier) {
    Steering *steering = &soldier->steering;
    Attacker *attacker = &soldier->attacker;
    soldier_take_phase(soldier); // which says how many attacks it has
    soldier->state = transfer_soldier_state(codec, soldier->state);
    steering->waypoint = transfer_point(codec, steering->waypoint);
    soldier->corner = codec_int(codec, soldier->corner, 0, PATROL_CORNERS - 1);
    steering->asked_step = codec_long(codec, steering->asked_step, 0, MAX_STEP);
    steering->stalled = codec_bool(codec, steering->stalled);
    attacker->phase =
        (AttackPhase)codec_int(codec, (int)attacker->phase, ATTACK_READY,
                               attacker->attacks.count ? ATTACK_RECOVER : ATTACK_READY);
    attacker->current =
        codec_int(codec, attacker->current, 0, int_max(0, attacker->attacks.count - 1));
    attacker->aim = transfer_direction(codec, attacker->aim);
    cell_set_transfer(&steering->exploration.explored, &grid->arena, codec, grid->last);
    if (codec_reading(codec))
        exploration_forget_reachable(&steering->exploration);
}

static void transfer_soldier_notes(Codec *codec, const NavGrid *grid, Soldier *soldier) {
    PathRequest *request = &soldier->steering.request;
    request->made = codec_bool(codec, request->made);
    request->from = transfer_point(codec, request->from);
    request->toward = transfer_point(codec, request->toward);
    request->revision = codec_int(codec, request->revision, 0, INT32_MAX);
    codec->failed |= request->made && !cell_set_has(&soldier->steering.exploration.explored,
                                                    nav_grid_cell_at(grid, request->from));
    soldier->log.count = codec_int(codec, soldier->log.count, 0, SOLDIER_CHANGES_KEPT);
    for (int i = 0; i < soldier->log.count; i++) {
        StateChange *change = &soldier->log.changes[i];
        change->tick = codec_long(codec, change->tick, 0, MAX_TICK);
        change->state = transfer_soldier_state(codec, change->state);
        change->reason = (Reason)codec_int(codec, (int)change->reason, 0, REASON_COUNT - 1);
    }
}

static void transfer_entity(Codec *codec, World *world, Entity *entity, Scope scope) {
    entity_set_present(world, entity, codec_bool(codec, entity_is_present(entity)));
    Switch *plate = switch_of(entity);
    bool *used_up = plate ? &plate->pressed : &entity->destroyed;
    *used_up = codec_bool(codec, *used_up);
    if (entity->actor) {
        transfer_actor(codec, &world->physics, entity);
    } else if (scope >= WITH_NOTES) {
        entity->came = codec_int(codec, entity->came, 0, INT32_MAX);
        entity->went = codec_int(codec, entity->went, 0, INT32_MAX);
    }
    Soldier *soldier = soldier_of(entity);
    if (soldier)
        transfer_soldier(codec, &world->navigator.grid, soldier);
    if (soldier && scope >= WITH_NOTES)
        transfer_soldier_notes(codec, &world->navigator.grid, soldier);
}

// Nearly all walls are just as the level made them, and take no room in the state.
static bool is_untouched_wall(const World *world, const Entity *entity) {
    return !entity->actor && entity_is_present(entity) && !entity->went &&
           !entity_traits(entity)->when.count && entity->index < world->level->entities.count;
}

// Each that is written follows its index, and the number of entities ends the list.
static void write_entities(Codec *codec, World *world, Scope scope) {
    ARRAY_EACH (Entity, entity, &world->entities)
        if (!is_untouched_wall(world, entity)) {
            codec_int(codec, entity->index, 0, world->entities.count);
            transfer_entity(codec, world, entity, scope);
        }
    codec_int(codec, world->entities.count, 0, world->entities.count);
}

static void read_entities(Codec *codec, World *world, Scope scope) {
    int next_written = codec_int(codec, 0, 0, world->entities.count);
    for (int index = 0; index < world->entities.count && !codec->failed; index++) {
        Entity *entity = world_entity(world, index);
        if (index == next_written) {
            transfer_entity(codec, world, entity, scope);
            next_written = codec_int(codec, 0, index + 1, world->entities.count);
        } else {
            codec->failed |= entity->actor != NULL;
            entity_set_present(world, entity, true);
            entity->destroyed = false;
            entity->came = entity->went = 0;
        }
    }
}

static void transfer_notes(Codec *codec, World *world, Journal *journal) {
    NavGrid *grid = &world->navigator.grid;
    grid->revision = codec_int(codec, grid->revision, 0, INT32_MAX / 2);
    for (int i = 0; i < JOURNAL_MESSAGES; i++) {
        Message *message = &journal->messages[i];
        message->step = codec_long(codec, message->step, 0, INT64_MAX / 2);
        codec_text(codec, message->text, MESSAGE_BYTES);
    }
    for (int i = 0; i < SPARKS_KEPT; i++) {
        Spark *spark = &world->sparks[i];
        spark->kind = (SparkKind)codec_int(codec, (int)spark->kind, 0, SPARK_KIND_COUNT - 1);
        spark->step = codec_long(codec, spark->step, 0, INT64_MAX / 2);
        spark->at = transfer_point(codec, spark->at);
    }
    const GridCell last = journal_cell_at(journal, journal->bounds.max);
    journal->seen_from.x = codec_int(codec, journal->seen_from.x, 0, last.x);
    journal->seen_from.y = codec_int(codec, journal->seen_from.y, 0, last.y);
    cell_set_transfer(&journal->seen, journal->arena, codec, last);
}

static void transfer_optional_fields(Codec *codec, const World *world) {
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (entity->kind->transfer)
            entity->kind->transfer((OptionalFields){codec, entity->index}, world, entity);
}

// By name, since a table of pathfinders may gain rows anywhere.
static void transfer_engine(Codec *codec, World *world) {
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++) {
        char name[MAX_LINE_BYTES];
        snprintf(name, sizeof name, "%s", engine_value_name(which, world->engine[which]));
        if (!optional_field((OptionalFields){codec, 0}, ENGINE_SWITCH_NAMES[which],
                            world->engine[which]))
            continue;
        codec_text(codec, name, sizeof name);
        const int value = engine_find_value(which, name);
        codec->failed |= value < 0;
        if (codec_reading(codec) && value >= 0)
            engine_set(world, which, value);
    }
}

static void transfer_stale_walls(Codec *codec, World *world) {
    IntArray *stale = &world->stale_walls;
    if (!world->engine[ENGINE_STALE_GRID])
        return;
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
        nav_grid_refresh(grid, obb_bounds(&wall->body->box));
    }
    grid->revision = revision;
}

static void transfer_distances(Codec *codec, const World *world, Scope scope) {
    const bool kept = optional_field((OptionalFields){codec, 0}, "distances", scope == EVERYTHING);
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        Soldier *soldier = soldier_of(world_peek(world, *index));
        for (int i = 0; soldier && i < soldier->log.count; i++) {
            double *distance = &soldier->log.changes[i].distance;
            if (kept || codec_reading(codec))
                *distance = kept ? codec_real(codec, *distance, 8 * MAX_COORDINATE) : 0;
        }
    }
}

static void transfer_banner(Codec *codec, Journal *journal) {
    Message *banner = &journal->banner;
    if (!optional_field((OptionalFields){codec, 0}, "banner", banner->text[0] || journal->show)) {
        journal_announce(journal, 0, NULL, SHOW_NONE);
        return;
    }
    banner->step = codec_long(codec, banner->step, 0, MAX_STEP);
    codec_text(codec, banner->text, MESSAGE_BYTES);
    journal->show = (Show)codec_int(codec, (int)journal->show, SHOW_NONE, SHOW_COUNT - 1);
}

static void transfer_world(Codec *codec, World *world, Scope scope) {
    Player *player = world_player(world, FIRST_PLAYER);
    transfer_globals(codec, world);
    transfer_player(codec, world, player);
    transfer_blocks(codec, world);
    (codec_reading(codec) ? read_entities : write_entities)(codec, world, scope);
    if (scope >= WITH_NOTES)
        transfer_notes(codec, world, &player->journal);
    transfer_optional_fields(codec, world);
    world->difficulty =
        (Difficulty)optional_int((OptionalFields){codec, 0}, "difficulty", (int)world->difficulty,
                                 DIFFICULTY_NORMAL, 0, DIFFICULTY_COUNT - 1);
    if (scope == RULES_ONLY)
        return;
    world_set_rules(world, optional_int((OptionalFields){codec, 0}, "rules", world->rules.version,
                                        UNSTATED_RULES, 1, RULES_VERSION));
    transfer_banner(codec, &player->journal);
    transfer_engine(codec, world);
    transfer_stale_walls(codec, world);
    transfer_distances(codec, world, scope);
}

static Codec write_world(const World *world, Codec codec, Scope scope) {
    World shallow_copy = *world;
    transfer_world(&codec, &shallow_copy, scope);
    return codec;
}

void state_write(const World *world, Buffer *bytes) {
    write_world(world, codec_writer(bytes), WITH_NOTES);
}

void state_write_for_rewinding(const World *world, Buffer *bytes) {
    write_world(world, codec_writer(bytes), EVERYTHING);
}

uint64_t state_hash(const World *world) {
    return write_world(world, codec_hasher(), RULES_ONLY).hash;
}

bool state_read(World *world, const Buffer *bytes) {
    Codec codec = codec_reader(bytes->data, bytes->size);
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        engine_set(world, which, 0);
    transfer_world(&codec, world, WITH_NOTES);
    world->physics.counts = (PhysicsCounts){0};
    world->entities_removed = false;
    world->flags_changed = true; // a gate may have been waiting for room
    return !codec.failed && !codec.remaining &&
           entity_is_present(world_player(world, FIRST_PLAYER)->entity);
}
