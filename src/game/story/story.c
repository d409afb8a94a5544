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

static int16_t at_most(const FlagSpec *item, int count) {
    return (int16_t)int_min(count, item->most ? item->most : MAX_FLAG_COUNT);
}

static void set_own_items(const Level *level, Player *player, const Flags *flags) {
    for (int flag = 0; flag < level->flags.count; flag++)
        if (level->flags.items[flag].is_item && !level->flags.items[flag].is_shared)
            player->inventory.counts[flag] =
                at_most(&level->flags.items[flag], flags->counts[flag]);
}

void story_set_flags(World *world, Player *player, const Flags *flags) {
    set_own_items(world->level, player, flags);
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *spec = &world->level->flags.items[flag];
        if (!spec->is_item)
            world->flags.counts[flag] = at_most(spec, flags->counts[flag]);
        for (int number = 0; spec->is_shared && number < world->players.count; number++)
            world_player(world, number)->inventory.counts[flag] =
                at_most(spec, flags->counts[flag]);
    }
    world->flags_changed = true;
}

// Those who have left count too, or else leaving could shut a door on the others.
Flags story_party_flags(const World *world) {
    Flags flags = story_flags(world, world_peek_player(world, 0));
    for (int number = 1; number < world->players.count; number++) {
        const Player *player = world_peek_player(world, number);
        for (int flag = 0; player->has_joined && flag < world->level->flags.count; flag++)
            if (!world->level->flags.items[flag].is_shared)
                flags.counts[flag] = (int16_t)int_min(
                    flags.counts[flag] + player->inventory.counts[flag], MAX_FLAG_COUNT);
    }
    return flags;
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
    exit = exit->spec->exit == NO_BODY ? entity : exit; // it leads one way
    return entity_position(
        entity_distance(exit, player->entity) < entity_distance(entity, player->entity) ? exit
                                                                                        : entity);
}

int story_hits(const World *world) {
    int hits = 0;
    for (int number = 0; number < world->players.count; number++)
        hits += world_peek_player(world, number)->tally.hits;
    return hits;
}

int64_t story_score(const World *world) {
    const Flags flags = story_party_flags(world);
    int64_t score = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        score += (int64_t)flags.counts[flag] * world->level->flags.items[flag].points;
    const Scoring *scoring = &world->level->scoring;
    const int seconds = (int)real_min(
        world_seconds(world, world_peek_player(world, 0)->tally.ended_step), scoring->par);
    if (world->outcome == OUTCOME_WON)
        score += (int64_t)(scoring->par - seconds) * scoring->second;
    score -= (int64_t)story_hits(world) * scoring->hit;
    return score < 0 ? 0 : score + score * scoring->bonus / 100;
}

int story_secrets_found(const World *world, const Player *player) {
    const Requirements secrets = world->level->secrets;
    int found = 0;
    for (int i = 0; i < secrets.count; i++)
        found += story_allows(world, player, (Requirements){&secrets.items[i], 1});
    return found;
}

static bool changes_flags(const Effect *effect) {
    return effect->give.count || effect->take.count || effect->refill.count;
}

static void tell_and_heal(World *world, Player *player, const Effect *effect) {
    if (effect->say)
        journal_say(&player->journal, world->step, effect->say);
    if (player->hearts)
        player->hearts = int_clamp(player->hearts + effect->hearts, 1, MAX_HEALTH);
    Actor *actor = player->entity->actor;
    if (player_is_alive(player) || world->outcome == OUTCOME_WON)
        actor->health =
            int_min(actor->health + effect->heal + int_max(0, effect->hearts), player->hearts);
}

static void apply_to_others(World *world, const Player *player, const Effect *effect) {
    for (int number = 0; number < world->players.count; number++) {
        Player *other = world_player(world, number);
        if (other == player || !other->has_joined)
            continue;
        Flags flags = story_flags(world, other);
        flags_apply(&flags, effect);
        set_own_items(world->level, other, &flags);
        tell_and_heal(world, other, effect);
    }
}

// The beginning and the end of things are everybody's, but one player's gift is not.
static void announce(World *world, Player *player, const Effect *effect, bool is_for_all) {
    for (int number = 0; number < world->players.count; number++) {
        Player *told = world_player(world, number);
        if ((effect->banner || effect->show) && (told == player || is_for_all || effect->win))
            journal_announce(&told->journal, world->step, effect->banner, effect->show);
        if (effect->win && world->rules.keeps_tally)
            told->tally.ended_step = world->step;
    }
}

static void apply(World *world, Player *player, const Effect *effect, bool is_for_all) {
    if (changes_flags(effect)) {
        Flags flags = story_flags(world, player);
        flags_apply(&flags, effect);
        story_set_flags(world, player, &flags);
    }
    tell_and_heal(world, player, effect);
    if (is_for_all)
        apply_to_others(world, player, effect);
    announce(world, player, effect, is_for_all);
    if (effect->gather)
        world->gatherer = player_bit(player);
    if (effect->checkpoint)
        world->checkpoint = player_position(player);
    if (effect->win)
        world->outcome = OUTCOME_WON;
}

void story_apply_effect(World *world, Player *player, const Effect *effect) {
    apply(world, player, effect, effect->gather);
}

void story_apply_to_all(World *world, Player *player, const Effect *effect) {
    apply(world, player, effect, true);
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

void story_follow_flags(World *world) {
    if (!world->flags_changed)
        return;
    world->flags_changed = false;
    const Flags flags = story_party_flags(world);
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
