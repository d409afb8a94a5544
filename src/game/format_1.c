// The migration from save format 1, which no other file knows. That format has one player, and a
// fixed list of fields for the kinds of its day, followed by a few named ones. Its hash is that of
// the same bytes without the notes, so each function here both reads and hashes. Never change what
// they read: players have these files.
#include "arpg/game/format_1.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/added.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/contacts.h"

#include <string.h>

static const double MAX_SPEED = 1000;
enum { RULES = 2 }; // format 1 does not say, and 1.1 played every save under these

// The timers that format 1 kept under another's number.
static const struct {
    const Kind *kind;
    TimerKind then, now;
} TIMERS[] = {{&BOLT_KIND, TIMER_ATTACK, TIMER_FLIGHT},
              {&BOMB_KIND, TIMER_ATTACK, TIMER_FUSE},
              {&BOMB_KIND, TIMER_KNOCKBACK, TIMER_FLIGHT},
              {&SOLDIER_KIND, TIMER_RELOAD, TIMER_REST},
              {&SOLDIER_KIND, TIMER_RELOAD, TIMER_DAZE}};

// The messages that format 1 kept as words.
static const char *const MESSAGES[] = {
    [MESSAGE_LOCKED] = "It is locked.",
    [MESSAGE_NO_ARROWS] = "You are out of arrows.",
    [MESSAGE_NO_BOMBS] = "You are out of bombs.",
    [MESSAGE_STRUCK_TOO_SOON] =
        "Too soon! Strike armour only after it has missed, or it stays on guard."};

static Vec transfer_point(Codec *codec, Vec point) {
    return codec_vec(codec, point, 2 * MAX_COORDINATE);
}

static Vec transfer_direction(Codec *codec, Vec direction) {
    return codec_vec(codec, direction, 1.001);
}

static void transfer_globals(Codec *codec, World *world) {
    world->tick = codec_long(codec, world->tick, 0, MAX_TICK);
    world->step = world->tick * world->steps_per_tick;
    world->random.state = codec_bits(codec, world->random.state);
    world->outcome = (Outcome)codec_int(codec, (int)world->outcome, OUTCOME_PLAYING, OUTCOME_LOST);
}

static void transfer_player(Codec *codec, World *world, Player *player) {
    Sword *sword = player->sword->state;
    world->checkpoint = transfer_point(codec, world->checkpoint);
    player->hearts = codec_int(codec, player->hearts, 0, MAX_HEALTH);
    sword->swing_step = codec_long(codec, sword->swing_step, 0, world->step);
    Flags flags = story_flags(world, player);
    for (int flag = 0; flag < world->level->flags.count; flag++)
        flags.counts[flag] = (int16_t)codec_int(codec, flags.counts[flag], 0, MAX_FLAG_COUNT);
    story_set_flags(world, player, &flags);
}

static Obb transfer_box(Codec *codec, Obb box) {
    box.center = transfer_point(codec, box.center);
    box.half = codec_vec(codec, box.half, MAX_WORLD_UNITS);
    box.axis = transfer_direction(codec, box.axis);
    return box;
}

static void transfer_blocks(Codec *codec, World *world) {
    const int first = world->level->entities.count;
    const int count = codec_int(codec, world->entities.count - first, 0, MAX_ADDED_BLOCKS);
    for (int index = first; index < first + count && !codec->failed; index++)
        if (codec_reading(codec))
            added_block(world, transfer_box(codec, (Obb){0}));
        else
            transfer_box(codec, world_peek(world, index)->body->box);
}

static void transfer_motion(Codec *codec, Motion *motion) {
    motion->velocity = codec_vec(codec, motion->velocity, MAX_SPEED);
    motion->forced_velocity = codec_vec(codec, motion->forced_velocity, MAX_SPEED);
    motion->speed_limit = codec_real(codec, motion->speed_limit, MAX_SPEED);
    motion->dx = codec_int(codec, motion->dx, -1, 1);
    motion->dy = codec_int(codec, motion->dy, -1, 1);
}

// Every actor has this bit, though only two kinds use it. It is the first player's.
static void transfer_occupied(Codec *codec, const Entity *entity) {
    PlayerSet none = 0;
    PlayerSet *occupants = portal_of(entity)   ? &portal_of(entity)->occupants
                           : switch_of(entity) ? &switch_of(entity)->occupants
                                               : &none;
    const bool is_occupied = codec_bool(codec, *occupants);
    if (codec_reading(codec))
        *occupants = is_occupied;
}

static TimerKind transfer_timer_kind(Codec *codec, const Entity *entity, TimerKind kind) {
    for (int i = 0; i < COUNT_OF(TIMERS); i++)
        if (TIMERS[i].kind == entity->kind && TIMERS[i].now == kind)
            kind = TIMERS[i].then;
    kind = (TimerKind)codec_int(codec, (int)kind, 0, TIMER_PARRY);
    for (int i = 0; i < COUNT_OF(TIMERS); i++)
        if (TIMERS[i].kind == entity->kind && TIMERS[i].then == kind)
            return TIMERS[i].now;
    return kind;
}

static void transfer_timers(Codec *codec, const Entity *entity) {
    Timers *timers = &entity->actor->timers;
    const int count = codec_int(codec, timers->count, 0, TIMER_KIND_COUNT);
    Timers read = {0};
    for (int i = 0; i < count; i++) {
        const TimerKind kind = transfer_timer_kind(codec, entity, timers->pending[i].kind);
        timers_set(&read, kind, codec_long(codec, timers->pending[i].due, 0, MAX_STEP));
    }
    if (codec_reading(codec))
        *timers = read;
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
    transfer_timers(codec, entity);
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

static void read_soldier_notes(Codec *codec, const NavGrid *grid, Soldier *soldier) {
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
        change->distance = 0;
    }
}

static void transfer_entity(Codec *codec, World *world, Entity *entity) {
    entity_set_present(world, entity, codec_bool(codec, entity_is_present(entity)));
    Switch *plate = switch_of(entity);
    bool *used_up = plate ? &plate->pressed : &entity->destroyed;
    *used_up = codec_bool(codec, *used_up);
    if (entity->actor) {
        transfer_actor(codec, &world->physics, entity);
    } else if (codec_reading(codec)) {
        entity->came = codec_int(codec, entity->came, 0, INT32_MAX);
        entity->went = codec_int(codec, entity->went, 0, INT32_MAX);
    }
    Soldier *soldier = soldier_of(entity);
    if (soldier)
        transfer_soldier(codec, &world->navigator.grid, soldier);
    if (soldier && codec_reading(codec))
        read_soldier_notes(codec, &world->navigator.grid, soldier);
}

// Nearly all walls are just as the level made them, and take no room in the state.
static bool is_untouched_wall(const World *world, const Entity *entity) {
    return !entity->actor && entity_is_present(entity) && !entity->went &&
           !entity_traits(entity)->when.count && entity->index < world->level->entities.count;
}

// Each that is written follows its index, and the number of entities ends the list.
static void hash_entities(Codec *codec, World *world) {
    ARRAY_EACH (Entity, entity, &world->entities)
        if (!is_untouched_wall(world, entity)) {
            codec_int(codec, entity->index, 0, world->entities.count);
            transfer_entity(codec, world, entity);
        }
    codec_int(codec, world->entities.count, 0, world->entities.count);
}

static void read_entities(Codec *codec, World *world) {
    int next_written = codec_int(codec, 0, 0, world->entities.count);
    for (int index = 0; index < world->entities.count && !codec->failed; index++) {
        Entity *entity = world_entity(world, index);
        if (index == next_written) {
            transfer_entity(codec, world, entity);
            next_written = codec_int(codec, 0, index + 1, world->entities.count);
        } else {
            codec->failed |= entity->actor != NULL;
            entity_set_present(world, entity, true);
            entity->destroyed = false;
            entity->came = entity->went = 0;
        }
    }
}

static void read_message(Codec *codec, Message *message) {
    message->step = codec_long(codec, 0, 0, MAX_STEP);
    codec_text(codec, message->text, MESSAGE_BYTES);
    for (int kind = 0; kind < COUNT_OF(MESSAGES); kind++)
        if (MESSAGES[kind] && strcmp(message->text, MESSAGES[kind]) == 0)
            *message = (Message){.kind = (MessageKind)kind, .step = message->step};
}

static void read_notes(Codec *codec, World *world, Journal *journal) {
    NavGrid *grid = &world->navigator.grid;
    grid->revision = codec_int(codec, grid->revision, 0, INT32_MAX / 2);
    for (int i = 0; i < JOURNAL_MESSAGES; i++)
        read_message(codec, &journal->messages[i]);
    for (int i = 0; i < SPARKS_KEPT; i++) {
        Spark *spark = &world->sparks[i];
        spark->kind = (SparkKind)codec_int(codec, (int)spark->kind, 0, SPARK_KIND_COUNT - 1);
        spark->step = codec_long(codec, spark->step, 0, MAX_STEP);
        spark->at = transfer_point(codec, spark->at);
    }
    const GridCell last = journal_cell_at(journal, journal->bounds.max);
    journal->seen_from.x = codec_int(codec, journal->seen_from.x, 0, last.x);
    journal->seen_from.y = codec_int(codec, journal->seen_from.y, 0, last.y);
    cell_set_transfer(&journal->seen, journal->arena, codec, last);
}

static void transfer_tally(NamedFields fields, const World *world, Tally *tally) {
    static const char *const EVENTS[] = {"swings", "dashes", "openings", "kills", "hurts"};
    tally->hits = named_int(fields, "hits", tally->hits, 0, 0, MAX_TALLY);
    tally->deaths = named_int(fields, "deaths", tally->deaths, 0, 0, MAX_TALLY);
    tally->ended_step = named_long(fields, "won", tally->ended_step, 0, 0, world->step);
    tally->killer = named_int(fields, "killer", tally->killer, 0, 0, world->level->entities.count);
    for (int event = 0; event < COUNT_OF(EVENTS); event++)
        tally->events[event] =
            named_int(fields, EVENTS[event], tally->events[event], 0, 0, MAX_TALLY);
}

static void transfer_named_fields(Codec *codec, World *world) {
    ARRAY_EACH (Entity, entity, &world->entities) {
        const NamedFields fields = {codec, entity->index};
        Soldier *soldier = soldier_of(entity);
        Bolt *bolt = entity_state_if(entity, &BOLT_KIND);
        if (player_of(entity)) {
            transfer_tally(fields, world, &player_of(entity)->tally);
        } else if (soldier) {
            soldier->attacker.stays_guarded =
                named_field(fields, "balanced", soldier->attacker.stays_guarded);
        } else if (bolt) {
            bolt_aim_at(entity, (Groups)named_int(fields, "targets", bolt->targets, GROUP_PLAYER, 0,
                                                  ALL_GROUPS));
            bolt->ignores_opening = named_field(fields, "free", bolt->ignores_opening);
        }
    }
    world->difficulty =
        (Difficulty)named_int((NamedFields){codec, 0}, "difficulty", (int)world->difficulty,
                              DIFFICULTY_NORMAL, 0, DIFFICULTY_COUNT - 1);
}

static void read_banner(Codec *codec, Journal *journal) {
    if (!named_field((NamedFields){codec, 0}, "banner", false))
        return;
    journal->banner.step = codec_long(codec, 0, 0, MAX_STEP);
    codec_text(codec, journal->banner.text, MESSAGE_BYTES);
    journal->show = (Show)codec_int(codec, 0, SHOW_NONE, SHOW_COUNT - 1);
}

// With one player, a portal that had a timer could only be carrying that player.
static void find_portal(World *world, Player *player) {
    ARRAY_EACH (Entity, entity, &world->entities)
        if (portal_of(entity) && entity->actor->timers.count) {
            player->portal = entity;
            player->has_arrived = !entity_has_timer(entity, TIMER_CARRY);
        }
}

static void read_world(Codec *codec, World *world) {
    Player *player = world_player(world, 0);
    world_set_rules(world, RULES);
    transfer_globals(codec, world);
    transfer_player(codec, world, player);
    transfer_blocks(codec, world);
    read_entities(codec, world);
    read_notes(codec, world, &player->journal);
    transfer_named_fields(codec, world);
    read_banner(codec, &player->journal);
    state_transfer_engine((NamedFields){codec, 0}, world);
    find_portal(world, player);
    link_settle(world, player);
    codec->failed |= !entity_is_present(player->entity);
}

bool format_1_read_state(World *world, const Buffer *bytes) {
    return state_read_with(read_world, world, bytes);
}

uint64_t format_1_hash(const World *world) {
    World shallow_copy = *world;
    Codec codec = codec_hasher();
    transfer_globals(&codec, &shallow_copy);
    transfer_player(&codec, &shallow_copy, world_player(&shallow_copy, 0));
    transfer_blocks(&codec, &shallow_copy);
    hash_entities(&codec, &shallow_copy);
    transfer_named_fields(&codec, &shallow_copy);
    return codec.hash;
}
