#include "arpg/game/combat/rotor.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/state.h"

static const double WARNING_SECONDS = 1.1; // time enough to get out from under a blade
static const double TURNING_SPEED = 70;    // degrees a second, of a part that follows its owner
static const double UNAWARE_SECONDS = 5;   // a guess, for an owner that is not chasing
static const double REST_SECONDS = 0.3;

typedef struct Rotor {
    Vec heading;
} Rotor;

static const RotorTraits DEFAULTS = {.base = {TRAITS_WITH_LOOK(LOOK_BLADE), .damage = 1},
                                     .spin = 90};
static const Field FIELDS[] = {
    WHEN_FIELD,
    DAMAGE_FIELD,
    {"spin", FIELD_REAL, "Degrees a second, counter-clockwise; 90 unless given.", -MAX_SPIN,
     MAX_SPIN, STORED_IN(RotorTraits, spin)},
    {0},
};

// NULL for one that stands alone.
static const Soldier *owner_of(const World *world, const Entity *rotor) {
    return rotor->spec->owner == NO_BODY ? NULL : soldier_of(world_peek(world, rotor->spec->owner));
}

Vec rotor_pivot(const World *world, const Entity *rotor) {
    return entity_position(owner_of(world, rotor) ? owner_of(world, rotor)->entity : rotor);
}

// For how much longer its owner will stand idle.
static double seconds_idle(const World *world, const Soldier *owner) {
    const double stunned = entity_timer_seconds(world, owner->entity, TIMER_STUN);
    if (owner->attacker.phase == ATTACK_RECOVER)
        return real_max(stunned, entity_timer_seconds(world, owner->entity, TIMER_ATTACK));
    return owner->state == SOLDIER_CHASING ? stunned : real_max(stunned, UNAWARE_SECONDS);
}

double rotor_seconds_at_rest(const World *world, const Entity *rotor) {
    const Soldier *owner = owner_of(world, rotor);
    return owner && seconds_idle(world, owner) > 0 ? seconds_idle(world, owner) + WARNING_SECONDS
                                                   : entity_timer_seconds(world, rotor, TIMER_REST);
}

static void pose(World *world, Entity *self) {
    const RotorTraits *traits = rotor_traits(self);
    Obb box = self->body->box;
    box.axis = vec_rotate(((const Rotor *)self->state)->heading, vec_from_degrees(traits->angle));
    box.center = vec_add(rotor_pivot(world, self), vec_scale(box.axis, traits->distance));
    physics_set_box(&world->physics, self->body, box);
}

// NULL after the last.
static const Entity *next_part(const World *world, const Entity *owner, const Entity *last) {
    for (int index = last->index + 1; index < world->entities.count; index++) {
        const Entity *entity = world_peek(world, index);
        if (entity->spec->id != owner->spec->id)
            break;
        if (entity->spec->owner == owner->index && entity->kind == &ROTOR_KIND)
            return entity;
    }
    return NULL;
}

void rotor_bring_parts(World *world, const Entity *owner) {
    for (const Entity *part = next_part(world, owner, owner); part;
         part = next_part(world, owner, part)) {
        if (entity_is_present(part) || part->destroyed ||
            owner->actor->health > rotor_traits(part)->below)
            continue;
        Entity *self = world_entity(world, part->index);
        pose(world, self);
        entity_set_present(world, self, true);
        entity_set_timer(world, self, TIMER_REST, WARNING_SECONDS);
    }
}

bool rotor_guards(const World *world, const Entity *owner, Vec from) {
    for (const Entity *part = next_part(world, owner, owner); part;
         part = next_part(world, owner, part))
        if (entity_is_present(part) && !entity_traits(part)->damage &&
            obb_raycast(&part->body->box, from, entity_position(owner), &(double){0}))
            return true;
    return false;
}

// In this step.
static double degrees_to_turn(const World *world, const Entity *self) {
    const Soldier *owner = owner_of(world, self);
    if (!owner || rotor_traits(self)->spin != 0)
        return rotor_traits(self)->spin * world->physics.dt;
    const Vec heading = ((const Rotor *)self->state)->heading;
    const Vec wanted = soldier_shield_direction(owner);
    const double aside = vec_dot(wanted, vec_perp(heading));
    const bool is_near = vec_dot(wanted, heading) > 0 && fabs(aside) < 0.05;
    return is_near ? 0 : (aside > 0 ? -1 : 1) * TURNING_SPEED * world->physics.dt;
}

static void put_away(World *world, Entity *self) {
    if (owner_of(world, self))
        entity_set_present(world, self, false);
}

static void update(World *world, Entity *self) {
    const Soldier *owner = owner_of(world, self);
    Rotor *rotor = self->state;
    if (owner && !entity_is_present(owner->entity)) {
        put_away(world, self);
        return;
    }
    if (owner && seconds_idle(world, owner) > 0)
        entity_set_timer(world, self, TIMER_REST, WARNING_SECONDS);
    else
        rotor->heading =
            vec_toward((Vec){0, 0},
                       vec_rotate(rotor->heading, vec_from_degrees(degrees_to_turn(world, self))));
    pose(world, self);
    actor_touch(world, self);
}

// A soldier's blades spare its own side. One that stands alone launches all but a player.
static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    const int damage = entity_traits(self)->damage;
    const bool is_player = player_of(other);
    if (phase == CONTACT_END || entity_has_timer(self, TIMER_REST) ||
        !entity_is_in(other, GROUP_PLAYER | GROUP_ENEMY | GROUP_CRATE) ||
        (owner_of(world, self) && entity_is_in(other, GROUP_ENEMY)) ||
        !hit_has_line(world, rotor_pivot(world, self), other, 0))
        return;
    hit_deal(world, other,
             (Hit){.damage = is_player ? damage : hit_hazard_damage(other, 2 * damage),
                   .from = rotor_pivot(world, self),
                   .weapon = self,
                   .cause = HIT_BY_HAZARD,
                   .launch = is_player ? 0 : LAUNCH_SPEED});
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (!entity_traits(self)->health || hit->cause == HIT_BY_FIRE)
        return;
    const bool lasts = hit_wound(self, &(Hit){.damage = hit_damage_to_enemy(world, self, hit)});
    world_add_spark(world, lasts ? SPARK_HIT : SPARK_KILL, entity_position(self));
    entity_set_timer(world, self, TIMER_INVULNERABLE, REST_SECONDS);
    self->destroyed = !lasts;
    entity_set_present(world, self, lasts);
}

static void start(World *world, Entity *self) {
    (void)world;
    ((Rotor *)self->state)->heading = self->spec->box.axis;
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    (void)world;
    Rotor *rotor = self->state;
    rotor->heading = named_direction(fields, "heading", rotor->heading, self->spec->box.axis);
}

const Kind ROTOR_KIND = {
    .name = "rotor",
    .phase = PHASE_WEAPONS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_ROTOR,
               GROUP_PLAYER | GROUP_ENEMY | GROUP_CRATE | GROUP_BLADE | GROUP_PROJECTILE},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Rotor),
    .start = start,
    .update = update,
    .on_contact = on_contact,
    .on_hit = on_hit,
    .on_retry = put_away,
    .transfer = transfer,
};
