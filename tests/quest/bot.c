#include "bot.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/combat/attack.h"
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
    bot->position = world_link_position(bot->world);
    bot->facing = world_peek(bot->world, bot->world->link)->actor->facing;
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++) {
        const Command *press = &bot->hands.in_flight[i];
        bot->facing = facing_after(bot->facing, press->dx, press->dy);
        const Vec next = ahead(bot->position, bot->facing, STRIDE_UNITS);
        if ((press->dx || press->dy) && wayfinder_fits(&bot->finder, next))
            bot->position = next;
    }
}

static bool swing_would_meet(Bot *bot, BodyFilter *wanted) {
    const Obb blade =
        obb_axis_aligned(ahead(bot->position, bot->facing, BLADE_OFFSET_UNITS), SURE_CUT_HALF);
    query_box(bot->world, &blade, &bot->nearby);
    ARRAY_EACH (const int, index, &bot->nearby)
        if (wanted(world_peek(bot->world, *index)))
            return true;
    return false;
}

static bool is_cuttable(const Body *body) {
    return body_traits(body)->cuttable;
}

static bool is_soldier(const Body *body) {
    return body->kind == BODY_SOLDIER;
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
    if (!just_swung && swing_would_meet(bot, is_cuttable))
        return (Command){.attack = true};
    return walk(best_step(bot, goal));
}

static bool is_threatened(const Bot *bot, Vec point) {
    static const Vec MARGINS[] = {{0.3, 0.3}, {0.3, -0.3}, {-0.3, 0.3}, {-0.3, -0.3}};
    ARRAY_EACH (const int, index, &bot->world->turns[PHASE_ACTORS]) {
        const Body *body = world_peek(bot->world, *index);
        if (!body->present || !is_soldier(body))
            continue;
        const AttackPhase phase = body->actor->soldier->phase;
        // A blow stops the wind-up of one that is not steady, and is the better answer up close.
        const bool can_be_stopped =
            !body_traits(body)->steady && vec_distance(body_position(body), point) < ARRIVED_UNITS;
        if ((phase != ATTACK_WINDUP && phase != ATTACK_STRIKE) || can_be_stopped)
            continue;
        for (int i = 0; i < COUNT_OF(MARGINS); i++)
            if (attack_threatens(body, vec_add(point, MARGINS[i])))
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

static const Body *nearest_pursuer(const Bot *bot) {
    const Body *nearest = NULL;
    double least = ENGAGE_UNITS;
    ARRAY_EACH (const int, index, &bot->world->turns[PHASE_ACTORS]) {
        const Body *body = world_peek(bot->world, *index);
        const double distance = vec_distance(body_position(body), bot->position);
        if (body->present && is_soldier(body) && distance < least &&
            body->actor->soldier->state == SOLDIER_CHASING && soldier_sees_link(bot->world, body)) {
            nearest = body;
            least = distance;
        }
    }
    return nearest;
}

// Of two portals with one name, the nearer is the one on this side.
static const Body *find_named(const World *world, const char *name) {
    const Vec link = world_link_position(world);
    const Body *nearest = NULL;
    ARRAY_EACH (const Body, body, &world->bodies)
        if (!body->spec->dormant && strcmp(body->spec->name, name) == 0 &&
            (!nearest ||
             vec_distance(body_position(body), link) < vec_distance(body_position(nearest), link)))
            nearest = body;
    return nearest;
}

// The body that the errand still needs something of, or NULL once it is done.
static const Body *errand_target(const Bot *bot, const Errand *errand) {
    const Body *body = find_named(bot->world, errand->name);
    if (errand->deed == DEED_TALK)
        return bot->talked ? NULL : body;
    if (body->kind == BODY_PORTAL)
        return bot->carried ? NULL : body;
    if (body->spent && body->spec->partner != NO_BODY)
        body = world_peek(bot->world, body->spec->partner);
    const bool stood_on = body->kind == BODY_SWITCH && body->actor->disarmed;
    return body->spent || stood_on ? NULL : body;
}

static bool hands_are_still(const Bot *bot) {
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++) {
        const Command *press = &bot->hands.in_flight[i];
        if (press->dx || press->dy || press->interact)
            return false;
    }
    return true;
}

static Command approach(Bot *bot, const Body *npc) {
    const Vec goal = body_position(npc);
    if (vec_distance(bot->position, goal) > ARRIVED_UNITS)
        return go_to(bot, goal);
    const Vec way = vec_sub(goal, bot->position);
    const Vec aside = fabs(way.x) > fabs(way.y) ? (Vec){0, way.y} : (Vec){way.x, 0};
    const bool lined_up = vec_length(aside) < STRIDE_UNITS * 0.75;
    return walk(facing_toward((Vec){0, 0}, lined_up ? way : aside));
}

static Command talk_to(Bot *bot, const Body *npc, const Errand *errand) {
    if (link_listener(bot->world, bot->facing, &bot->nearby) != npc->index)
        return approach(bot, npc);
    Command command = {.interact = hands_are_still(bot)};
    for (int i = 0; command.interact && i < MAX_ANSWERS && errand->answers[i]; i++)
        command.choices[command.choice_count++] = errand->answers[i];
    return command;
}

static Command decide(Bot *bot, const Errand *errand, const Body *target) {
    foresee_own_presses(bot);
    if (is_threatened(bot, bot->position))
        return dodge(bot);
    if (swing_would_meet(bot, is_soldier))
        return (Command){.attack = true};
    const Body *pursuer = nearest_pursuer(bot);
    if (!pursuer && errand->deed == DEED_TALK)
        return talk_to(bot, target, errand);
    const Command press = go_to(bot, body_position(pursuer ? pursuer : target));
    const Vec next = vec_add(bot->position, vec_scale((Vec){press.dx, press.dy}, STRIDE_UNITS));
    return is_threatened(bot, next) ? (Command){0} : press;
}

// Returns how many hits Link took meanwhile.
static int hold(Bot *bot, Command command, InputLog *inputs) {
    World *world = bot->world;
    const Actor *link = world_peek(world, world->link)->actor;
    int hits = 0;
    bot->talked |= command.interact && link_listener(world, link->facing, &bot->nearby) != NO_BODY;
    for (int i = 0; i < PRESS_TICKS && world->outcome == OUTCOME_PLAYING; i++) {
        const int health = link->health;
        const Vec before = world_link_position(world);
        input_log_record(inputs, world->tick, &command);
        world_step(world, &command);
        hits += link->health < health;
        bot->carried |= vec_distance(before, world_link_position(world)) > ENGAGE_UNITS;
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
    for (const Body *target = errand_target(bot, errand); target;
         target = errand_target(bot, errand)) {
        if (world->outcome == OUTCOME_WON || world->tick > deadline)
            return false;
        if (world->outcome == OUTCOME_LOST) {
            retry(bot, inputs);
            result->retries++;
        }
        const bool frozen = world_peek(world, world->link)->actor->frozen;
        const Command press = frozen ? (Command){0} : decide(bot, errand, target);
        result->hits_taken += hold(bot, hands_press(&bot->hands, press), inputs);
    }
    return true;
}

BotResult bot_play(World *world, const Errand *route, InputLog *inputs) {
    Bot bot = {.world = world};
    BotResult result = {.stopped_at = route};
    wayfinder_init(&bot.finder, world);
    while (result.stopped_at->deed != DEED_END &&
           run_errand(&bot, result.stopped_at, inputs, &result))
        result.stopped_at++;
    wayfinder_free(&bot.finder);
    array_free(&bot.nearby);
    return result;
}
