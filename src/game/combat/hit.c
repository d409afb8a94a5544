#include "arpg/game/combat/hit.h"

static const double KNOCKBACK_SPEED = 10;
static const double KNOCKBACK_SECONDS = 0.15;

void hit_deal(World *world, Entity *victim, Hit hit) {
    assert(hit.damage >= 0);
    const bool invulnerable =
        victim->actor && (victim->actor->frozen || entity_has_timer(victim, TIMER_INVULNERABLE));
    if (hit.damage && entity_is_present(victim) && !invulnerable && victim->kind->on_hit)
        victim->kind->on_hit(world, victim, &hit);
}

bool hit_wound(Entity *victim, const Hit *hit) {
    assert(victim->actor); // a kind of PHASE_NONE has no health
    victim->actor->health = int_max(0, victim->actor->health - hit->damage);
    return victim->actor->health > 0;
}

void hit_knock_back(const World *world, Entity *victim, const Hit *hit) {
    assert(victim->actor);
    victim->actor->motion.forced_velocity =
        vec_scale(vec_toward(hit->from, entity_position(victim)), KNOCKBACK_SPEED);
    entity_set_timer(world, victim, TIMER_KNOCKBACK, KNOCKBACK_SECONDS);
}

Player *hit_credit(World *world, const Hit *hit) {
    return hit->player ? hit->player : world_player(world, FIRST_PLAYER);
}
