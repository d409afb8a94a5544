#include "arpg/game/story/story.h"

Flags story_flags(const World *world, const Player *player) {
    Flags flags = world->flags;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (world->level->flags.items[flag].is_item)
            flags.counts[flag] = player->inventory.counts[flag];
    return flags;
}

void story_set_flags(World *world, Player *player, const Flags *flags) {
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        Flags *owner = world->level->flags.items[flag].is_item ? &player->inventory : &world->flags;
        owner->counts[flag] = flags->counts[flag];
    }
    world->flags_changed = true;
}

bool story_allows(const World *world, const Player *player, Requirements requirements) {
    const Flags flags = story_flags(world, player);
    return requirements_met(requirements, &flags);
}

const Goal *story_goal(const World *world, const Player *player) {
    const Flags flags = story_flags(world, player);
    ARRAY_EACH (const Goal, goal, &world->level->goals)
        if (requirements_met(goal->when, &flags))
            return goal;
    return NULL;
}

void story_apply_effect(World *world, Player *player, const Effect *effect) {
    if (effect->give.count || effect->take.count) {
        Flags flags = story_flags(world, player);
        flags_apply(&flags, effect);
        story_set_flags(world, player, &flags);
    }
    if (effect->say)
        journal_say(&player->journal, world->step, effect->say);
    if (player->hearts)
        player->hearts = int_min(player->hearts + effect->hearts, MAX_HEALTH);
    Actor *actor = player->entity->actor;
    if (world->outcome != OUTCOME_LOST)
        actor->health = int_min(actor->health + effect->heal + effect->hearts, player->hearts);
    if (effect->checkpoint)
        player->checkpoint = player_position(player);
    if (effect->win)
        world->outcome = OUTCOME_WON;
}

void story_destroy(World *world, Entity *entity, Player *player) {
    entity->destroyed = true;
    entity_set_present(world, entity, false);
    if (entity->spec->drop != NO_BODY) {
        Entity *drop = world_entity(world, entity->spec->drop);
        entity_move_to(world, drop, entity_position(entity));
        entity_set_present(world, drop, true);
    }
    story_apply_effect(world, player, &entity_traits(entity)->effect);
}

void story_follow_flags(World *world) {
    if (!world->flags_changed)
        return;
    world->flags_changed = false;
    const Flags flags = story_flags(world, world_player(world, FIRST_PLAYER));
    ARRAY_EACH (const int, index, &world->conditional) {
        Entity *entity = world_entity(world, *index);
        if (!entity->kind->is_busy || !entity->kind->is_busy(entity))
            entity_set_present(world, entity,
                               !entity->destroyed &&
                                   requirements_met(entity_traits(entity)->when, &flags));
    }
}
