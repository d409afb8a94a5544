#include "bot.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/physics/query.h"
#include "hands.h"
#include "wayfinder.h"

#include <string.h>

static const double STRIDE_UNITS = 0.6; // walked in one press
static const double ENGAGE_UNITS = 6;
static const double ARRIVED_UNITS = 1.9;
static const double BLADE_OFFSET_UNITS = 0.8; // from Link to the middle of his swing
static const Vec SURE_CUT_HALF = {0.4, 0.4};  // lies within the swing, whichever way he faces
enum { PATIENCE_TICKS = 15000, FACINGS = 4, MAX_DODGE = 6 };

typedef struct Bot {
    World *world;
    const Player *player;
    Wayfinder finder;
    Hands hands;
    IntArray nearby;
    Vec position; // where Link will be, and how he will face, when the next press arrives
    Facing facing;
    bool carried; // by a portal, during this errand
    bool talked;
} Bot;

static Command walk(Facing facing) {
    const Vec way = facing_vector(facing);
    return (Command){.dx = (int)way.x, .dy = (int)way.y};
}

static Vec ahead(Vec from, Facing facing, double units) {
    return vec_add(from, vec_scale(facing_vector(facing), units));
}

static Facing facing_toward(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    if (fabs(way.x) > fabs(way.y))
        return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
    return way.y < 0 ? FACING_UP : FACING_DOWN;
}

// A player knows what he has pressed, though he has not yet seen it happen.
static void foresee_own_presses(Bot *bot) {
    bot->position = player_position(bot->player);
    bot->facing = bot->player->entity->actor->facing;
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++) {
        const Command *press = &bot->hands.in_flight[i];
        bot->facing = facing_after(bot->facing, press->dx, press->dy);
        const Vec next = ahead(bot->position, bot->facing, STRIDE_UNITS);
        if ((press->dx || press->dy) && wayfinder_fits(&bot->finder, next))
            bot->position = next;
    }
}

static bool swing_would_meet(Bot *bot, Groups wanted) {
    const Obb blade =
        obb_axis_aligned(ahead(bot->position, bot->facing, BLADE_OFFSET_UNITS), SURE_CUT_HALF);
    return query_box(&bot->world->physics, &blade, wanted, &bot->nearby);
}

static Facing best_step(Bot *bot, Vec goal) {
    Facing best = facing_toward(bot->position, goal);
    if (vec_distance(bot->position, goal) < ARRIVED_UNITS &&
        wayfinder_fits(&bot->finder, ahead(bot->position, best, STRIDE_UNITS)))
        return best;
    wayfinder_plan(&bot->finder, bot->position, goal);
    double least = HUGE_VAL;
    for (int i = 0; i < FACINGS; i++) {
        const Vec next = ahead(bot->position, (Facing)i, STRIDE_UNITS);
        // Keeping straight on saves presses; the crow's distance settles the last few steps.
        const double cost = wayfinder_distance(&bot->finder, next) +
                            0.2 * vec_distance(next, goal) - 0.2 * ((Facing)i == bot->facing);
        if (cost < least && wayfinder_fits(&bot->finder, next)) {
            least = cost;
            best = (Facing)i;
        }
    }
    return best;
}

static Command go_to(Bot *bot, Vec goal) {
    const bool just_swung = bot->hands.in_flight[PRESSES_IN_FLIGHT - 1].attack;
    if (!just_swung && swing_would_meet(bot, GROUP_CUTTABLE))
        return (Command){.attack = true};
    return walk(best_step(bot, goal));
}

static bool is_threatened(const Bot *bot, Vec point) {
    static const Vec MARGINS[] = {{0.3, 0.3}, {0.3, -0.3}, {-0.3, 0.3}, {-0.3, -0.3}};
    ARRAY_EACH (const int, index, &bot->world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(bot->world, *index);
        if (!entity_is_present(entity) || !soldier_of(entity))
            continue;
        const AttackPhase phase = soldier_of(entity)->attacker.phase;
        // A blow stops the wind-up of one that is not steady, and is the better answer up close.
        const bool can_be_stopped = !soldier_of(entity)->traits->steady &&
                                    vec_distance(entity_position(entity), point) < ARRIVED_UNITS;
        if ((phase != ATTACK_WINDUP && phase != ATTACK_STRIKE) || can_be_stopped)
            continue;
        for (int i = 0; i < COUNT_OF(MARGINS); i++)
            if (attack_threatens(&soldier_of(entity)->attacker, vec_add(point, MARGINS[i])))
                return true;
    }
    return false;
}

// The straight walk that is soonest out of harm's way.
static Command dodge(Bot *bot) {
    bool blocked[FACINGS] = {false};
    for (int strides = 1; strides <= MAX_DODGE; strides++)
        for (int i = 0; i < FACINGS; i++) {
            const Vec end = ahead(bot->position, (Facing)i, strides * STRIDE_UNITS);
            blocked[i] |= !wayfinder_fits(&bot->finder, end);
            if (!blocked[i] && !is_threatened(bot, end))
                return walk((Facing)i);
        }
    return (Command){.attack = true};
}

static const Entity *nearest_pursuer(const Bot *bot) {
    const Entity *nearest = NULL;
    double least = ENGAGE_UNITS;
    ARRAY_EACH (const int, index, &bot->world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(bot->world, *index);
        const double distance = vec_distance(entity_position(entity), bot->position);
        if (entity_is_present(entity) && soldier_of(entity) && distance < least &&
            soldier_of(entity)->state == SOLDIER_CHASING &&
            entity_sees(bot->world, entity, bot->player->entity)) {
            nearest = entity;
            least = distance;
        }
    }
    return nearest;
}

// Of two portals with one name, the nearer is the one on this side.
static const Entity *find_named(World *world, const char *name) {
    const Vec link = player_position(world_player(world, FIRST_PLAYER));
    const Entity *nearest = NULL;
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (!entity->spec->dormant && strcmp(entity->spec->name, name) == 0 &&
            (!nearest || vec_distance(entity_position(entity), link) <
                             vec_distance(entity_position(nearest), link)))
            nearest = entity;
    return nearest;
}

// The body that the errand still needs something of, or NULL once it is done.
static const Entity *errand_target(const Bot *bot, const Errand *errand) {
    const Entity *entity = find_named(bot->world, errand->name);
    if (errand->deed == DEED_TALK)
        return bot->talked ? NULL : entity;
    if (portal_of(entity))
        return bot->carried ? NULL : entity;
    if (entity->destroyed && entity->spec->drop != NO_BODY)
        entity = world_peek(bot->world, entity->spec->drop);
    const bool stood_on = switch_of(entity) && switch_of(entity)->occupied;
    return entity->destroyed || switch_is_pressed(entity) || stood_on ? NULL : entity;
}

static bool hands_are_still(const Bot *bot) {
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++) {
        const Command *press = &bot->hands.in_flight[i];
        if (press->dx || press->dy || press->interact)
            return false;
    }
    return true;
}

static Command approach(Bot *bot, const Entity *npc) {
    const Vec goal = entity_position(npc);
    if (vec_distance(bot->position, goal) > ARRIVED_UNITS)
        return go_to(bot, goal);
    const Vec way = vec_sub(goal, bot->position);
    const Vec aside = fabs(way.x) > fabs(way.y) ? (Vec){0, way.y} : (Vec){way.x, 0};
    const bool lined_up = vec_length(aside) < STRIDE_UNITS * 0.75;
    return walk(facing_toward((Vec){0, 0}, lined_up ? way : aside));
}

static Command talk_to(Bot *bot, const Entity *npc, const Errand *errand) {
    if (link_listener(bot->world, bot->player, bot->facing, &bot->nearby) != npc)
        return approach(bot, npc);
    Command command = {.interact = hands_are_still(bot)};
    for (int i = 0; command.interact && i < MAX_ANSWERS && errand->answers[i]; i++)
        command.choices[command.choice_count++] = errand->answers[i];
    return command;
}

static Command decide(Bot *bot, const Errand *errand, const Entity *target) {
    foresee_own_presses(bot);
    if (is_threatened(bot, bot->position))
        return dodge(bot);
    if (swing_would_meet(bot, GROUP_ENEMY))
        return (Command){.attack = true};
    const Entity *pursuer = nearest_pursuer(bot);
    if (!pursuer && errand->deed == DEED_TALK)
        return talk_to(bot, target, errand);
    const Command press = go_to(bot, entity_position(pursuer ? pursuer : target));
    const Vec next = vec_add(bot->position, vec_scale((Vec){press.dx, press.dy}, STRIDE_UNITS));
    return is_threatened(bot, next) ? (Command){0} : press;
}

// Returns how many hits Link took meanwhile.
static int hold(Bot *bot, Command command, InputLog *inputs) {
    World *world = bot->world;
    const Actor *link = world_player(world, FIRST_PLAYER)->entity->actor;
    int hits = 0;
    bot->talked |= command.interact && link_listener(world, world_player(world, FIRST_PLAYER),
                                                     link->facing, &bot->nearby);
    for (int i = 0; i < PRESS_TICKS && world->outcome == OUTCOME_PLAYING; i++) {
        const int health = link->health;
        const Vec before = player_position(world_player(world, FIRST_PLAYER));
        input_log_record(inputs, world->tick, &command);
        world_step(world, &command);
        hits += link->health < health;
        bot->carried |=
            vec_distance(before, player_position(world_player(world, FIRST_PLAYER))) > ENGAGE_UNITS;
        command = (Command){.dx = command.dx, .dy = command.dy};
    }
    return hits;
}

static void retry(Bot *bot, InputLog *inputs) {
    const Command command = {.retry = true};
    input_log_record(inputs, bot->world->tick, &command);
    world_step(bot->world, &command);
    bot->hands = (Hands){0};
}

static bool run_errand(Bot *bot, const Errand *errand, InputLog *inputs, BotResult *result) {
    World *world = bot->world;
    const int64_t deadline = world->tick + PATIENCE_TICKS;
    bot->carried = bot->talked = false;
    if (!find_named(world, errand->name))
        return false;
    for (const Entity *target = errand_target(bot, errand); target;
         target = errand_target(bot, errand)) {
        if (world->outcome == OUTCOME_WON || world->tick > deadline)
            return false;
        if (world->outcome == OUTCOME_LOST) {
            retry(bot, inputs);
            result->retries++;
        }
        const bool frozen = world_player(world, FIRST_PLAYER)->entity->actor->frozen;
        const Command press = frozen ? (Command){0} : decide(bot, errand, target);
        result->hits_taken += hold(bot, hands_press(&bot->hands, press), inputs);
    }
    return true;
}

BotResult bot_play(World *world, const Errand *route, InputLog *inputs) {
    Bot bot = {.world = world, .player = world_player(world, FIRST_PLAYER)};
    BotResult result = {.stopped_at = route};
    wayfinder_init(&bot.finder, world);
    while (result.stopped_at->deed != DEED_END &&
           run_errand(&bot, result.stopped_at, inputs, &result))
        result.stopped_at++;
    wayfinder_free(&bot.finder);
    array_free(&bot.nearby);
    return result;
}
