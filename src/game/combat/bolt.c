#include "arpg/game/combat/bolt.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "arpg/geom/sat_fast.h"
#include "game/combat/aim.h"
#include "game/combat/noise.h"

static const double SLANTED = 0.05; // the sine of the least angle to the nearest axis
static const double BANK_UNITS = 6; // more range, for each bounce of a player's missile
static const double OFF_WALL_UNITS = 0.01;

static const Traits DEFAULTS = {TRAITS_WITH_LOOK(LOOK_BOLT)};

static Groups targets_of(const Entity *self) {
    return ((const Bolt *)self->state)->targets;
}

void bolt_aim_at(const Entity *bolt, Groups targets) {
    ((Bolt *)bolt->state)->targets = targets;
    bolt->body->filter.mask = bolt->kind->filter.mask | targets;
}

void bolt_fire(World *world, Entity *bolt, Shot shot) {
    assert(bolt->kind == &BOLT_KIND);
    const double speed = hit_dealer(world, bolt) ? 2 * BOLT_SPEED : BOLT_SPEED;
    *(Bolt *)bolt->state = (Bolt){
        .ignores_opening = shot.ignores_opening, .is_stone = shot.is_stone, .spills = shot.spills};
    bolt_aim_at(bolt, shot.targets);
    bolt->body->box.axis = shot.direction;
    bolt->actor->motion.forced_velocity = vec_scale(shot.direction, speed);
    entity_move_to(world, bolt, shot.from);
    entity_set_present(world, bolt, true);
    entity_set_timer(world, bolt, TIMER_FLIGHT, shot.range / speed);
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    Bolt *bolt = self->state;
    bolt_aim_at(self,
                (Groups)named_int(fields, "targets", bolt->targets, GROUP_PLAYER, 0, ALL_GROUPS));
    bolt->ignores_opening = named_field(fields, "ignores opening", bolt->ignores_opening);
    bolt->is_stone = named_field(fields, "stone", bolt->is_stone);
    bolt->bounces = named_int(fields, "bounces", bolt->bounces, 0, 0, MAX_BOUNCES);
    bolt->spills = named_int(fields, "spills", bolt->spills, NO_SURFACE, NO_SURFACE,
                             int_max(0, world->level->surfaces.count - 1));
}

static void start(World *world, Entity *self) {
    (void)world;
    bolt_aim_at(self, GROUP_PLAYER);
}

static void vanish(World *world, Entity *self) {
    entity_set_present(world, self, false);
}

static void land(World *world, Entity *self) {
    const Vec back = vec_scale(self->body->box.axis, self->body->box.half.x * 2);
    vanish(world, self);
    ground_spill(world, ((const Bolt *)self->state)->spills, vec_sub(entity_position(self), back),
                 1);
}

// That of the face which the box has gone least far through.
static Vec normal_of(const Obb *wall, const Obb *box) {
    const SatAxis first = sat_axis(box, wall, 2);
    const SatAxis second = sat_axis(box, wall, 3);
    const SatAxis *least = second.depth < first.depth ? &second : &first;
    return vec_scale(least->direction, least->offset > 0 ? -1 : 1);
}

static bool is_slanted(const World *world, Vec normal) {
    return world->rules.has_ricochets && fabs(normal.x) > SLANTED && fabs(normal.y) > SLANTED;
}

Flight bolt_trace(const World *world, Flight *flight, IntArray *scratch) {
    const Vec to = vec_add(flight->from, vec_scale(flight->direction, flight->length));
    const int wall = query_ray(&world->physics, flight->from, to, GROUP_OPAQUE, scratch);
    if (wall == NO_BODY)
        return (Flight){0};
    const Obb *box = &world_peek(world, wall)->body->box;
    const double whole = flight->length;
    double share = 1;
    obb_raycast(box, flight->from, to, &share);
    flight->length *= share;
    const Vec at = vec_add(flight->from, vec_scale(flight->direction, flight->length));
    const Vec normal = normal_of(box, &(Obb){.center = at, .axis = {1, 0}});
    return (Flight){vec_add(at, vec_scale(normal, OFF_WALL_UNITS)),
                    vec_reflect(flight->direction, normal),
                    is_slanted(world, normal) ? whole - flight->length : 0};
}

// A player's missile takes aim again as it bounces. An enemy's may now hit its own side.
static void bounce(World *world, Entity *self, Vec normal) {
    Player *archer = hit_dealer(world, self);
    Motion *motion = &self->actor->motion;
    const double speed = vec_length(motion->forced_velocity);
    const Vec at =
        vec_sub(entity_position(self), vec_scale(motion->forced_velocity, world->physics.dt));
    Vec way = vec_reflect(self->body->box.axis, normal);
    ((Bolt *)self->state)->bounces++;
    if (archer) {
        way = aim_at_enemy(world, at, way, BOW_RANGE_UNITS, way);
        entity_set_timer(world, self, TIMER_FLIGHT,
                         entity_timer_seconds(world, self, TIMER_FLIGHT) + BANK_UNITS / speed);
    }
    bolt_aim_at(self, targets_of(self) | GROUP_ENEMY);
    self->body->box.axis = way;
    self->body->box.center = at;
    motion->forced_velocity = vec_scale(way, speed);
    if (archer)
        archer->entity->kind->on_weapon_event(world, archer->entity, ON_BOUNCE, at);
}

// Returns whether it flies on.
static bool meet_wall(World *world, Entity *self, const Entity *wall) {
    if (!world->rules.has_ricochets)
        return false;
    const Player *archer = hit_dealer(world, self);
    const int bounces = ((const Bolt *)self->state)->bounces;
    const Vec normal = normal_of(&wall->body->box, &self->body->box);
    if (vec_dot(normal, self->body->box.axis) >= 0 ||
        !sat_fast_meets(&wall->body->box, &self->body->box))
        return true; // it has just bounced off this wall, or off its neighbour
    if (archer)
        noise_by_player(world, NULL, vec_add(entity_position(self), vec_scale(normal, 0.5)),
                        MISS_NOISE_UNITS);
    const bool rebounds =
        bounces < MAX_BOUNCES &&
        (is_slanted(world, normal) || bounces < perks_of(world->level, archer).bounces);
    if (rebounds)
        bounce(world, self, normal);
    return rebounds;
}

static int damage_of(const World *world, const Entity *self) {
    const Bolt *bolt = self->state;
    const Player *archer = hit_dealer(world, self);
    if (!archer)
        return entity_traits(self)->damage;
    const Perks perks = perks_of(world->level, archer);
    const int damage =
        bolt->is_stone ? player_sword_damage(archer, world->level) : ARROW_DAMAGE + perks.might;
    return (damage + perks.arrow_damage) * (bolt->bounces ? BANK_FACTOR : 1);
}

// Returns whether it flies on, as a stone does through what it destroys.
static bool meet_target(World *world, Entity *self, Entity *other) {
    const Bolt *bolt = self->state;
    Player *archer = hit_dealer(world, self);
    const Perks perks = perks_of(world->level, archer);
    const Hit hit = {.damage = damage_of(world, self),
                     .from = vec_sub(entity_position(other), self->actor->motion.forced_velocity),
                     .player = archer,
                     .is_swing = bolt->is_stone,
                     .ignores_opening = bolt->ignores_opening,
                     .weapon = self,
                     .launch = bolt->is_stone && perks.launch ? LAUNCH_SPEED : 0};
    return hit_deal(world, other, hit) == HIT_DODGED || perks.pierce ||
           (bolt->is_stone && other->destroyed);
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    if (phase == CONTACT_END || entity_is_in(other, GROUP_BLADE))
        return; // a blade deals its own hit
    if (entity_is_in(other, GROUP_ROTOR) && !entity_traits(other)->health)
        return;
    const bool is_target = entity_is_in(other, targets_of(self) | GROUP_CRATE);
    if (!(is_target ? meet_target(world, self, other) : meet_wall(world, self, other)))
        land(world, self);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->player && hit_dealer(world, self)) // players do not cut down players' arrows
        return;
    world_add_spark(world, SPARK_GLINT, entity_position(self));
    vanish(world, self);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    (void)timer;
    land(world, self);
}

const Kind BOLT_KIND = {
    .name = "bolt",
    .phase = PHASE_ACTORS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_PROJECTILE, GROUP_OPAQUE | GROUP_BLADE | GROUP_CRATE},
    .collider = {0.5, 0.3},
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .state_size = sizeof(Bolt),
    .start = start,
    .update = actor_move,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_hit = on_hit,
    .on_retry = vanish,
    .transfer = transfer,
};
