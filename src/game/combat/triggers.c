// Items that act when their carrier swings, dashes, kills and so on. A special move is one of
// these.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/story/story.h"
#include "game/combat/aim.h"

static const double DAZE_RADIUS_UNITS = 5;
static const double RUSH_SPEED = 18;
static const double RUSH_SAFE_SECONDS = 0.55;
enum { MAX_CHAIN = 8 }; // a kill can burst, and a burst can kill

static void strike(World *world, Player *player, const Trigger *trigger, Vec at, Entity *victim) {
    const Vec place = entity_position(victim);
    const int might = trigger->burst ? perks_of(world->level, player).might : 0;
    const Hit hit = {.damage = trigger->burst + might,
                     .from = trigger->pull ? vec_add(place, vec_sub(place, at)) : at,
                     .player = player,
                     .ignores_opening = true,
                     .launch = trigger->launch ? LAUNCH_SPEED : 0};
    hit_deal(world, victim, hit);
    if (!entity_is_present(victim) || !soldier_of(victim))
        return;
    // No armour stops these.
    if ((trigger->launch || trigger->pull) && entity_bulk(victim) <= 0) {
        victim->actor->pushed_by = player_bit(player);
        hit_knock_back(world, victim, &hit);
    }
    if (entity_bulk(victim) <= 0)
        hit_stun(world, victim, trigger->stun);
    soldier_lull(world, soldier_of(victim), trigger->lull);
}

static void strike_round(World *world, Player *player, const Trigger *trigger, Vec at) {
    const double furthest = real_max(DAZE_RADIUS_UNITS, trigger->radius);
    IntArray near = {0}; // its own, since a hit may query too
    query_area(&world->physics, aabb_around(at, (Vec){furthest, furthest}),
               GROUP_ENEMY | GROUP_CRATE, &near);
    ARRAY_EACH (const int, index, &near) {
        Entity *victim = world_entity(world, *index);
        const double distance = vec_distance(at, entity_position(victim)) - entity_bulk(victim);
        if (trigger->daze > 0 && distance <= DAZE_RADIUS_UNITS)
            attack_put_off(world, victim, TIMER_DAZE, trigger->daze);
        if (distance <= trigger->radius && hit_has_line(world, at, victim, 0))
            strike(world, player, trigger, at, victim);
    }
    array_free(&near);
    world_add_spark(world, trigger->burst || trigger->launch ? SPARK_BURST : SPARK_SUMMON, at);
}

// At the enemy that the player faces; or else that far ahead, and short of any wall.
static Vec place_ahead(World *world, const Player *player, double units) {
    const Vec from = player_position(player);
    const Vec way = facing_vector(player->entity->actor->facing);
    const Entity *target = aim_target(world, from, way, BOW_RANGE_UNITS);
    if (target)
        return entity_position(target);
    Flight flight = {from, way, units};
    bolt_trace(world, &flight, &world->physics.nested);
    return vec_add(from, vec_scale(way, real_max(0, flight.length - NAV_CELL_UNITS)));
}

static void rush(World *world, Player *player) {
    Entity *self = player->entity;
    timers_cancel(&self->actor->timers, TIMER_KNOCKBACK);
    self->actor->motion.forced_velocity = vec_scale(facing_vector(self->actor->facing), RUSH_SPEED);
    entity_set_timer(world, self, TIMER_DASH, SWING_SECONDS);
    entity_set_timer(world, self, TIMER_DODGE, RUSH_SAFE_SECONDS);
    if (player_weapon(player, world->level).style != WEAPON_SLING)
        sword_swing(world, player->sword, (Aim){0}, true);
}

static void act_on_player(World *world, Player *player, const Trigger *trigger) {
    Entity *self = player->entity;
    story_apply_effect(world, player, &trigger->effect);
    if (trigger->guard > 0)
        entity_set_timer(world, self, TIMER_GUARD, trigger->guard);
    if (trigger->rush)
        rush(world, player);
    if (trigger->refresh) {
        timers_cancel(&self->actor->timers, TIMER_DASH_READY);
        timers_cancel(&self->actor->timers, TIMER_SPECIAL);
    }
    if (trigger->volley == 1)
        bow_shoot(world, player, bow_own_aim(world, player), MISSILE_FREE_ARROW);
    for (int i = 0; trigger->volley > 1 && i < trigger->volley; i++)
        bow_loose(world, player, vec_from_degrees(360.0 * i / trigger->volley), MISSILE_FREE_ARROW);
}

static void act(World *world, Player *player, const Trigger *trigger, Vec at) {
    act_on_player(world, player, trigger);
    if (trigger->ahead > 0)
        at = place_ahead(world, player, trigger->ahead);
    if (trigger->burst || trigger->daze > 0 || trigger->launch || trigger->pull ||
        trigger->stun > 0 || trigger->lull > 0)
        strike_round(world, player, trigger, at);
    ground_spill(world, trigger->spills, at, trigger->radius);
    Entity *bomb = trigger->bomb ? entity_spare(world, player->entity, &BOMB_KIND) : NULL;
    if (bomb)
        bomb_throw(world, bomb, at, at);
}

void triggers_fire(World *world, Player *player, FightEvent event, Vec at) {
    if (!player || !player_is_alive(player) || !entity_is_present(player->entity) ||
        !world->rules.fires_triggers || world->outcome != OUTCOME_PLAYING ||
        player->chain == MAX_CHAIN)
        return;
    // Events are counted only for one who has a use for them.
    const int count = player->tally.events[event] % MAX_TALLY + 1;
    player->chain++;
    for (int item = 0; item < world->level->flags.count; item++) {
        const Trigger *trigger = &world->level->flags.items[item].trigger;
        if (!player_benefits(player, world->level, item) || !trigger->every ||
            trigger->event != event)
            continue;
        player->tally.events[event] = int_max(player->tally.events[event] % MAX_TALLY, count);
        if (count % trigger->every == 0)
            act(world, player, trigger, at);
    }
    player->chain--;
}
