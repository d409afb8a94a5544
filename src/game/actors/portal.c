#include "arpg/game/actors/portal.h"

#include "arpg/game/actor.h"

static const double STAGE_SECONDS = 1;

static const Traits DEFAULTS = {TRAITS_WITH_LOOK(LOOK_PORTAL)};
static const Property PROPERTIES[] = {WHEN_PROPERTY, {0}};

// A save of format 1 names no passenger, since there is one player.
static void start(World *world, Entity *self) {
    Portal *portal = self->state;
    portal->passenger = world_entity(world, world->players.items[FIRST_PLAYER]);
}

static void occupy(Entity *self) {
    Portal *portal = self->state;
    portal->occupied = true;
}

static void vacate(Entity *self) {
    Portal *portal = self->state;
    portal->occupied = false;
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    Portal *portal = self->state;
    if (!player_of(other))
        return;
    if (phase == CONTACT_END) {
        vacate(self);
    } else if (!portal->occupied && !other->actor->frozen && self->spec->exit != NO_BODY &&
               world->outcome == OUTCOME_PLAYING) {
        portal->passenger = other;
        other->actor->frozen = true;
        entity_set_timer(world, self, TIMER_CARRY, STAGE_SECONDS);
    }
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    const Portal *portal = self->state;
    if (timer == TIMER_CARRY && self->spec->exit != NO_BODY) {
        actor_teleport(world, portal->passenger,
                       entity_position(world_peek(world, self->spec->exit)));
        entity_set_timer(world, self, TIMER_THAW, STAGE_SECONDS);
    } else {
        portal->passenger->actor->frozen = false;
        world->flags_changed = true; // its own `when` may have failed during the carry
    }
}

// Were it to go now, its passenger would never thaw.
static bool is_busy(const Entity *self) {
    return self->actor->timers.count > 0;
}

double portal_iris(const World *world, const Player *player) {
    if (!player->entity->actor->frozen)
        return 1;
    ARRAY_EACH (const int, index, &world->turns[PHASE_TRIGGERS]) {
        const Entity *entity = world_peek(world, *index);
        const Portal *portal = portal_of(entity);
        if (!portal || !is_busy(entity) || portal->passenger != player->entity)
            continue;
        const Timer *pending = &entity->actor->timers.pending[0];
        const double left =
            real_clamp(world_seconds(world, pending->due - world->step) / STAGE_SECONDS, 0, 1);
        return pending->kind == TIMER_CARRY ? left : 1 - left;
    }
    return 1;
}

const Kind PORTAL_KIND = {
    .name = "portal",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, ALL_GROUPS},
    .defaults = &DEFAULTS,
    .traits_size = sizeof DEFAULTS,
    .properties = PROPERTIES,
    .state_size = sizeof(Portal),
    .start = start,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_landing = occupy,
    .on_absent = vacate,
    .is_busy = is_busy,
};
