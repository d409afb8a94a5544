#include "arpg/game/actors/crate.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/story/story.h"

static const double SLIDE_SPEED = 15;
static const double SLIDE_SECONDS = 0.5;
static const double REST_SECONDS = 0.3; // longer than a swing, so one swing is one hit
static const double CRATE_SPILL_UNITS = 2.3;

typedef struct CrateTraits {
    Traits base;
    bool explodes;
} CrateTraits;

static const CrateTraits DEFAULTS = {.base = {TRAITS_WITH_LOOK(LOOK_CRATE), .health = 4}};
static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    DROPS_FIELD,
    SPILLS_FIELD,
    {"health", FIELD_INT, "How many blows and impacts break it; 4 unless given.", 1, MAX_HEALTH,
     STORED_IN(Traits, health)},
    {"explodes", FIELD_BOOL, "A blow or a fire lights it, and it goes off like a bomb.",
     STORED_IN(CrateTraits, explodes)},
    {0},
};

bool crate_explodes(const Entity *crate) {
    return crate->kind == &CRATE_KIND && ((const CrateTraits *)entity_traits(crate))->explodes;
}

static void finish_traits(Traits *base, const Level *level) {
    (void)level;
    base->damage = ((const CrateTraits *)base)->explodes;
    base->appearance.look = base->damage ? LOOK_KEG : LOOK_CRATE;
}

static void burst(World *world, Entity *self, const Hit *hit) {
    const Vec at = entity_position(self);
    world_add_spark(world, SPARK_CUT, at);
    story_destroy(world, self, hit_credit(world, self, hit));
    if (!hit->is_fall)
        ground_spill(world, entity_traits(self)->spills, at, CRATE_SPILL_UNITS);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    const bool is_keg = crate_explodes(self);
    const bool is_ruinous = hit->is_blast || hit->cause == HIT_BY_FIRE;
    if (hit->is_fall || (!is_keg && (is_ruinous || !hit_wound(self, &(Hit){.damage = 1})))) {
        burst(world, self, hit);
        return;
    }
    if (is_keg && !crate_is_lit(self))
        bomb_light(world, self);
    entity_set_timer(world, self, TIMER_INVULNERABLE, REST_SECONDS);
    if (hit->holds_still)
        return;
    // A swing sends it the way that the player faces, so that it can be aimed.
    const Vec way = hit->is_swing && hit->player && entity_is_present(hit->player->sword)
                        ? facing_vector(hit->player->entity->actor->facing)
                        : vec_toward(hit->from, entity_position(self));
    self->actor->motion.forced_velocity = vec_scale(way, SLIDE_SPEED);
    entity_set_timer(world, self, TIMER_KNOCKBACK, SLIDE_SECONDS);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    if (timer != TIMER_FUSE)
        return;
    Player *player = hit_pusher(world, self);
    story_destroy(world, self, hit_credit(world, self, &(Hit){.player = player}));
    blast(world, self,
          (Blast){KEG_RADIUS_UNITS, player, HIT_BY_HAZARD, entity_traits(self)->spills});
}

// It is not on the soldiers' grid, so one who finds it in the way beats it down.
static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    const Soldier *soldier = soldier_of(other);
    if (phase != CONTACT_END && soldier && soldier->state == SOLDIER_CHASING &&
        !entity_has_timer(self, TIMER_KNOCKBACK) && !entity_has_timer(other, TIMER_KNOCKBACK))
        hit_deal(world, self, (Hit){.damage = 1, .cause = HIT_BY_HAZARD, .holds_still = true});
}

static void update(World *world, Entity *self) {
    if (entity_has_timer(self, TIMER_KNOCKBACK))
        actor_move(world, self);
}

const Kind CRATE_KIND = {
    .name = "crate",
    .phase = PHASE_ACTORS,
    .body_type = BODY_STATIC,
    .filter = {GROUP_CRATE | GROUP_FLAMMABLE, ALL_GROUPS & ~GROUP_TRIGGER},
    .collider = {0.9, 0.9},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .finish_traits = finish_traits,
    .update = update,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_hit = on_hit,
};
