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

Vec story_goal_position(const World *world, const Player *player, const Goal *goal) {
    if (goal->entity == NO_BODY)
        return goal->at;
    const Entity *entity = world_peek(world, goal->entity);
    if (entity->destroyed && entity->spec->drop != NO_BODY)
        return entity_position(world_peek(world, entity->spec->drop));
    // Of a portal's two ends, the nearer is on the player's side.
    const Entity *exit =
        entity->spec->exit == NO_BODY ? entity : world_peek(world, entity->spec->exit);
    return entity_position(
        entity_distance(exit, player->entity) < entity_distance(entity, player->entity) ? exit
                                                                                        : entity);
}

int64_t story_score(const World *world, const Player *player) {
    const Flags flags = story_flags(world, player);
    int64_t score = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        score += (int64_t)flags.counts[flag] * world->level->flags.items[flag].points;
    return score;
}

int story_secrets_found(const World *world, const Player *player) {
    const Requirements secrets = world->level->secrets;
    int found = 0;
    for (int i = 0; i < secrets.count; i++)
        found += story_allows(world, player, (Requirements){&secrets.items[i], 1});
    return found;
}

void story_apply_effect(World *world, Player *player, const Effect *effect) {
    if (effect->give.count || effect->take.count || effect->refill.count) {
        Flags flags = story_flags(world, player);
        flags_apply(&flags, effect);
        story_set_flags(world, player, &flags);
    }
    if (effect->say)
        journal_say(&player->journal, world->step, effect->say);
    if (effect->banner || effect->show)
        journal_announce(&player->journal, world->step, effect->banner, effect->show);
    if (player->hearts)
        player->hearts = int_min(player->hearts + effect->hearts, MAX_HEALTH);
    Actor *actor = player->entity->actor;
    if (player_is_alive(player) || world->outcome == OUTCOME_WON)
        actor->health = int_min(actor->health + effect->heal + effect->hearts, player->hearts);
    if (effect->checkpoint)
        world->checkpoint = player_position(player);
    if (effect->win && world->rules.keeps_tally)
        player->tally.ended_step = world->step;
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

static bool is_open_gate(const World *world, const Entity *entity) {
    return !entity_is_present(entity) && entity->body->type == BODY_STATIC &&
           world->rules.gates_wait_for_room;
}

// The world's flags, with the items of all the players added up. Those who have left count too, or
// else leaving could shut a door on the others.
static Flags party_flags(const World *world) {
    Flags flags = world->flags;
    for (int number = 0; number < world->players.count; number++) {
        const Flags *items = &world_peek_player(world, number)->inventory;
        for (int flag = 0; flag < world->level->flags.count; flag++)
            flags.counts[flag] =
                (int16_t)int_min(flags.counts[flag] + items->counts[flag], MAX_FLAG_COUNT);
    }
    return flags;
}

void story_follow_flags(World *world) {
    if (!world->flags_changed)
        return;
    world->flags_changed = false;
    const Flags flags = party_flags(world);
    ARRAY_EACH (const int, index, &world->conditional) {
        Entity *entity = world_entity(world, *index);
        const bool due =
            !entity->destroyed && requirements_met(entity_traits(entity)->when, &flags);
        if (due && is_open_gate(world, entity))
            array_push(&world->shutting, *index);
        else if (!entity->kind->is_busy || !entity->kind->is_busy(entity))
            entity_set_present(world, entity, due);
    }
    gates_shut(world);
}
