#include "arpg/game/combat/bomb.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/crate.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "arpg/physics/physics.h"
#include "game/combat/noise.h"

static const double FUSE_SECONDS = 1.8;
static const double FLIGHT_SECONDS = 0.4;
static const double MAX_THROW_UNITS = 8; // any faster could pass through a thin wall
static const double BATTED_UNITS = 5;
static const double KEG_STUN_SECONDS = 2.5; // so that a keg opens even a boss
typedef struct Bomb {
    int spills;
} Bomb;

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

void bomb_light(const World *world, Entity *bomb) {
    entity_set_timer(world, bomb, TIMER_FUSE, fuse_seconds(world));
}

void bomb_fill(const Entity *bomb, int surface) {
    ((Bomb *)bomb->state)->spills = surface;
}

void bomb_throw(World *world, Entity *bomb, Vec from, Vec to) {
    assert(bomb->kind == &BOMB_KIND);
    entity_move_to(world, bomb, from);
    entity_set_present(world, bomb, true);
    bomb_light(world, bomb);
    bomb_fill(bomb, NO_SURFACE);
    fly(world, bomb, vec_sub(to, from));
}

Vec bomb_landing(const World *world, const Entity *bomb) {
    const double seconds = real_min(entity_timer_seconds(world, bomb, TIMER_FLIGHT),
                                    entity_timer_seconds(world, bomb, TIMER_FUSE));
    return vec_add(entity_position(bomb), vec_scale(bomb->actor->motion.forced_velocity, seconds));
}

double bomb_radius(const World *world, const Entity *bomb) {
    if (entity_is_in(bomb, GROUP_CRATE))
        return KEG_RADIUS_UNITS;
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

static Hit hit_of_blast(const World *world, const Entity *source, Blast how, const Entity *victim) {
    Hit hit = {.damage = int_max(1, entity_traits(source)->damage),
               .from = entity_position(source),
               .player = how.player,
               .is_blast = true,
               .weapon = source};
    if (player_of(victim))
        return hit;
    // A keg has to be found and aimed, so it gains more than a bomb that can be bought.
    hit.damage = BLAST_DAMAGE + (entity_is_in(source, GROUP_CRATE) ? 2 : 1) *
                                    perks_of(world->level, how.player).might;
    hit.cause = entity_is_in(victim, GROUP_ENEMY) ? how.cause : HIT_BY_WEAPON;
    hit.launch = world->rules.has_impacts ? LAUNCH_SPEED : 0;
    hit.stun = how.cause == HIT_BY_WEAPON ? 0 : KEG_STUN_SECONDS;
    return hit;
}

void blast(World *world, const Entity *source, Blast how) {
    const Vec center = entity_position(source);
    IntArray near = {0}; // its own, since a hit may query too
    query_area(&world->physics, aabb_around(center, (Vec){how.radius, how.radius}),
               GROUP_PLAYER | GROUP_ENEMY | GROUP_BREAKABLE | GROUP_CRATE | GROUP_ROTOR, &near);
    ARRAY_EACH (const int, index, &near) {
        Entity *victim = world_entity(world, *index);
        if (is_in_blast(world, center, how.radius, victim))
            hit_deal(world, victim, hit_of_blast(world, source, how, victim));
    }
    array_free(&near);
    ground_blast(world, center, how.radius);
    ground_spill(world, how.spills, center, how.radius);
    noise_make(world, center, BLAST_NOISE_UNITS);
    world_add_spark(world, SPARK_BLAST, center); // last, so that the victims' do not crowd it out
}

static void explode(World *world, Entity *self) {
    Player *player = hit_dealer(world, self);
    put_away(world, self);
    blast(world, self,
          (Blast){bomb_radius(world, self), player, HIT_BY_WEAPON,
                  ((const Bomb *)self->state)->spills});
    if (world->rules.has_impacts && player)
        player->entity->kind->on_weapon_event(world, player->entity, ON_BLAST,
                                              entity_position(self));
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

static void transfer(NamedFields fields, World *world, Entity *self) {
    Bomb *bomb = self->state;
    bomb->spills = named_int(fields, "spills", bomb->spills, NO_SURFACE, NO_SURFACE,
                             int_max(0, world->level->surfaces.count - 1));
}

const Kind BOMB_KIND = {
    .name = "bomb",
    .phase = PHASE_ACTORS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_BOMB, GROUP_BLADE},
    .collider = {0.6, 0.6},
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .state_size = sizeof(Bomb),
    .transfer = transfer,
    .update = update,
    .on_timer = on_timer,
    .on_hit = on_hit,
    .on_retry = put_away,
};
