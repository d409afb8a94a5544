// Physics as a weapon: a body that is knocked back hits whatever stops it.
#include "arpg/game/actor.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/contacts.h"
#include "game/combat/noise.h"

static const double HEAD_ON =
    0.45; // the cosine of the widest angle at which a contact is an impact
static const double PASSED_ON = 0.72; // of the speed, to the body that is struck
static const double STUN_SECONDS = 0.9;
static const double IMPACT_NOISE_UNITS = 7;
static const double FALL_UNITS = 0.8; // past the edge

typedef struct Impact {
    Entity *mover;
    Vec direction;
    double speed;
    Player *pusher; // or NULL
} Impact;

// One that is faster than a plain knockback.
static bool is_hard(const Impact *impact) {
    return impact->speed > KNOCKBACK_SPEED * 1.1;
}

static Hit hit_of(const World *world, const Impact *impact, const Entity *victim) {
    const Perks perks = perks_of(world->level, impact->pusher);
    const int blow = impact->pusher ? player_sword_damage(impact->pusher, world->level)
                                    : hit_hazard_damage(victim, 1);
    const int damage = blow * (is_hard(impact) ? LAUNCH_FACTOR : 1) + perks.impact;
    return (Hit){.damage = entity_is_in(victim, GROUP_ENEMY) ? damage : 1,
                 .from = vec_sub(entity_position(victim), impact->direction),
                 .player = impact->pusher,
                 .cause = HIT_BY_IMPACT,
                 .holds_still = true,
                 .stun = STUN_SECONDS + perks.pin};
}

// A player is fished out at once, a heart the worse.
static void fall(World *world, const Impact *impact, const Entity *deep) {
    Entity *mover = impact->mover;
    const Vec at = vec_add(entity_position(mover), vec_scale(impact->direction, FALL_UNITS));
    Hit hit = hit_of(world, impact, mover);
    hit.weapon = deep;
    hit.damage = player_of(mover) ? 1 : MAX_HEALTH;
    hit.is_fall = true;
    hit_deal(world, mover, hit);
    world_add_spark(world, SPARK_SPLASH, at);
}

// A player is only shoved, since nothing has warned of this.
static void strike(World *world, const Impact *impact, Entity *other) {
    Hit hit = hit_of(world, impact, other);
    const double speed = impact->speed * PASSED_ON;
    hit.holds_still = speed < KNOCKBACK_SPEED;
    hit.launch = hit.holds_still ? 0 : speed;
    if (!player_of(other))
        hit_deal(world, other, hit);
    else if (!entity_has_timer(other, TIMER_DODGE) && !other->actor->frozen)
        hit_knock_back(world, other, &(Hit){.from = hit.from});
}

static void collide(World *world, const Impact *impact, Entity *other) {
    Entity *mover = impact->mover;
    const Vec at = entity_position(mover);
    const bool is_enemy = entity_is_in(mover, GROUP_ENEMY);
    world_add_spark(world, SPARK_IMPACT, at);
    if (!player_of(mover) || is_hard(impact)) {
        Hit hit = hit_of(world, impact, mover);
        hit.weapon = other;
        strike(world, impact, other);
        hit_deal(world, mover, hit);
    }
    if (impact->pusher && !player_of(mover))
        noise_by_player(world, impact->pusher, at, IMPACT_NOISE_UNITS);
    if (is_enemy || entity_is_in(other, GROUP_ENEMY))
        triggers_fire(world, impact->pusher, ON_IMPACT, at);
}

// Two that fly side by side do not hit each other, and a player passes among enemies.
static bool stops(const World *world, const Entity *mover, const Contact *contact, Vec direction) {
    const Entity *other = world_peek(world, contact->other);
    if (other->body->type == BODY_DYNAMIC &&
        (player_of(mover) || entity_has_timer(other, TIMER_KNOCKBACK)))
        return false;
    const Vec push = response_push(&world->physics, mover->body, contact);
    return (push.x != 0 || push.y != 0) && vec_dot(contact->overlap.axis, direction) > HEAD_ON;
}

void impact_resolve(World *world, Entity *mover) {
    const Vec velocity = mover->actor->motion.forced_velocity;
    const Impact impact = {mover, vec_toward((Vec){0, 0}, velocity), vec_length(velocity),
                           hit_pusher(world, mover)};
    ARRAY_EACH (const Contact, contact, &mover->body->contacts) {
        if (!stops(world, mover, contact, impact.direction))
            continue;
        Entity *other = world_entity(world, contact->other);
        actor_stop(mover->actor);
        timers_cancel(&mover->actor->timers, TIMER_KNOCKBACK);
        if (entity_is_in(other, GROUP_DEEP))
            fall(world, &impact, other);
        else
            collide(world, &impact, other);
        return;
    }
}
