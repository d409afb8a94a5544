#include "arpg/game/actors/link.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/npc.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/query.h"

static const double WALK_SPEED = 4;
static const double INVULNERABLE_SECONDS = 1.2;

typedef struct LinkTraits {
    Traits base;
    Requirements armed; // he has his sword while this is met
} LinkTraits;

static const LinkTraits DEFAULTS = {
    .base = {TRAITS_WITH_LOOK(LOOK_PLAYER), .appearance.light = 2.5}};

static const Property PROPERTIES[] = {
    HEALTH_PROPERTY,
    PROPERTY("armed", PROPERTY_CONDITION, LinkTraits, armed),
    {0},
};

const Entity *link_listener(const World *world, const Player *player, Facing facing,
                            IntArray *scratch) {
    if (player->entity->actor->frozen || world->outcome != OUTCOME_PLAYING)
        return NULL;
    const Vec from = player_position(player);
    const Vec to = vec_add(from, vec_scale(facing_vector(facing), TALK_RANGE_UNITS));
    const int npc = query_ray(&world->physics, from, to, GROUP_NPC, scratch);
    return npc == NO_BODY ? NULL : world_peek(world, npc);
}

void link_obey(World *world, Player *player, const Command *command) {
    const LinkTraits *traits = (const LinkTraits *)entity_traits(player->entity);
    Actor *actor = player->entity->actor;
    actor_steer(actor, command->dx, command->dy);
    if (command->attack && !actor->frozen && story_allows(world, player, traits->armed))
        sword_swing(world, player->sword);
    const Entity *npc = command->interact
                            ? link_listener(world, player, actor->facing, &world->physics.nearby)
                            : NULL;
    if (npc)
        dialog_run(npc_dialog(npc), world, player, command);
}

void link_retry(World *world, Player *player) {
    world->outcome = OUTCOME_PLAYING;
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity->kind->on_retry && !entity->destroyed)
            entity->kind->on_retry(world, entity);
    story_apply_effect(world, player, &world->level->on_retry);
    story_follow_flags(world);
    actor_teleport(world, player->entity, player->checkpoint);
}

static void start(World *world, Entity *self) {
    Player *player = self->state;
    *player = (Player){.entity = self,
                       .sword = world_entity(world, self->spec->weapon),
                       .hearts = entity_traits(self)->health,
                       .checkpoint = entity_position(self),
                       .journal = {.bounds = world->level->bounds, .arena = &world->arena}};
    assert(player->sword->kind == &SWORD_KIND);
    *(Sword *)player->sword->state = (Sword){.owner = player};
    self->actor->motion.speed_limit = WALK_SPEED;
    self->actor->health = player->hearts;
    journal_look_around(&player->journal, entity_position(self));
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    const Player *player = self->state;
    if (!player->hearts || world->outcome != OUTCOME_PLAYING)
        return;
    world_add_spark(world, SPARK_HIT, entity_position(self));
    hit_knock_back(world, self, hit);
    entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS);
    if (!hit_wound(self, hit))
        world->outcome = OUTCOME_LOST;
}

static void on_retry(World *world, Entity *self) {
    const Player *player = self->state;
    self->actor->health = player->hearts;
    actor_stop(self->actor);
    self->actor->timers.count = 0;
    entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS);
}

const Kind LINK_KIND = {
    .name = "link",
    .phase = PHASE_ACTORS,
    .body_type = BODY_DYNAMIC,
    .filter = {GROUP_PLAYER, ALL_GROUPS},
    .sprite = {1, 1.5},
    .collider = {0.8, 0.9},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .properties = PROPERTIES,
    .state_size = sizeof(Player),
    .start = start,
    .update = actor_move,
    .on_hit = on_hit,
    .on_retry = on_retry,
};
