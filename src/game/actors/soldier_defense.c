#include "arpg/game/actors/soldier.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/story/story.h"
#include "game/combat/noise.h"

static const double INVULNERABLE_SECONDS = 0.3; // longer than a swing, so one swing is one hit
static const double NEW_PHASE_SECONDS = 1.2;    // for the player to see what has changed
static const double JARRED_SECONDS = 0.7;       // without a dash, after the sword rings on armour
static const double SHIELD_EDGE = 0.3;          // the cosine of half the angle that it covers

static const SoldierTraits *first_traits(const Soldier *soldier) {
    return (const SoldierTraits *)entity_traits(soldier->entity);
}

int soldier_take_phase(Soldier *soldier) {
    const Phases phases = first_traits(soldier)->phases;
    int begun = 0;
    while (begun < phases.count && soldier->entity->actor->health <= phases.items[begun]->health)
        begun++;
    soldier->traits =
        begun ? (const SoldierTraits *)phases.items[begun - 1] : first_traits(soldier);
    soldier->attacker.attacks = soldier->traits->attacks;
    return begun;
}

// An attack holds it still, which is the time to get behind.
static bool is_caught_asleep(const World *world, const Soldier *soldier) {
    return world->rules.has_stealth && soldier->state == SOLDIER_SLEEP;
}

// Then even a shield is no use to it.
static bool is_helpless(const World *world, const Soldier *soldier) {
    return is_caught_asleep(world, soldier) || entity_has_timer(soldier->entity, TIMER_STUN);
}

bool soldier_is_open(const World *world, const Soldier *soldier) {
    return attack_leaves_open(world, &soldier->attacker) || is_helpless(world, soldier);
}

bool soldier_parries(const World *world, const Soldier *soldier, Vec from) {
    if (is_helpless(world, soldier))
        return false;
    const Vec way = vec_toward(entity_position(soldier->entity), from);
    return (soldier->traits->armor && !soldier_is_open(world, soldier)) ||
           (soldier->traits->shield &&
            vec_dot(way, soldier_shield_direction(soldier)) > SHIELD_EDGE) ||
           (soldier->traits->parts.count && rotor_guards(world, soldier->entity, from));
}

static bool is_over_half_health(const Entity *self) {
    return 2 * self->actor->health > entity_traits(self)->health;
}

// One hit may begin several, or kill it; each still has its effect.
static void begin_phases(World *world, Soldier *soldier, int begun_before, Player *player) {
    const int begun = soldier_take_phase(soldier);
    if (begun == begun_before)
        return;
    for (int phase = begun_before; phase < begun; phase++)
        story_apply_effect(world, player, &first_traits(soldier)->phases.items[phase]->effect);
    attack_interrupt(&soldier->attacker);
    soldier->attacker.current = 0;
    actor_stop(soldier->entity->actor);
    attack_put_off(world, soldier->entity, TIMER_REST, NEW_PHASE_SECONDS);
}

static void die(World *world, Soldier *soldier, const Hit *hit, Player *player) {
    Entity *self = soldier->entity;
    const Vec at = entity_position(self);
    story_destroy(world, self, player);
    if (world->rules.has_impacts && player->tally.kills < MAX_TALLY) {
        player->tally.kills++;
        player->tally.indirect_kills += hit->cause != HIT_BY_WEAPON;
    }
    if (hit->is_fall)
        return;
    ground_spill(world, entity_traits(self)->spills, at, SPILL_UNITS);
    Entity *bomb = soldier->traits->explodes ? entity_spare(world, self, &BOMB_KIND) : NULL;
    if (bomb)
        bomb_throw(world, bomb, at, at);
}

static void recoil(World *world, Soldier *soldier, const Hit *hit) {
    Entity *self = soldier->entity;
    if (hit->cause == HIT_BY_WEAPON)
        entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS);
    hit_stun(world, self, hit->stun);
    const bool is_launched = hit->launch > 0 && entity_bulk(self) <= 0;
    if (hit->holds_still || (soldier->traits->steady && !is_launched))
        return;
    // Or else a steady one would never get to strike at a player who launches it.
    if (!soldier->traits->steady || soldier->attacker.phase == ATTACK_STRIKE)
        attack_interrupt(&soldier->attacker);
    hit_knock_back(world, self, hit);
}

static void take_wound(World *world, Soldier *soldier, Hit hit) {
    Entity *self = soldier->entity;
    Player *player = hit_credit(world, self, &hit);
    const bool was_over_half = is_over_half_health(self);
    const bool critical =
        hit.cause == HIT_BY_WEAPON && !hit.ignores_opening && soldier_is_open(world, soldier);
    const int phases_begun = soldier_take_phase(soldier);
    hit.damage *= critical ? OPENING_FACTOR + perks_of(world->level, hit.player).opening : 1;
    hit.damage = hit_damage_to_enemy(world, self, &hit);
    const bool lives = hit_wound(self, &hit);
    const SparkKind wound = critical ? SPARK_CRITICAL : SPARK_HIT;
    world_add_spark(world, lives ? wound : SPARK_KILL, entity_position(self));
    if (was_over_half && !is_over_half_health(self))
        story_apply_effect(world, player, &soldier->traits->wounded);
    begin_phases(world, soldier, phases_begun, player);
    if (lives)
        recoil(world, soldier, &hit);
    else
        die(world, soldier, &hit, player);
}

// Or else swinging and dashing without pause would find every opening.
static void punish_swing(const World *world, Soldier *soldier, Player *player) {
    Entity *link = player->entity;
    if (soldier->attacker.phase == ATTACK_WINDUP && !soldier->attacker.stays_guarded) {
        soldier->attacker.stays_guarded = true;
        journal_report(&player->journal, world->step, MESSAGE_STRUCK_TOO_SOON);
    }
    if (entity_timer_seconds(world, link, TIMER_DASH_READY) < JARRED_SECONDS)
        entity_set_timer(world, link, TIMER_DASH_READY, JARRED_SECONDS);
}

// A summoner's minions come without end, so they earn nothing.
static bool is_worth_killing(const World *world, const Entity *self) {
    return self->spec->owner == NO_BODY || !soldier_of(world_peek(world, self->spec->owner));
}

static void take_hit(World *world, Soldier *soldier, const Hit *hit) {
    Entity *self = soldier->entity;
    const Vec at = entity_position(self);
    const bool is_opening = hit->is_swing && soldier_is_open(world, soldier);
    const bool is_sneaking = hit->is_swing && is_caught_asleep(world, soldier);
    take_wound(world, soldier, *hit);
    if (hit->is_swing && world->rules.has_impacts)
        triggers_fire(world, hit->player, ON_BLOW, at);
    if (is_opening)
        triggers_fire(world, hit->player, ON_OPENING, at);
    if (is_sneaking)
        triggers_fire(world, hit->player, ON_SNEAK, at);
    if (self->destroyed && is_worth_killing(world, self))
        triggers_fire(world, hit->cause ? hit_pusher(world, self) : hit->player, ON_KILL, at);
    // One who dies in its sleep makes no sound.
    if (hit->is_swing && !(is_sneaking && self->destroyed))
        noise_by_player(world, hit->player, at, BLOW_NOISE_UNITS);
}

void soldier_on_hit(World *world, Entity *self, const Hit *hit) {
    Soldier *soldier = self->state;
    // If it is lulled by a trigger of this very hit, it stays so.
    const bool was_lulled = entity_has_timer(self, TIMER_LULLED);
    if (hit->cause == HIT_BY_WEAPON && !hit->is_blast &&
        soldier_parries(world, soldier, hit->from)) {
        world_add_spark(world, SPARK_PARRY, entity_position(self));
        entity_set_timer(world, self, TIMER_PARRY, INVULNERABLE_SECONDS);
        if (hit->is_swing && soldier->traits->armor && !soldier_is_open(world, soldier))
            punish_swing(world, soldier, hit->player);
    } else {
        take_hit(world, soldier, hit);
    }
    if (!entity_is_present(self) || (!was_lulled && entity_has_timer(self, TIMER_LULLED)))
        return;
    if (world->rules.pursues_attackers && hit->player && player_is_standing(hit->player))
        soldier_provoke(soldier, hit->player);
    soldier_alert(world, soldier, REASON_STRUCK);
}
