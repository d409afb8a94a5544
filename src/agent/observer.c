#include "agent/parts.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/fog.h"
#include "arpg/game/story/story.h"

_Static_assert(ARPG_SIGHT_UNITS == (int)SIGHT_UNITS && (int)ARPG_NOBODY == NO_BODY &&
                   (int)ARPG_LACKS == NO_WEAPON,
               "arpg.h has the game's own values");

bool survey_sees(const Survey *survey, Vec point) {
    if (!survey->has_fog)
        return aabb_holds(survey->area, (Aabb){point, point});
    return fog_sees_point(survey->world, survey->player, point, &survey->observer->scratch);
}

static const char *const WEAPON_STYLES[] = {
    [WEAPON_SWEEP] = "sweep", [WEAPON_THRUST] = "thrust", [WEAPON_SLING] = "sling"};

static arpg_self observe_self(const Survey *survey) {
    const World *world = survey->world;
    const Player *player = survey->player;
    const Entity *link = player->entity;
    const Entity *listener =
        link_listener(world, player, link->actor->facing, &survey->observer->scratch);
    const double swing_left = entity_is_present(player->sword)
                                  ? SWING_SECONDS * (1 - sword_progress(world, player->sword))
                                  : 0;
    const Weapon weapon = player_weapon(player, world->level);
    const Motion *motion = &link->actor->motion;
    return (arpg_self){
        .at = public_vec(entity_position(link)),
        .velocity = public_vec(motion_velocity(&link->actor->motion)),
        .facing = public_vec(facing_vector(link->actor->facing)),
        .health = player->hearts ? link->actor->health : 0,
        .hearts = player->hearts,
        .arrows = gear_arrows(world, player),
        .bombs = gear_bombs(world, player),
        .sword_in = story_allows(world, player, gear_of(player)->sword)
                        ? real_max(swing_left, entity_timer_seconds(world, link, TIMER_SWING))
                        : ARPG_LACKS,
        .dash_in = gear_has_dash(world, player)
                       ? entity_timer_seconds(world, link, TIMER_DASH_READY)
                       : ARPG_LACKS,
        .reload_in = entity_timer_seconds(world, link, TIMER_RELOAD),
        .reach = sword_reach(world, player),
        .safe_for = real_max(entity_timer_seconds(world, link, TIMER_INVULNERABLE),
                             entity_timer_seconds(world, link, TIMER_DODGE)),
        .carried_for = real_max(entity_timer_seconds(world, link, TIMER_KNOCKBACK),
                                entity_timer_seconds(world, link, TIMER_DASH)),
        .is_frozen = link->actor->frozen,
        .listener = listener ? listener->index : NO_BODY,
        .weapon = WEAPON_STYLES[weapon.style],
        .swing_every = weapon.seconds,
        .special = weapon.special ? weapon.special : "",
        .special_in =
            weapon.special ? entity_timer_seconds(world, link, TIMER_SPECIAL) : ARPG_LACKS,
        .speed = motion->speed_limit / (motion->is_slowed ? 2 : 1)};
}

static arpg_goal observe_goal(const Survey *survey) {
    const Goal *goal = story_goal(survey->world, survey->player);
    arpg_goal seen = {.text = goal ? goal->text : ""};
    if (!goal || !goal->placed)
        return seen;
    const Vec at = story_goal_position(survey->world, survey->player, goal);
    const Vec way = vec_sub(at, player_position(survey->player));
    seen.compass = public_vec(facing_vector(facing_nearest(way, FACING_DOWN_RIGHT)));
    // It may be in a wall, such as a door, which is seen from the ground beside it.
    seen.is_seen = !survey->has_fog ||
                   journal_has_seen_any(&survey->player->journal, aabb_around(at, (Vec){0.6, 0.6}));
    seen.at = seen.is_seen ? public_vec(at) : seen.at;
    return seen;
}

static bool gives_upgrade(const Level *level, const Effect *effect) {
    for (int i = 0; i < effect->give.count; i++)
        if (item_is_upgrade(&level->flags.items[effect->give.items[i].flag]))
            return true;
    return false;
}

static arpg_dialog observe_dialog(Observer *observer, const Level *level, const Dialog *dialog) {
    if (!dialog->page)
        return (arpg_dialog){0};
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(dialog, options);
    for (int i = 0; i < count; i++)
        observer->options[i] =
            (arpg_option){options[i]->text, !dialog_refusal(dialog, options[i]).kind,
                          gives_upgrade(level, &options[i]->effect)};
    return (arpg_dialog){dialog->page->text, observer->options, count};
}

static void observe_items(const Survey *survey, const Flags *flags) {
    const Level *level = survey->world->level;
    survey->observer->items.count = 0;
    for (int flag = 0; flag < level->flags.count; flag++) {
        const FlagSpec *item = &level->flags.items[flag];
        if (flags->counts[flag] && (item->name || item->counter || survey->is_whole))
            array_push(&survey->observer->items,
                       (arpg_item){item->id, item->name ? item->name : item->id,
                                   item->about ? item->about : "", flags->counts[flag]});
    }
}

static void observe_events(const Survey *survey, int64_t since_step) {
    static const char *const SPARKS[SPARK_KIND_COUNT] = {
        [SPARK_HIT] = "hit",       [SPARK_KILL] = "kill",     [SPARK_CUT] = "cut",
        [SPARK_GLINT] = "glint",   [SPARK_PARRY] = "parry",   [SPARK_CRITICAL] = "critical",
        [SPARK_BLAST] = "blast",   [SPARK_SUMMON] = "summon", [SPARK_BURST] = "burst",
        [SPARK_IMPACT] = "impact", [SPARK_SPLASH] = "splash"};
    Observer *observer = survey->observer;
    const Journal *journal = &survey->player->journal;
    const arpg_vec here = observer->seen.self.at;
    observer->events.count = 0;
    for (const Wound *wound = journal->wounds; wound < journal->wounds + JOURNAL_WOUNDS; wound++)
        if (wound->damage && wound->step >= since_step)
            array_push(&observer->events, (arpg_event){"hurt", here, wound->damage, ""});
    for (const Message *message = journal->messages; message < journal->messages + JOURNAL_MESSAGES;
         message++)
        if (*message_words(message) && message->step >= since_step)
            array_push(&observer->events, (arpg_event){"message", here, 0, message_words(message)});
    for (const Spark *spark = survey->world->sparks; spark < survey->world->sparks + SPARKS_KEPT;
         spark++)
        if (spark->kind && spark->step >= since_step && survey_sees(survey, spark->at))
            array_push(&observer->events,
                       (arpg_event){SPARKS[spark->kind], public_vec(spark->at), 0, ""});
}

static Aabb area_of(const World *world, const Player *player, bool is_whole) {
    const Aabb bounds = world->level->bounds;
    if (is_whole)
        return (Aabb){{floor(bounds.min.x), floor(bounds.min.y)},
                      {ceil(bounds.max.x), ceil(bounds.max.y)}};
    const Vec tile = {floor(player_position(player).x), floor(player_position(player).y)};
    return aabb_grow((Aabb){tile, vec_add(tile, (Vec){1, 1})}, (Vec){SIGHT_UNITS, SIGHT_UNITS});
}

const arpg_observation *observe(Observer *observer, const ObserverRequest *request) {
    const World *world = request->world;
    const Player *player = world_peek_player(world, request->player);
    const Survey survey = {observer,
                           world,
                           player,
                           request->is_whole,
                           world->level->has_fog && !request->is_whole,
                           area_of(world, player, request->is_whole)};
    arpg_observation *seen = &observer->seen;
    *seen = (arpg_observation){.tick = world->tick,
                               .tick_rate = world->tick_rate,
                               .level_format = world->level->format,
                               .world_min = public_vec(world->level->bounds.min),
                               .world_max = public_vec(world->level->bounds.max),
                               .outcome = (arpg_outcome)world->outcome,
                               .score = story_score(world),
                               .self = observe_self(&survey),
                               .goal = observe_goal(&survey),
                               .dialog = observe_dialog(observer, world->level, request->dialog)};
    const Flags flags = request->dialog->page ? request->dialog->flags : story_flags(world, player);
    query_area(&world->physics, survey.area, ALL_GROUPS, &observer->near);
    observe_patches(&survey, observe_ground(&survey));
    observe_sightings(&survey);
    observe_threats(&survey);
    observe_items(&survey, &flags);
    observe_events(&survey, request->since_tick * world->steps_per_tick);
    seen->sightings = observer->sightings.items;
    seen->sighting_count = observer->sightings.count;
    seen->threats = observer->threats.items;
    seen->threat_count = observer->threats.count;
    seen->patches = observer->patches.items;
    seen->patch_count = observer->patches.count;
    seen->items = observer->items.items;
    seen->item_count = observer->items.count;
    seen->events = observer->events.items;
    seen->event_count = observer->events.count;
    return seen;
}

void observer_free(Observer *observer) {
    array_free(&observer->sightings);
    array_free(&observer->threats);
    array_free(&observer->patches);
    array_free(&observer->items);
    array_free(&observer->events);
    array_free(&observer->tiles);
    array_free(&observer->near);
    array_free(&observer->scratch);
    array_free(&observer->dark);
    array_free(&observer->lamps);
}
