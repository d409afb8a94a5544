// The soldier as a kind of entity: its keys, and how its three states, its movement and its attacks
// share a turn.
#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/party.h"

#define MAX_SENSE_UNITS (2 * MAX_WORLD_UNITS)
#define MAX_WALK_SPEED 12.0 // any faster could pass through a thin wall
enum { UNSET = -1 };

static const double MAX_SLIDE_UNITS = 0.2; // it may be this far off the middle of a cell

static const SoldierTraits DEFAULTS = {
    {TRAITS_WITH_LOOK(LOOK_SOLDIER), .health = 1, .damage = UNSET},
    .sight = 100,
    .give_up = UNSET,
    .wake = 5,
    .chase_speed = 3.5,
    .patrol_speed = 2,
};

static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    DROPS_FIELD,
    HEALTH_FIELD,
    DAMAGE_FIELD,
    {"sight", FIELD_REAL, "On patrol, it chases within this distance; 100 unless given.", 0,
     MAX_SENSE_UNITS, STORED_IN(SoldierTraits, sight)},
    {"giveUp", FIELD_REAL, "It stops chasing beyond this; its sight unless given.", 0,
     MAX_SENSE_UNITS, STORED_IN(SoldierTraits, give_up)},
    {"wake", FIELD_REAL, "Asleep, it wakes within this; 5 unless given.", 0, MAX_SENSE_UNITS,
     STORED_IN(SoldierTraits, wake)},
    {"speed", FIELD_REAL, "Units a second in a chase; 3.5 unless given.", 0, MAX_WALK_SPEED,
     STORED_IN(SoldierTraits, chase_speed)},
    {"patrolSpeed", FIELD_REAL, "Units a second on patrol; 2 unless given.", 0, MAX_WALK_SPEED,
     STORED_IN(SoldierTraits, patrol_speed)},
    {"roam", FIELD_REAL, "It patrols a square this far each way from its post.", 0, MAX_WORLD_UNITS,
     STORED_IN(SoldierTraits, roam)},
    {"watchful", FIELD_BOOL, "It notices Link only in a clear line of sight.",
     STORED_IN(SoldierTraits, watchful)},
    {"sleeper", FIELD_BOOL, "It starts asleep, and only Link wakes it.",
     STORED_IN(SoldierTraits, sleeper)},
    {"steady", FIELD_BOOL, "A hit neither knocks it back nor stops its attack.",
     STORED_IN(SoldierTraits, steady)},
    {"attacks", FIELD_LIST, "Used in turn.", .high = 16, .item = &ATTACK_FIELD,
     STORED_IN(SoldierTraits, attacks)},
    {"wounded", FIELD_RECORD, "What happens when it falls to half health.", AS_EFFECT,
     STORED_IN(SoldierTraits, wounded)},
    {"pathfinder", FIELD_PATHFINDER, "What steers it; bfs unless given.",
     STORED_IN(SoldierTraits, pathfinder)},
    {"armor", FIELD_BOOL, "It can be hurt only when it is open.", .format = 2,
     STORED_IN(SoldierTraits, armor)},
    {"shield", FIELD_BOOL, "It cannot be hurt from the front.", .format = 2,
     STORED_IN(SoldierTraits, shield)},
    {"keepAway", FIELD_REAL, "The distance that it keeps from Link.", 0, 20, .format = 2,
     STORED_IN(SoldierTraits, keep_away)},
    {"minion", FIELD_TRAITS, "What it summons.", .noun = "minion", .names = MINION_KEYS,
     .format = 2, STORED_IN(SoldierTraits, minion)},
    {"phases", FIELD_LIST, "How it changes as it is hurt.", .high = 8, .item = &PHASE_FIELD,
     .format = 2, STORED_IN(SoldierTraits, phases)},
    {"size", FIELD_INT, "The narrowest gap that it fits through, in units; 1 unless given.", 1,
     MAX_BODY_SIZE, .format = 3, STORED_IN(Traits, size)},
    {"figures", FIELD_LIST, "How it is drawn: the biggest of these that fits its collider.",
     .high = 3, .item = &DRAWING_FIELD, .format = 3, STORED_IN(Traits, appearance.figures)},
    {"badge", FIELD_GLYPH, "A mark over its letter.", .format = 3,
     STORED_IN(Traits, appearance.badge)},
    {"hearing", FIELD_REAL, "How well it hears: 1 is usual, and 0, the default, is deaf.", 0,
     MAX_HEARING, .format = 3, STORED_IN(SoldierTraits, hearing)},
    {"spread", FIELD_REAL, "How widely a crowd of them fans out in a chase; 0 is single file.", 0,
     0.9, .format = 3, STORED_IN(SoldierTraits, spread)},
    {"hardy", FIELD_BOOL, "No surface affects it.", .format = 3, STORED_IN(SoldierTraits, hardy)},
    {"trail", FIELD_SURFACE, "The surface that it leaves where it walks.", .high = MAX_NAME_BYTES,
     .format = 3, STORED_IN(SoldierTraits, trail)},
    SPILLS_FIELD,
    {"explodes", FIELD_BOOL, "It drops a lit bomb when it dies.", .format = 3,
     STORED_IN(SoldierTraits, explodes)},
    {"parts", FIELD_LIST, "Blades and plates that turn about it.", .high = MAX_PARTS,
     .item = &PART_FIELD, .format = 3, STORED_IN(SoldierTraits, parts)},
    {0},
};

static void finish_traits(Traits *base, const Level *level) {
    (void)level;
    SoldierTraits *traits = (SoldierTraits *)base;
    if (traits->give_up == UNSET)
        traits->give_up = traits->sight;
    for (int i = 0; i < traits->phases.count && base->damage == UNSET; i++)
        if (((const SoldierTraits *)traits->phases.items[i])->attacks.count)
            base->damage = 1;
    if (base->damage == UNSET)
        base->damage = traits->attacks.items != NULL;
    if (base->damage && !traits->attacks.count)
        traits->attacks = (Attacks){&DEFAULT_ATTACKS[ATTACK_LUNGE], 1};
}

static Stock stock(const Traits *base, const Level *level) {
    const SoldierTraits *traits = (const SoldierTraits *)base;
    Stock stock = {.bombs = traits->explodes, .minion = traits->minion, .parts = traits->parts};
    attacks_add_stock(traits->attacks, level, &stock);
    for (int i = 0; i < traits->phases.count; i++)
        attacks_add_stock(((const SoldierTraits *)traits->phases.items[i])->attacks, level, &stock);
    return stock;
}

// As it was at the start, but for what it has explored.
static void return_to_post(World *world, Entity *self) {
    Soldier *soldier = self->state;
    Actor *actor = self->actor;
    entity_move_to(world, self, self->spec->box.center);
    actor_stop(actor);
    actor->motion.dx = actor->motion.dy = actor->timers.count = 0;
    actor->health = entity_traits(self)->health;
    soldier_take_phase(soldier);
    attack_interrupt(&soldier->attacker);
    soldier->attacker.current = 0;
    soldier->pursuit_units = 0;
    soldier->is_lured = false;
    actor->pushed_by = 0;
    soldier->corner = PATROL_CORNERS - 1; // so that the next is the first
    soldier->steering.waypoint = entity_position(self);
    soldier_enter(world, soldier, soldier->traits->sleeper ? SOLDIER_SLEEP : SOLDIER_PATROL,
                  REASON_START);
}

static void on_retry(World *world, Entity *self) {
    if (self->spec->owner != NO_BODY)
        entity_set_present(world, self, false);
    return_to_post(world, self);
}

static void on_summon(World *world, Entity *self, Vec at) {
    self->destroyed = false;
    return_to_post(world, self);
    entity_move_to(world, self, at);
    entity_set_present(world, self, true);
    world_add_spark(world, SPARK_SUMMON, at);
    soldier_alert(world, self->state, REASON_WOKEN);
}

static void start(World *world, Entity *self) {
    const SoldierTraits *traits = (const SoldierTraits *)entity_traits(self);
    const Vec roam =
        traits->roam > 0 ? (Vec){traits->roam, traits->roam} : vec_scale(self->kind->sprite, 0.5);
    Soldier *soldier = self->state;
    *soldier = (Soldier){
        .entity = self,
        .traits = traits,
        .target = party_nearest(world, entity_position(self))->entity,
        .patrol =
            self->spec->patrol ? *self->spec->patrol : aabb_around(self->spec->box.center, roam),
        .attacker = {.entity = self, .attacks = traits->attacks},
        .steering = {.pathfinder = traits->pathfinder,
                     .navigator = world_navigator_for(world, &traits->base)},
    };
    return_to_post(world, self);
}

// An absent body loses its timers, so one that comes back drops what they would have ended.
static void drop_untimed(Soldier *soldier) {
    Entity *self = soldier->entity;
    Vec *forced = &self->actor->motion.forced_velocity;
    if (soldier->attacker.phase != ATTACK_READY && !entity_has_timer(self, TIMER_ATTACK))
        attack_interrupt(&soldier->attacker);
    if ((forced->x != 0 || forced->y != 0) && soldier->attacker.phase != ATTACK_STRIKE &&
        !entity_has_timer(self, TIMER_KNOCKBACK))
        *forced = (Vec){0, 0};
}

static void move(World *world, Entity *self) {
    const int owner = self->spec->owner;
    if (owner != NO_BODY && !entity_is_present(world_peek(world, owner))) {
        world_add_spark(world, SPARK_SUMMON, entity_position(self));
        entity_set_present(world, self, false);
        return;
    }
    actor_move(world, self);
    if (world->rules.slides_round_corners && entity_is_present(self))
        actor_slide_round_corner(world, self, MAX_SLIDE_UNITS);
}

// Returns whether it is stunned.
static bool reel(const World *world, Soldier *soldier) {
    if (!world->rules.has_impacts || !entity_has_timer(soldier->entity, TIMER_STUN))
        return false;
    attack_interrupt(&soldier->attacker);
    soldier->entity->actor->motion.dx = soldier->entity->actor->motion.dy = 0;
    return true;
}

static void update(World *world, Entity *self) {
    Soldier *soldier = self->state;
    const bool is_stunned = reel(world, soldier);
    if (world->rules.vanishing_ends_attack)
        drop_untimed(soldier);
    move(world, self);
    if (entity_is_present(self) && soldier->traits->parts.count)
        rotor_bring_parts(world, self);
    if (!entity_is_present(self) || is_stunned)
        return;
    if (soldier->attacker.phase != ATTACK_READY) {
        attack_update(world, &soldier->attacker);
        return;
    }
    if (world->players.count > 1)
        soldier_choose_target(world, soldier);
    const bool diagonally = soldier->state == SOLDIER_CHASING &&
                            (soldier->traits->spread > 0 ||
                             steering_pathfinder(world, &soldier->steering)->is_eight_way);
    const bool reached = steering_seek(&soldier->steering, self, diagonally);
    if (soldier->state == SOLDIER_CHASING && !soldier->is_lured &&
        attack_try(world, &soldier->attacker, soldier->target))
        soldier->pursuit_units = 0;
    else
        soldier_think(world, soldier, reached);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    Soldier *soldier = self->state;
    if (timer != TIMER_ATTACK)
        soldier_on_timer(world, soldier, timer);
    else if (attack_next_phase(world, &soldier->attacker, soldier->target))
        soldier_enter(world, soldier, SOLDIER_CHASING, REASON_SIGHTED);
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    Soldier *soldier = self->state;
    const int target = codec_reading(fields.codec) ? 0 : player_of(soldier->target)->number;
    soldier->target =
        world_player(world, named_int(fields, "target", target, 0, 0, world->players.count - 1))
            ->entity;
    soldier->state = (SoldierState)named_int(fields, "state", (int)soldier->state, SOLDIER_PATROL,
                                             0, SOLDIER_SLEEP);
    soldier->corner = named_int(fields, "corner", soldier->corner, 0, 0, PATROL_CORNERS - 1);
    soldier->pursuit_units =
        named_real(fields, "pursuit", soldier->pursuit_units, 0, 8 * MAX_COORDINATE);
    soldier->is_lured = named_field(fields, "lured", soldier->is_lured);
    soldier->lure = named_point(fields, "lure", soldier->lure, (Vec){0, 0});
    soldier_take_phase(soldier); // which says how many attacks it has
    attack_transfer(fields, &soldier->attacker);
    steering_transfer(fields, &soldier->steering, self->spec->box.center);
}

static void transfer_notes(NamedFields fields, World *world, Entity *self) {
    Soldier *soldier = self->state;
    steering_transfer_notes(fields, world, &soldier->steering);
    state_log_transfer(fields, &soldier->log);
}

static bool parries(const World *world, const Entity *self, Vec from) {
    return soldier_parries(world, soldier_of(self), from);
}

static void on_clone(World *world, Entity *self) {
    Soldier *soldier = soldier_of(self);
    Steering *steering = &soldier->steering;
    soldier->entity = soldier->attacker.entity = self;
    soldier->target = world_twin(world, soldier->target);
    steering->navigator = world_navigator_for(world, entity_traits(self));
    steering->exploration = exploration_clone(&steering->exploration, &steering->navigator->grid);
}

const Kind SOLDIER_KIND = {
    .name = "soldier",
    .is_soldier = true,
    .phase = PHASE_ACTORS,
    .body_type = BODY_DYNAMIC,
    .filter = {GROUP_ENEMY, ALL_GROUPS},
    .sprite = {1.625, 2},
    .collider = {0.8, 0.8},
    .slim_collider = {0.48, 0.48}, // under a cell, so that any one-unit doorway has a free one
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Soldier),
    .finish_traits = finish_traits,
    .stock = stock,
    .start = start,
    .update = update,
    .on_timer = on_timer,
    .on_hit = soldier_on_hit,
    .on_noise = soldier_hear,
    .parries = parries,
    .on_summon = on_summon,
    .on_retry = on_retry,
    .on_clone = on_clone,
    .transfer = transfer,
    .transfer_notes = transfer_notes,
};
