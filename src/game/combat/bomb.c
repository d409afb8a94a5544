#include "arpg/game/combat/bomb.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/physics/physics.h"

static const double FUSE_SECONDS = 1.8;
static const double FLIGHT_SECONDS = 0.4;
static const double MAX_THROW_UNITS = 8; // any faster could pass through a thin wall
static const double BATTED_UNITS = 5;
static const Traits DEFAULTS = {TRAITS_WITH_LOOK(LOOK_BOMB), .appearance.light = 2};

static double fuse_seconds(const World *world) {
    return FUSE_SECONDS * world_difficulty(world)->windup;
}

double bomb_fuse_progress(const World *world, const Entity *bomb) {
    return 1 - entity_timer_seconds(world, bomb, TIMER_FUSE) / fuse_seconds(world);
}

static void fly(const World *world, Entity *self, Vec way) {
    const double length = vec_length(way);
    const double share = length > MAX_THROW_UNITS ? MAX_THROW_UNITS / length : 1;
    self->actor->motion.forced_velocity = vec_scale(way, share / FLIGHT_SECONDS);
    entity_set_timer(world, self, TIMER_FLIGHT, FLIGHT_SECONDS);
}

void bomb_throw(World *world, Entity *bomb, Vec from, Vec to) {
    assert(bomb->kind == &BOMB_KIND);
    entity_move_to(world, bomb, from);
    entity_set_present(world, bomb, true);
    entity_set_timer(world, bomb, TIMER_FUSE, fuse_seconds(world));
    fly(world, bomb, vec_sub(to, from));
}

Vec bomb_landing(const World *world, const Entity *bomb) {
    const double seconds = real_min(entity_timer_seconds(world, bomb, TIMER_FLIGHT),
                                    entity_timer_seconds(world, bomb, TIMER_FUSE));
    return vec_add(entity_position(bomb), vec_scale(bomb->actor->motion.forced_velocity, seconds));
}

double bomb_radius(const World *world, const Entity *bomb) {
    const Player *owner = player_of(world_peek(world, bomb->spec->owner));
    return BLAST_RADIUS_UNITS + perks_of(world->level, owner).blast_radius;
}

static bool is_in_blast(World *world, Vec center, double radius, const Entity *victim) {
    if (perks_of(world->level, player_of(victim)).bombproof)
        return false;
    const Vec nearest = victim->actor ? entity_position(victim)
                                      : aabb_clamp(obb_bounds(&victim->body->box), center);
    return vec_distance(center, nearest) <= radius + entity_bulk(victim) &&
           hit_has_line(world, center, victim, GROUP_BREAKABLE);
}

static void put_away(World *world, Entity *self) {
    entity_set_present(world, self, false);
}

static void explode(World *world, Entity *self) {
    const Vec center = entity_position(self);
    const double radius = bomb_radius(world, self);
    IntArray near = {0}; // its own, since a hit may query too
    query_area(&world->physics, aabb_around(center, (Vec){radius, radius}),
               GROUP_PLAYER | GROUP_ENEMY | GROUP_BREAKABLE, &near);
    put_away(world, self);
    ARRAY_EACH (const int, index, &near) {
        Entity *victim = world_entity(world, *index);
        const int damage =
            player_of(victim) ? int_max(1, entity_traits(self)->damage) : BLAST_DAMAGE;
        if (is_in_blast(world, center, radius, victim))
            hit_deal(
                world, victim,
                (Hit){damage, center, hit_dealer(world, self), .is_blast = true, .weapon = self});
    }
    array_free(&near);
    world_add_spark(world, SPARK_BLAST, center); // last, so that the victims' do not crowd it out
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    if (timer == TIMER_FUSE)
        explode(world, self);
    else if (timer == TIMER_FLIGHT)
        self->actor->motion.forced_velocity = (Vec){0, 0};
}

// It stops short of a high wall, and passes over all else.
static void update(World *world, Entity *self) {
    Motion *motion = &self->actor->motion;
    const Vec from = entity_position(self);
    const Vec ahead = vec_add(from, vec_scale(motion->forced_velocity, 2 * world->physics.dt));
    if (query_ray(&world->physics, from, ahead, GROUP_OPAQUE, &world->physics.nearby) != NO_BODY)
        actor_stop(self->actor);
    actor_move(world, self);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    // From underfoot it goes the way that the player faces.
    const Vec way = hit->player && vec_distance(hit->from, entity_position(self)) < 0.5
                        ? facing_vector(hit->player->entity->actor->facing)
                        : vec_toward(hit->from, entity_position(self));
    fly(world, self, vec_scale(way, BATTED_UNITS));
    entity_set_timer(world, self, TIMER_INVULNERABLE, FLIGHT_SECONDS);
}

const Kind BOMB_KIND = {
    .name = "bomb",
    .phase = PHASE_ACTORS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_BOMB, GROUP_BLADE},
    .collider = {0.6, 0.6},
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .update = update,
    .on_timer = on_timer,
    .on_hit = on_hit,
    .on_retry = put_away,
};
