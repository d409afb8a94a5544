// The bodies of an observation.
#include "agent/parts.h"

#include "arpg/game/actors/crate.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/spawner.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/fog.h"
#include "arpg/game/story/story.h"

_Static_assert((int)ARPG_ATTACK_LUNGE == ATTACK_LUNGE + 1 &&
                   (int)ARPG_ATTACK_SUMMON == ATTACK_STYLE_COUNT,
               "arpg_attack is an AttackStyle, plus one");

static const Vec BESIDE_UNITS = {0.25, 0.25};

static arpg_kind kind_of(const Entity *entity) {
    static const struct {
        Groups groups;
        arpg_kind kind;
    } KINDS[] = {{GROUP_WALL, ARPG_KIND_OBSTACLE}, {GROUP_ENEMY, ARPG_KIND_ENEMY},
                 {GROUP_PLAYER, ARPG_KIND_PLAYER}, {GROUP_NPC, ARPG_KIND_NPC},
                 {GROUP_BOMB, ARPG_KIND_BOMB},     {GROUP_PROJECTILE, ARPG_KIND_BOLT},
                 {GROUP_CRATE, ARPG_KIND_CRATE},   {GROUP_ROTOR, ARPG_KIND_ROTOR}};
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (entity_is_in(entity, KINDS[i].groups))
            return KINDS[i].kind;
    if (entity->kind == &ITEM_KIND)
        return ARPG_KIND_ITEM;
    if (entity->kind == &SPAWNER_KIND)
        return ARPG_KIND_SPAWNER;
    return portal_of(entity) ? ARPG_KIND_PORTAL : ARPG_KIND_SWITCH;
}

static bool stays_put(const Entity *entity) {
    return entity_is_in(entity, GROUP_WALL | GROUP_TRIGGER | GROUP_FIXED_NPC | GROUP_CRATE);
}

static bool is_known(const Survey *survey, const Entity *entity) {
    if (entity_appearance(entity)->look == LOOK_HIDDEN && !survey->is_whole)
        return false;
    if (!survey->has_fog)
        return true;
    if (!stays_put(entity))
        return fog_sees_entity(survey->world, survey->player, entity, &survey->observer->scratch);
    const Aabb bounds = obb_bounds(&entity->body->box);
    const Journal *journal = &survey->player->journal;
    return entity_is_in(entity, GROUP_WALL)
               ? journal_has_seen_any(journal, aabb_grow(bounds, BESIDE_UNITS))
               : journal_has_seen(journal, entity_position(entity));
}

static bool is_unlit(const Survey *survey, const Entity *entity) {
    Observer *observer = survey->observer;
    return observer->dark.count && !stays_put(entity) &&
           !fog_is_lit(survey->world, &observer->dark, &observer->lamps, entity_position(entity),
                       &observer->scratch);
}

static arpg_state state_of(const Soldier *soldier) {
    static const arpg_state BY_PHASE[] = {[ATTACK_WINDUP] = ARPG_STATE_WINDING_UP,
                                          [ATTACK_STRIKE] = ARPG_STATE_STRIKING,
                                          [ATTACK_RECOVER] = ARPG_STATE_RECOVERING};
    static const arpg_state BY_STATE[] = {[SOLDIER_PATROL] = ARPG_STATE_PATROLLING,
                                          [SOLDIER_CHASING] = ARPG_STATE_CHASING,
                                          [SOLDIER_SLEEP] = ARPG_STATE_ASLEEP};
    return soldier->attacker.phase == ATTACK_READY ? BY_STATE[soldier->state]
                                                   : BY_PHASE[soldier->attacker.phase];
}

static void describe_enemy(const Survey *survey, const Soldier *soldier, arpg_sighting *seen) {
    const World *world = survey->world;
    const Entity *entity = soldier->entity;
    const Attacker *attacker = &soldier->attacker;
    seen->health = entity->actor->health;
    seen->max_health = entity_traits(entity)->health;
    seen->state = state_of(soldier);
    seen->is =
        bit_if(soldier_is_open(world, soldier), ARPG_IS_OPEN) |
        bit_if(entity_has_timer(entity, TIMER_STUN), ARPG_IS_STUNNED) |
        bit_if(soldier->is_lured, ARPG_IS_SEARCHING) |
        bit_if(soldier->traits->armor, ARPG_IS_ARMORED) |
        bit_if(soldier->traits->shield, ARPG_IS_SHIELDED) |
        bit_if(soldier_parries(world, soldier, player_position(survey->player)), ARPG_IS_GUARDED);
    if (attacker->attacks.count) {
        seen->attack = (arpg_attack)(attack_current(attacker)->style + 1);
        seen->range = attack_current(attacker)->range;
    }
    seen->time_left = entity_timer_seconds(
        world, entity, attacker->phase == ATTACK_READY ? TIMER_STUN : TIMER_ATTACK);
    seen->carried_for = attacker->phase == ATTACK_STRIKE
                            ? seen->time_left
                            : entity_timer_seconds(world, entity, TIMER_KNOCKBACK);
    seen->facing = public_vec(soldier_shield_direction(soldier));
}

static unsigned qualities_of(const Survey *survey, const Entity *entity) {
    const Level *level = survey->world->level;
    if (entity_is_in(entity, GROUP_WALL))
        return bit_if(entity_is_in(entity, GROUP_CUTTABLE), ARPG_IS_CUTTABLE) |
               bit_if(entity_is_in(entity, GROUP_CRACKED), ARPG_IS_CRACKED) |
               bit_if(wall_key(entity) != NO_FLAG, ARPG_IS_LOCKED) |
               bit_if(entity_traits(entity)->when.count, ARPG_IS_SHUT) |
               bit_if(entity_is_in(entity, GROUP_DEEP), ARPG_IS_DEEP) |
               bit_if(entity_is_in(entity, GROUP_FLAMMABLE), ARPG_IS_FLAMMABLE) |
               bit_if(!entity_is_in(entity, GROUP_OPAQUE), ARPG_IS_LOW);
    if (entity_is_in(entity, GROUP_CRATE))
        return ARPG_IS_CUTTABLE | ARPG_IS_LOW | ARPG_IS_FLAMMABLE |
               bit_if(crate_explodes(entity), ARPG_IS_EXPLOSIVE);
    if (entity_is_in(entity, GROUP_ROTOR))
        return bit_if(entity_traits(entity)->damage, ARPG_IS_HARMFUL) |
               bit_if(entity_traits(entity)->health, ARPG_IS_CUTTABLE) |
               bit_if(entity->spec->owner == NO_BODY, ARPG_IS_FIXED);
    if (entity_is_in(entity, GROUP_PROJECTILE | GROUP_BOMB))
        return bit_if(hit_dealer(survey->world, entity), ARPG_IS_FRIENDLY);
    const int item =
        entity->kind == &ITEM_KIND ? ((const ItemTraits *)entity_traits(entity))->item : NO_FLAG;
    const Effect *effect =
        item == NO_FLAG ? &entity_traits(entity)->effect : &level->flags.items[item].on_pickup;
    return bit_if(switch_is_pressed(entity), ARPG_IS_USED) |
           bit_if(item != NO_FLAG && item_is_upgrade(&level->flags.items[item]), ARPG_IS_UPGRADE) |
           bit_if(entity_is_in(entity, GROUP_FIXED_NPC), ARPG_IS_FIXED) |
           bit_if(entity_is_in(entity, GROUP_TRIGGER) && (effect->heal || effect->hearts),
                  ARPG_IS_HEALING);
}

static void add(const Survey *survey, const Entity *entity) {
    const Appearance *appearance = entity_appearance(entity);
    const Obb *box = &entity->body->box;
    arpg_sighting seen = {
        .body = entity->index,
        .kind = kind_of(entity),
        .title = appearance->title ? appearance->title : LOOK_NAMES[appearance->look],
        .look = LOOK_NAMES[appearance->look],
        .label = portal_label(entity) ? portal_label(entity) : "",
        .spin = entity->kind == &ROTOR_KIND ? rotor_traits(entity)->spin : 0,
        .at = public_vec(box->center),
        .velocity =
            public_vec(entity->actor ? motion_velocity(&entity->actor->motion) : (Vec){0, 0}),
        .half = public_vec(box->half),
        .axis = public_vec(box->axis),
        .name = survey->is_whole && entity->spec->name ? entity->spec->name : "",
        .exit = survey->is_whole ? entity->spec->exit : NO_BODY};
    if (is_unlit(survey, entity) && !entity_is_in(entity, GROUP_ROTOR)) {
        seen.title = seen.look = "eyes";
        seen.half = public_vec(survey->world->level->agent_half);
        seen.is = ARPG_IS_UNLIT;
    } else if (soldier_of(entity)) {
        describe_enemy(survey, soldier_of(entity), &seen);
    } else if (player_of(entity) && entity->actor) {
        seen.health = entity->actor->health;
        seen.max_health = player_of(entity)->hearts;
    } else {
        seen.is = qualities_of(survey, entity);
        seen.time_left =
            portal_of(entity) ? entity_timer_seconds(survey->world, entity, TIMER_REST) : 0;
    }
    array_push(&survey->observer->sightings, seen);
}

void observe_sightings(const Survey *survey) {
    Observer *observer = survey->observer;
    observer->sightings.count = observer->dark.count = 0;
    if (!survey->is_whole)
        fog_find_darkness(survey->world->level, survey->area, &observer->dark);
    if (observer->dark.count)
        lamps_find(survey->world, survey->area, &observer->lamps, &observer->scratch);
    ARRAY_EACH (const int, index, &observer->near) {
        const Entity *entity = world_peek(survey->world, *index);
        if (entity != survey->player->entity && !entity_is_in(entity, GROUP_BLADE) &&
            !ground_covers(entity) && is_known(survey, entity))
            add(survey, entity);
    }
}
