#include "arpg/game/story/story.h"

#include "arpg/game/combat/gear.h"
#include "arpg/game/route.h"
#include "arpg/physics/clearance.h"

static const double PICK_UP_UNITS = 0.8; // an item is touched from this far, on any side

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
        const int most = world->level->flags.items[flag].most;
        owner->counts[flag] = (int16_t)int_min(flags->counts[flag], most ? most : MAX_FLAG_COUNT);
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
    const Scoring *scoring = &world->level->scoring;
    const int seconds = (int)real_min(world_seconds(world, player->tally.ended_step), scoring->par);
    if (world->outcome == OUTCOME_WON)
        score += (int64_t)(scoring->par - seconds) * scoring->second;
    score -= (int64_t)player->tally.hits * scoring->hit;
    return score < 0 ? 0 : score + score * scoring->bonus / 100;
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
        player->hearts = int_clamp(player->hearts + effect->hearts, 1, MAX_HEALTH);
    Actor *actor = player->entity->actor;
    if (player_is_alive(player) || world->outcome == OUTCOME_WON)
        actor->health =
            int_min(actor->health + effect->heal + int_max(0, effect->hearts), player->hearts);
    if (effect->gather)
        world->gatherer = player_bit(player);
    if (effect->checkpoint)
        world->checkpoint = player_position(player);
    if (effect->win && world->rules.keeps_tally)
        player->tally.ended_step = world->step;
    if (effect->win)
        world->outcome = OUTCOME_WON;
}

static bool can_walk_straight(World *world, const Player *player, Vec way) {
    return clearance_along(&world->physics, player->entity->body->box, way, ALL_GROUPS,
                           &world->physics.nested);
}

static bool can_walk_round(const World *world, const Player *player, Vec to) {
    const bool cuts = story_allows(world, player, gear_of(player)->sword);
    Route route = {0};
    route_find(&(RouteRequest){world, player, to, .cuts_through = cuts}, &route);
    const bool arrives = route.count && vec_distance(*array_last(&route), to) <= PICK_UP_UNITS;
    array_free(&route);
    return arrives;
}

// `at`, if the player could take an item from there; or else as far toward it as the player can go.
static Vec place_in_reach(World *world, const Player *player, Vec at) {
    const Vec from = player_position(player);
    const Vec direction = vec_toward(from, at);
    double units = real_max(0, vec_distance(from, at) - PICK_UP_UNITS);
    if (units > MAX_ROUTE_UNITS) // a portal has taken the player away
        return from;
    if (can_walk_straight(world, player, vec_scale(direction, units)) ||
        can_walk_round(world, player, at))
        return at;
    while (units > 0 && !can_walk_straight(world, player, vec_scale(direction, units)))
        units = real_max(0, units - NAV_CELL_UNITS);
    return vec_add(from, vec_scale(direction, units));
}

void story_destroy(World *world, Entity *entity, Player *player) {
    entity->destroyed = true;
    entity_set_present(world, entity, false);
    if (entity->spec->drop != NO_BODY) {
        Entity *drop = world_entity(world, entity->spec->drop);
        const Vec at = entity_position(entity);
        entity_move_to(world, drop,
                       world->rules.drops_land_in_reach ? place_in_reach(world, player, at) : at);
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
