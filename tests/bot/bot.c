#include "bot.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/story/story.h"
#include "dodge.h"
#include "explore.h"
#include "fight.h"
#include "travel.h"

#include <string.h>

static const double CARRIED_UNITS = 2; // in one tick, only a portal moves the bot so far
static const double LOOT_UNITS = 4;
static const double HEADWAY_UNITS = 1.5;
enum {
    SECOND = DEFAULT_TICK_RATE,
    STUCK_TICKS = 4 * SECOND,
    FIDGET_TICKS = 3 * PRESS_TICKS,
    STALEMATE_TICKS = 9 * SECOND,
    SHIFT_TICKS = 7 * PRESS_TICKS,
    PATIENCE_TICKS = 150 * SECOND,
    MAX_PLAY_TICKS = 3600 * SECOND,
};

typedef struct Bot {
    Senses senses;
    BotStyle style;
    InputLog *inputs;
    Hands hands;
    Hazards hazards;
    Random random;
    Vec last_place; // where the bot was when it last made headway
    int64_t last_headway;
    int foes_health;     // of all together, when a blow last told
    int fruitless_ticks; // of fighting, since then
} Bot;

static void bot_init(Bot *bot, World *world, BotStyle style, InputLog *inputs) {
    *bot = (Bot){.senses = {.world = world, .player = world_player(world, 0)},
                 .style = style,
                 .inputs = inputs};
    wayfinder_init(&bot->senses.finder, world);
}

static void bot_free(Bot *bot) {
    wayfinder_free(&bot->senses.finder);
    array_free(&bot->senses.nearby);
    array_free(&bot->hazards);
}

static bool loot(Senses *senses, Command *press) {
    ARRAY_EACH (const int, index, &senses->world->turns[PHASE_TRIGGERS]) {
        const Entity *item = world_peek(senses->world, *index);
        if (item->kind == &ITEM_KIND && entity_is_present(item) &&
            entity_distance(item, senses->player->entity) < LOOT_UNITS &&
            travel_toward(senses, entity_position(item), LOOT_UNITS, press))
            return true;
    }
    return false;
}

// A few steps any way get the bot off a snag, or off a portal that it must enter again.
static Command fidget_if_stuck(Bot *bot, Command press) {
    const int64_t now = bot->senses.world->tick;
    const Vec here = player_position(bot->senses.player);
    if (vec_distance(here, bot->last_place) > HEADWAY_UNITS) {
        bot->last_place = here;
        bot->last_headway = now;
    }
    const int64_t stuck = now - bot->last_headway;
    if (stuck < STUCK_TICKS || stuck % STUCK_TICKS >= FIDGET_TICKS)
        return press;
    if (stuck % STUCK_TICKS < PRESS_TICKS)
        random_next(&bot->random);
    Random same = bot->random;
    return press_walk((Facing)random_between(&same, 0, FACINGS - 1));
}

// Both sides are deterministic, so a fight in which no blow tells would go round for ever. The bot
// shifts the bot's ground at random, and now and then tries just to go on.
static bool fight(Bot *bot, const Errand *errand, Command *press) {
    Senses *senses = &bot->senses;
    const World *world = senses->world;
    int health = 0;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        health += soldier_of(entity) && entity->spec->owner == NO_BODY ? entity->actor->health : 0;
    }
    bot->fruitless_ticks = health == bot->foes_health ? bot->fruitless_ticks : 0;
    bot->foes_health = health;
    if (bot->style != BOT_DODGER)
        return fight_by_mashing(senses, errand->entity, press);
    if (!fight_with_care(senses, errand->entity, press))
        return false;
    bot->fruitless_ticks += PRESS_TICKS;
    const int round = bot->fruitless_ticks / STALEMATE_TICKS;
    if (round && bot->fruitless_ticks % STALEMATE_TICKS < SHIFT_TICKS && !press->attack)
        *press = press_walk(
            (Facing)random_between(&(Random){(uint64_t)health + (uint64_t)round}, 0, FACINGS - 1));
    return round % 4 != 3 || soldier_of(errand->entity);
}

// False if the errand cannot be done.
static bool decide(Bot *bot, const Errand *errand, Command *press) {
    Senses *senses = &bot->senses;
    const bool dodges = bot->style == BOT_DODGER;
    senses->stance = stance_foresee(&senses->finder, &bot->hands);
    if (!fight(bot, errand, press) && !loot(senses, press) &&
        !errand_press(senses, &bot->hands, errand, press))
        return false;
    if (!press->attack && !press->interact)
        *press = fidget_if_stuck(bot, *press);
    press->dash |= bot->style == BOT_DASHING_MASHER && press->attack;
    hazards_find(&bot->hazards, senses->world, senses->stance.position);
    if (dodges)
        *press = dodge_or(&senses->finder, &bot->hazards, senses->stance, *press);
    return true;
}

static void hold(Bot *bot, Command command, Errand *errand) {
    World *world = bot->senses.world;
    const Player *player = bot->senses.player;
    errand->done |= command.interact && link_listener(world, player, player->entity->actor->facing,
                                                      &bot->senses.nearby) == errand->entity;
    for (int i = 0; i < PRESS_TICKS && world->outcome == OUTCOME_PLAYING; i++) {
        const Vec before = player_position(player);
        input_log_record(bot->inputs, world->tick, &(Commands){{command}});
        world_step(world, &(Commands){{command}});
        errand->done |= portal_of(errand->entity) &&
                        vec_distance(before, entity_position(errand->entity)) < 2 * CARRIED_UNITS &&
                        vec_distance(before, player_position(player)) > CARRIED_UNITS;
        command = (Command){.dx = command.dx, .dy = command.dy};
    }
}

static bool run_errand(Bot *bot, Errand *errand) {
    const World *world = bot->senses.world;
    const int64_t deadline =
        world->tick + (int64_t)PATIENCE_TICKS * (soldier_of(errand->entity) ? 3 : 1);
    int lost_for = 0; // presses in a row with no way to it; a step or a blast may open one
    while (!errand_is_done(errand) && entity_is_present(errand->entity)) {
        Command press = {0};
        const bool frozen = bot->senses.player->entity->actor->frozen;
        lost_for = frozen || decide(bot, errand, &press) ? 0 : lost_for + 1;
        if (world->outcome != OUTCOME_PLAYING || world->tick > deadline ||
            lost_for > STUCK_TICKS / PRESS_TICKS)
            break;
        hold(bot, hands_press(&bot->hands, press), errand);
    }
    // The answers that a talk in flight has borrowed end with the errand.
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++)
        if (bot->hands.in_flight[i].interact)
            bot->hands.in_flight[i] = (Command){0};
    return errand_is_done(errand);
}

// Of two portals with one name, the nearer is the one on this side.
static const Entity *find_named(const Senses *senses, const char *name) {
    const Entity *link = senses->player->entity;
    const Entity *nearest = NULL;
    ARRAY_EACH (const Entity, entity, &senses->world->entities)
        if (!entity->spec->dormant && strcmp(entity->spec->name, name) == 0 &&
            (!nearest || entity_distance(entity, link) < entity_distance(nearest, link)))
            nearest = entity;
    return nearest;
}

// Arriving may be what brings the next stop into the world.
static void wait_for_portal(Bot *bot, Errand *errand) {
    while (bot->senses.player->entity->actor->frozen &&
           bot->senses.world->outcome == OUTCOME_PLAYING)
        hold(bot, hands_press(&bot->hands, (Command){0}), errand);
}

static bool visit(Bot *bot, const Stop *stop) {
    Errand errand = {.entity = find_named(&bot->senses, stop->name)};
    for (int i = 0; i < COUNT_OF(stop->answers) && stop->answers[i]; i++)
        errand.answers[errand.answer_count++] = stop->answers[i];
    if (!errand.entity)
        return false;
    wait_for_portal(bot, &errand);
    if (!run_errand(bot, &errand))
        return false;
    const int drop = errand.entity->spec->drop;
    return drop == NO_BODY ||
           run_errand(bot, &(Errand){.entity = world_peek(bot->senses.world, drop)});
}

const Stop *bot_follow(World *world, BotStyle style, const Stop *route, const char *until,
                       InputLog *inputs) {
    Bot bot;
    bot_init(&bot, world, style, inputs);
    while (route->name && !(until && strcmp(route->name, until) == 0) && visit(&bot, route))
        route++;
    bot_free(&bot);
    return route;
}

void bot_explore(World *world, BotStyle style, InputLog *inputs) {
    Bot bot;
    Explorer explorer = {0};
    Errand errand;
    bot_init(&bot, world, style, inputs);
    while (world->outcome == OUTCOME_PLAYING && world->tick < MAX_PLAY_TICKS &&
           explore_next(&explorer, &bot.senses, &errand))
        run_errand(&bot, &errand);
    explorer_free(&explorer);
    bot_free(&bot);
}
