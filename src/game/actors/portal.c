#include "arpg/game/actors/portal.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/party.h"

static const double STAGE_SECONDS = 1;
static const double WAIT_SECONDS = 10;
static const double GATHERED_UNITS = 3;

static const PortalTraits DEFAULTS = {.base = {TRAITS_WITH_LOOK(LOOK_PORTAL)}};
const PortalTraits LANDING_TRAITS = {.base = {TRAITS_WITH_LOOK(LOOK_HIDDEN)}};
static const Field FIELDS[] = {
    WHEN_FIELD,
    {"to", FIELD_TARGET, "It leads one way, to this point, object or place.", .format = 3,
     STORED_IN(PortalTraits, to)},
    {"label", FIELD_TEXT, "Shown beside it while the player is near.", .high = MAX_LINE_BYTES,
     .format = 3, STORED_IN(PortalTraits, label)},
    {"waits", FIELD_BOOL, "It takes the whole party, once all are near or after a countdown.",
     .format = 3, STORED_IN(PortalTraits, waits)},
    {0},
};

static void on_landing(Entity *self, const Player *player) {
    portal_of(self)->occupants |= player_bit(player);
}

static void on_absent(Entity *self) {
    *portal_of(self) = (Portal){0};
}

static void board(World *world, Entity *self, Player *player) {
    player->portal = self;
    player->entity->actor->frozen = true;
    if (!entity_has_timer(self, TIMER_CARRY))
        entity_set_timer(world, self, TIMER_CARRY, STAGE_SECONDS);
}

static void board_all(World *world, Entity *self) {
    portal_of(self)->waiting = 0;
    timers_cancel(&self->actor->timers, TIMER_REST);
    for (int number = 0; number < world->players.count; number++)
        if (party_has(world, number) && !world_player(world, number)->portal)
            board(world, self, world_player(world, number));
}

// The countdown lasts only while somebody stands on it, so stepping off calls it off.
static void update(World *world, Entity *self) {
    Portal *portal = self->state;
    bool is_anybody_far = false;
    for (int number = 0; portal->waiting && number < world->players.count; number++) {
        const Player *player = world_player(world, number);
        if (!player_is_standing(player) || player->portal)
            portal->waiting &= ~player_bit(player);
        is_anybody_far |= party_has(world, number) && !player->has_fallen &&
                          entity_distance(self, player->entity) > GATHERED_UNITS;
    }
    if (!portal->waiting)
        timers_cancel(&self->actor->timers, TIMER_REST);
    else if (!is_anybody_far)
        board_all(world, self);
    else if (!entity_has_timer(self, TIMER_REST))
        entity_set_timer(world, self, TIMER_REST, WAIT_SECONDS);
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    Portal *portal = self->state;
    Player *player = player_of(other);
    if (!player)
        return;
    if (phase == CONTACT_END) {
        portal->occupants &= ~player_bit(player);
        portal->waiting &= ~player_bit(player);
    } else if (!(portal->occupants & player_bit(player)) && !other->actor->frozen &&
               self->spec->exit != NO_BODY && world->outcome == OUTCOME_PLAYING &&
               player_is_alive(player)) {
        if (((const PortalTraits *)entity_traits(self))->waits && world->players.count > 1)
            portal->waiting |= player_bit(player);
        else
            board(world, self, player);
    }
}

static void carry(World *world, Entity *self, Player *player) {
    player->has_arrived = true;
    actor_teleport(world, player->entity, entity_position(world_peek(world, self->spec->exit)));
    entity_set_timer(world, self, TIMER_THAW, STAGE_SECONDS);
}

static void on_timer(World *world, Entity *self, TimerKind timer) {
    if (timer == TIMER_REST)
        board_all(world, self);
    for (int number = 0; number < world->players.count; number++) {
        Player *player = world_player(world, number);
        if (player->portal != self || self->spec->exit == NO_BODY)
            continue;
        if (timer == TIMER_CARRY && !player->has_arrived) {
            carry(world, self, player);
        } else if (timer == TIMER_THAW && player->has_arrived) {
            player->portal = NULL;
            player->entity->actor->frozen = player->has_arrived = false;
            link_protect_on_arrival(world, player);
        }
    }
    world->flags_changed = true; // its own `when` may have failed during the carry
}

// Were it to go now, its passengers would never thaw.
static bool is_busy(const Entity *self) {
    return self->actor->timers.count > 0;
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    (void)world;
    Portal *portal = self->state;
    portal->occupants = named_int(fields, "occupants", portal->occupants, 0, 0, ALL_PLAYERS);
    portal->waiting = named_int(fields, "waiting", portal->waiting, 0, 0, ALL_PLAYERS);
}

const Entity *portal_counting_down(const World *world, double *seconds) {
    const Entity *first = NULL;
    *seconds = HUGE_VAL;
    for (int number = 0; number < world->players.count; number++)
        ARRAY_EACH (const Contact, contact,
                    &world_peek_player(world, number)->entity->body->contacts) {
            const Entity *other = world_peek(world, contact->other);
            if (portal_of(other) && entity_has_timer(other, TIMER_REST) &&
                entity_timer_seconds(world, other, TIMER_REST) < *seconds) {
                first = other;
                *seconds = entity_timer_seconds(world, other, TIMER_REST);
            }
        }
    return first;
}

double portal_iris(const World *world, const Player *player) {
    if (!player->portal || !portal_of(player->portal))
        return 1;
    const TimerKind stage = player->has_arrived ? TIMER_THAW : TIMER_CARRY;
    const double left =
        real_min(entity_timer_seconds(world, player->portal, stage) / STAGE_SECONDS, 1);
    return player->has_arrived ? 1 - left : left;
}

const Kind PORTAL_KIND = {
    .name = "portal",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, ALL_GROUPS},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Portal),
    .update = update,
    .on_timer = on_timer,
    .on_contact = on_contact,
    .on_landing = on_landing,
    .on_absent = on_absent,
    .is_busy = is_busy,
    .transfer = transfer,
};
