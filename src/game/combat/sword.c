#include "arpg/game/combat/sword.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "game/combat/aim.h"

static const double SHORT_REACH_UNITS = 1.2; // of the sword that turns in front of the player

// A thrust starts with this share of its reach, and gains all the rest in that share of its time.
static const double THRUST_START = 0.3, THRUST_OUT = 0.5;
enum { RUSH_FACTOR = 2 };

static const Traits DEFAULTS = {TRAITS_WITH_LOOK(LOOK_SWORD)};

static const struct {
    Vec corner; // of its sprite box, from that of its owner's
    double start_degrees;
    double sweep_degrees;
} POSES[] = {
    [FACING_RIGHT] = {{5.0 / 16, -3.0 / 16}, 90, -180},
    [FACING_LEFT] = {{-21.0 / 16, -3.0 / 16}, -90, 180},
    [FACING_UP] = {{-11.0 / 16, -1}, 0, 180},
    [FACING_DOWN] = {{-5.0 / 16, 8.0 / 16}, 0, 180},
};

static Sword *state_of(const Entity *sword) {
    assert(sword->kind == &SWORD_KIND);
    return sword->state;
}

// It turns about the player's centre, so it reaches as far on every side.
static Obb pose_about_center(const World *world, const Sword *sword, double t) {
    const Entity *owner = sword->owner->entity;
    const Weapon weapon = player_weapon(sword->owner, world->level);
    const Perks perks = perks_of(world->level, sword->owner);
    const double degrees = real_min(weapon.arc, 180) / 2 - (perks.whirl ? 360 : weapon.arc) * t;
    const bool thrusts = weapon.style == WEAPON_THRUST;
    const Vec axis =
        thrusts ? sword->aim
                : vec_rotate(facing_vector(owner->actor->facing), vec_from_degrees(degrees));
    const double share = thrusts ? real_clamp(THRUST_START + t / THRUST_OUT, 0, 1) : 1;
    const Vec half = {(weapon.reach + perks.reach) * share / 2, weapon.width / 2};
    return (Obb){vec_add(entity_position(owner), vec_scale(axis, half.x)), half, axis};
}

Obb sword_pose(const World *world, const Entity *sword, double t) {
    const Entity *owner = state_of(sword)->owner->entity;
    if (world->rules.sword_turns_about_center)
        return pose_about_center(world, state_of(sword), t);
    const Facing facing = owner->actor->facing;
    const Vec corner = vec_add(entity_sprite_box(owner).min, POSES[facing].corner);
    return (Obb){vec_add(corner, vec_scale(SWORD_KIND.sprite, 0.5)),
                 vec_scale(SWORD_KIND.collider, 0.5),
                 vec_from_degrees(POSES[facing].start_degrees + t * POSES[facing].sweep_degrees)};
}

double sword_reach(const World *world, const Player *player) {
    return world->rules.sword_turns_about_center
               ? player_weapon(player, world->level).reach + perks_of(world->level, player).reach
               : SHORT_REACH_UNITS;
}

double sword_progress(const World *world, const Entity *sword) {
    return (double)(world->step - state_of(sword)->swing_step) /
           (double)world_steps(world, SWING_SECONDS);
}

static void follow_owner(World *world, Entity *sword) {
    physics_set_box(&world->physics, sword->body,
                    sword_pose(world, sword, sword_progress(world, sword)));
}

// A thrust is too thin to aim with eight keys, so it aims itself.
static Vec thrust_aim(const World *world, const Player *player, Aim aim) {
    const Vec ahead = facing_vector(player->entity->actor->facing);
    return aimed_or(aim, aim_at_enemy(world, player_position(player), ahead,
                                      sword_reach(world, player) + 2, ahead));
}

void sword_swing(World *world, Entity *sword, Aim aim, bool is_rushing) {
    const Player *owner = state_of(sword)->owner;
    if (world->rules.swing_must_finish && entity_is_present(sword) && !is_rushing)
        return;
    if (player_weapon(owner, world->level).style == WEAPON_THRUST)
        state_of(sword)->aim = thrust_aim(world, owner, aim);
    state_of(sword)->is_rushing = is_rushing;
    state_of(sword)->swing_step = world->step;
    follow_owner(world, sword);
    entity_set_present(world, sword, true);
}

static void sheathe(World *world, Entity *self) {
    entity_set_present(world, self, false);
}

static void update(World *world, Entity *self) {
    if (sword_progress(world, self) >= 1) {
        sheathe(world, self);
        return;
    }
    follow_owner(world, self);
    actor_touch(world, self);
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    Player *owner = state_of(self)->owner;
    const Vec from = player_position(owner);
    if (phase == CONTACT_END ||
        (world->rules.walls_stop_sword && !hit_has_line(world, from, other, 0)))
        return;
    if (entity_is_in(other, GROUP_PROJECTILE) && !hit_dealer(world, other) &&
        perks_of(world->level, owner).reflect)
        bow_loose(world, owner, vec_toward(other->actor->motion.forced_velocity, (Vec){0, 0}),
                  MISSILE_ARROW);
    const bool is_rushing = state_of(self)->is_rushing;
    const bool launches = is_rushing || perks_of(world->level, owner).launch;
    hit_deal(
        world, other,
        (Hit){.damage = player_sword_damage(owner, world->level) * (is_rushing ? RUSH_FACTOR : 1),
              .from = from,
              .player = owner,
              .is_swing = true,
              .launch = launches ? LAUNCH_SPEED : 0});
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    Sword *sword = self->state;
    sword->swing_step = named_long(fields, "swung", sword->swing_step, 0, 0, world->step);
    // Items change its length, and others meet it before its own turn sets that again.
    Obb box = self->body->box;
    box.half.x = fabs(named_real(fields, "half length", box.half.x, self->spec->box.half.x,
                                 MAX_WEAPON_UNITS + MAX_EXTRA_UNITS));
    box.half.y = fabs(named_real(fields, "half width", box.half.y, self->spec->box.half.y,
                                 MAX_WEAPON_WIDTH_UNITS));
    sword->aim = named_direction(fields, "aim", sword->aim, (Vec){0, 0});
    sword->is_rushing = named_field(fields, "rushing", sword->is_rushing);
    if (codec_reading(fields.codec))
        physics_set_box(&world->physics, self->body, box);
}

static void on_clone(World *world, Entity *self) {
    state_of(self)->owner = world_twin(world, state_of(self)->owner->entity)->state;
}

const Kind SWORD_KIND = {
    .name = "sword",
    .phase = PHASE_WEAPONS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_BLADE, GROUP_ENEMY | GROUP_PROJECTILE | GROUP_CUTTABLE | GROUP_BOMB |
                                GROUP_CRATE | GROUP_ROTOR},
    .sprite = {2, 2},
    .collider = {1.5, 0.2},
    .slim_collider = {SWORD_REACH_UNITS, 0.3},
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .state_size = sizeof(Sword),
    .update = update,
    .on_clone = on_clone,
    .on_contact = on_contact,
    .on_retry = sheathe,
    .transfer = transfer,
};
