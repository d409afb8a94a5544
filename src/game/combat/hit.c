#include "arpg/game/combat/hit.h"

#include "arpg/game/party.h"
#include "arpg/physics/physics.h"

static const double KNOCKBACK_SECONDS = 0.15;
static const double LAUNCH_SECONDS = 0.25;
static const double HAZARD_SECONDS = 0.5; // between the hurts of one
static const double WARY_SECONDS = 2.5;   // or else an enemy could be kept stunned until it died
enum { HEALTH_FOR_EACH_DAMAGE = 5, TOUGHER_PERCENT_A_FRIEND = 50 };

static bool is_invulnerable(const Entity *victim, const Hit *hit) {
    if (!victim->actor)
        return false;
    if (hit->cause == HIT_BY_IMPACT || (hit->cause && !player_of(victim)))
        return victim->actor->frozen || (hit->cause == HIT_BY_HAZARD && !hit->is_blast &&
                                         entity_has_timer(victim, TIMER_HAZARD));
    // A blast comes only once, so an enemy needs no rest from it.
    const bool rests =
        (!hit->is_blast || player_of(victim)) &&
        (entity_has_timer(victim, TIMER_INVULNERABLE) || entity_has_timer(victim, TIMER_PARRY));
    return rests || victim->actor->frozen;
}

HitResult hit_deal(World *world, Entity *victim, Hit hit) {
    assert(hit.damage >= 0);
    if (victim->actor && entity_has_timer(victim, TIMER_DODGE))
        return HIT_DODGED;
    if (!hit.damage || !entity_is_present(victim) || is_invulnerable(victim, &hit) ||
        !victim->kind->on_hit)
        return HIT_IGNORED;
    if (victim->actor && hit.cause == HIT_BY_HAZARD)
        entity_set_timer(world, victim, TIMER_HAZARD, HAZARD_SECONDS);
    if (victim->actor && hit.player && world->rules.has_impacts)
        victim->actor->pushed_by = player_bit(hit.player);
    victim->kind->on_hit(world, victim, &hit);
    return HIT_LANDED;
}

bool hit_has_line(World *world, Vec from, const Entity *victim, Groups ignored) {
    // Just short of a wall's nearest point, which its neighbour may share.
    const Vec nearest = aabb_clamp(obb_bounds(&victim->body->box), from);
    const Vec to = victim->actor ? entity_position(victim)
                                 : vec_add(from, vec_scale(vec_sub(nearest, from), 0.98));
    query_ray(&world->physics, from, to, GROUP_OPAQUE, &world->physics.nearby);
    ARRAY_EACH (const int, index, &world->physics.nearby)
        if (*index != victim->index && !entity_is_in(world_peek(world, *index), ignored))
            return false;
    return true;
}

int hit_damage_to_enemy(const World *world, Entity *enemy, const Hit *hit) {
    const int friends = world->rules.scales_with_party ? party_count_in_play(world) - 1 : 0;
    if (friends < 1 || hit->is_fall)
        return hit->damage;
    const int percent = 100 + TOUGHER_PERCENT_A_FRIEND * friends;
    const int total = enemy->actor->wear + 100 * int_min(hit->damage, MAX_PLAYERS * MAX_HEALTH);
    enemy->actor->wear = total % percent;
    return total / percent;
}

bool hit_wound(Entity *victim, const Hit *hit) {
    assert(victim->actor); // a kind of PHASE_NONE has no health
    victim->actor->health = int_max(0, victim->actor->health - hit->damage);
    return victim->actor->health > 0;
}

void hit_knock_back(const World *world, Entity *victim, const Hit *hit) {
    assert(victim->actor);
    if (hit->holds_still)
        return;
    const bool is_launched = hit->launch > 0;
    timers_cancel(&victim->actor->timers, TIMER_DASH);
    victim->actor->motion.forced_velocity =
        vec_scale(vec_toward(hit->from, entity_position(victim)),
                  is_launched ? hit->launch : KNOCKBACK_SPEED);
    entity_set_timer(world, victim, TIMER_KNOCKBACK,
                     is_launched ? LAUNCH_SECONDS : KNOCKBACK_SECONDS);
}

bool hit_stun(const World *world, Entity *victim, double seconds) {
    if (seconds <= 0 || entity_has_timer(victim, TIMER_WARY))
        return false;
    entity_set_timer(world, victim, TIMER_STUN, seconds);
    entity_set_timer(world, victim, TIMER_WARY, seconds + WARY_SECONDS);
    return true;
}

int hit_hazard_damage(const Entity *victim, int damage) {
    return entity_bulk(victim) > 0
               ? damage
               : damage * (1 + entity_traits(victim)->health / HEALTH_FOR_EACH_DAMAGE);
}

Player *hit_pusher(World *world, const Entity *victim) {
    for (int number = 0; number < world->players.count; number++)
        if (victim->actor->pushed_by == player_bit(world_player(world, number)))
            return world_player(world, number);
    return NULL;
}

Player *hit_dealer(const World *world, const Entity *weapon) {
    const int owner = weapon->spec->owner;
    return owner == NO_BODY ? NULL : player_of(world_peek(world, owner));
}

Player *hit_credit(World *world, const Entity *victim, const Hit *hit) {
    return hit->player ? hit->player : party_nearest(world, entity_position(victim));
}
