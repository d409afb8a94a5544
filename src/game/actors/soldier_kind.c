// The soldier as a kind of entity: its keys, and how its three states, its movement and its attacks
// share a turn.
#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/story/story.h"

#define MAX_SENSE_UNITS (2 * MAX_WORLD_UNITS)
#define MAX_WALK_SPEED 12.0 // any faster could pass through a thin wall
enum { UNSET = -1 };

static const double INVULNERABLE_SECONDS = 0.3; // longer than a swing, so one swing is one hit

static const SoldierTraits DEFAULTS = {
    {TRAITS_WITH_LOOK(LOOK_SOLDIER), .health = 1, .damage = UNSET},
    .sight = 100,
    .give_up = UNSET,
    .wake = 5,
    .chase_speed = 3.5,
    .patrol_speed = 2,
};

static const Property PROPERTIES[] = {
    WHEN_PROPERTY,
    DO_PROPERTY,
    DROPS_PROPERTY,
    HEALTH_PROPERTY,
    DAMAGE_PROPERTY,
    RANGED_PROPERTY("sight", PROPERTY_REAL, SoldierTraits, sight, 0, MAX_SENSE_UNITS),
    RANGED_PROPERTY("giveUp", PROPERTY_REAL, SoldierTraits, give_up, 0, MAX_SENSE_UNITS),
    RANGED_PROPERTY("wake", PROPERTY_REAL, SoldierTraits, wake, 0, MAX_SENSE_UNITS),
    RANGED_PROPERTY("speed", PROPERTY_REAL, SoldierTraits, chase_speed, 0, MAX_WALK_SPEED),
    RANGED_PROPERTY("patrolSpeed", PROPERTY_REAL, SoldierTraits, patrol_speed, 0, MAX_WALK_SPEED),
    RANGED_PROPERTY("roam", PROPERTY_REAL, SoldierTraits, roam, 0, MAX_WORLD_UNITS),
    PROPERTY("watchful", PROPERTY_BOOL, SoldierTraits, watchful),
    PROPERTY("sleeper", PROPERTY_BOOL, SoldierTraits, sleeper),
    PROPERTY("steady", PROPERTY_BOOL, SoldierTraits, steady),
    PROPERTY("attacks", PROPERTY_ATTACKS, SoldierTraits, attacks),
    PROPERTY("wounded", PROPERTY_EFFECT, SoldierTraits, wounded),
    PROPERTY("pathfinder", PROPERTY_PATHFINDER, SoldierTraits, pathfinder),
    {0},
};

static void finish_traits(Traits *base, const Level *level) {
    (void)level;
    SoldierTraits *traits = (SoldierTraits *)base;
    if (traits->give_up == UNSET)
        traits->give_up = traits->sight;
    if (base->damage == UNSET)
        base->damage = traits->attacks.items != NULL;
    if (base->damage && !traits->attacks.count)
        traits->attacks = (Attacks){&DEFAULT_ATTACKS[ATTACK_LUNGE], 1};
}

static int bolt_count(const Traits *base) {
    return attacks_bolt_count(((const SoldierTraits *)base)->attacks);
}

// As it was at the start, but for what it has explored.
static void return_to_post(World *world, Entity *self) {
    Soldier *soldier = self->state;
    Actor *actor = self->actor;
    entity_move_to(world, self, self->spec->box.center);
    actor_stop(actor);
    actor->motion.dx = actor->motion.dy = actor->timers.count = 0;
    actor->health = soldier->traits->base.health;
    soldier->attacker.phase = ATTACK_READY;
    soldier->attacker.current = 0;
    soldier->corner = PATROL_CORNERS - 1; // so that the next is the first
    soldier->steering.waypoint = entity_position(self);
    soldier_enter(world, soldier, soldier->traits->sleeper ? SOLDIER_SLEEP : SOLDIER_PATROL,
                  REASON_START);
}

static int default_target(const World *world) {
    return world->players.items[FIRST_PLAYER];
}

static void start(World *world, Entity *self) {
    const SoldierTraits *traits = (const SoldierTraits *)entity_traits(self);
    const Vec roam =
        traits->roam > 0 ? (Vec){traits->roam, traits->roam} : vec_scale(self->kind->sprite, 0.5);
    Soldier *soldier = self->state;
    *soldier = (Soldier){
        .entity = self,
        .traits = traits,
        .target = world_entity(world, default_target(world)),
        .patrol =
            self->spec->patrol ? *self->spec->patrol : aabb_around(self->spec->box.center, roam),
        .attacker = {.entity = self, .attacks = traits->attacks},
        .steering.pathfinder = traits->pathfinder,
    };
    return_to_post(world, self);
}

static void update(World *world, Entity *self) {
    Soldier *soldier = self->state;
    actor_move(world, self);
    if (!entity_is_present(self))
        return;
    if (soldier->attacker.phase != ATTACK_READY) {
        attack_update(world, &soldier->attacker, soldier->target);
        return;
    }
    const bool diagonally = soldier->state == SOLDIER_CHASING &&
                            steering_pathfinder(world, &soldier->steering)->is_eight_way;
    const bool reached = steering_seek(&soldier->steering, self, diagonally);
    if (soldier->state != SOLDIER_CHASING ||
        !attack_try(world, &soldier->attacker, soldier->target))
        soldier_think(world, soldier, reached);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    Soldier *soldier = self->state;
    if (timer != TIMER_ATTACK)
        soldier_on_timer(world, soldier, timer);
    else if (attack_next_phase(world, &soldier->attacker))
        soldier_enter(world, soldier, SOLDIER_CHASING, REASON_SIGHTED);
}

static bool is_over_half_health(const Entity *self) {
    return 2 * self->actor->health > entity_traits(self)->health;
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    Soldier *soldier = self->state;
    const bool was_over_half = is_over_half_health(self);
    const bool lives = hit_wound(self, hit);
    world_add_spark(world, lives ? SPARK_HIT : SPARK_KILL, entity_position(self));
    if (was_over_half && !is_over_half_health(self))
        story_apply_effect(world, hit_credit(world, hit), &soldier->traits->wounded);
    if (!lives) {
        story_destroy(world, self, hit_credit(world, hit));
        return;
    }
    entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS);
    if (!soldier->traits->steady) {
        attack_interrupt(&soldier->attacker);
        hit_knock_back(world, self, hit);
    }
    soldier_alert(world, soldier, REASON_STRUCK);
}

static void transfer(OptionalFields fields, const World *world, const Entity *self) {
    Soldier *soldier = self->state;
    const int target = optional_int(fields, "target", soldier->target->index, default_target(world),
                                    0, world->level->entities.count - 1);
    soldier->target = &world->entities.items[target];
}

const Kind SOLDIER_KIND = {
    .name = "soldier",
    .phase = PHASE_ACTORS,
    .body_type = BODY_DYNAMIC,
    .filter = {GROUP_ENEMY, ALL_GROUPS},
    .sprite = {1.625, 2},
    .collider = {0.8, 0.8},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .properties = PROPERTIES,
    .state_size = sizeof(Soldier),
    .finish_traits = finish_traits,
    .bolt_count = bolt_count,
    .start = start,
    .update = update,
    .on_timer = on_timer,
    .on_hit = on_hit,
    .on_retry = return_to_post,
    .transfer = transfer,
};
