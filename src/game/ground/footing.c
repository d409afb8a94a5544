// What the ground does to whoever stands on it.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "game/combat/noise.h"

// Over a beat, so that a slide goes on for as long as there is ice under it.
static const double SLIDE_ON_SECONDS = 0.15;

static bool is_hardy(const World *world, const Entity *entity) {
    return soldier_of(entity) ? soldier_of(entity)->traits->hardy
                              : perks_of(world->level, player_of(entity)).hardy;
}

static void affect(World *world, Entity *entity, const Surface *surface) {
    const Vec at = entity_position(entity);
    const Motion *motion = &entity->actor->motion;
    Player *player = player_of(entity);
    if (surface->slides && entity_has_timer(entity, TIMER_KNOCKBACK))
        entity_set_timer(
            world, entity, TIMER_KNOCKBACK,
            real_max(SLIDE_ON_SECONDS, entity_timer_seconds(world, entity, TIMER_KNOCKBACK)));
    if (surface->trodden)
        patch_put(world, tile_at(at), surface->trodden,
                  ground_surface(world, surface->trodden)->drifts);
    if (player && surface->noise > 0 && (motion->dx || motion->dy))
        noise_by_player(world, player, at, surface->noise);
    if (soldier_of(entity) && surface->lull > 0)
        soldier_lull(world, soldier_of(entity), surface->lull);
    if (!entity_is_in(entity, GROUP_CRATE))
        hit_deal(
            world, entity,
            (Hit){.damage = player ? surface->hurts : hit_hazard_damage(entity, surface->damage),
                  .from = at,
                  .cause = HIT_BY_HAZARD,
                  .holds_still = true,
                  .surface = patch_at(world, tile_at(at)).surface});
}

void ground_affect_actors(World *world) {
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        if (!world->physics.is_enabled.items[*index])
            continue;
        Entity *entity = world_entity(world, *index);
        if (!entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY) &&
            !(entity_is_in(entity, GROUP_CRATE) && entity_has_timer(entity, TIMER_KNOCKBACK)))
            continue;
        const Surface *surface = ground_at(world, entity_position(entity));
        if (surface && is_hardy(world, entity))
            surface = NULL;
        entity->actor->motion.slips = surface && surface->slides;
        entity->actor->motion.is_slowed = surface && surface->slows;
        if (surface)
            affect(world, entity, surface);
        if (soldier_of(entity) && entity_is_present(entity))
            ground_spill(world, soldier_of(entity)->traits->trail, entity_position(entity), 0);
    }
}
