#include "app/seat/order.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/fog.h"
#include "arpg/game/story/story.h"

static const double CLICK_SLACK_UNITS = 0.9; // an enemy moves on while the click is on its way
static const double PASSED_UNITS = 0.3;      // from a point of the route
static const double LAST_LEG_UNITS = 1.6;    // the player goes straight at a goal that is this near
static const double STRAYED_UNITS = 1;       // a target that has moved this far needs a new route
static const double PROGRESS_UNITS = 0.2;
static const double STUCK_SECONDS = 0.25;

static Vec nearest_point(const Entity *entity, Vec to) {
    return aabb_clamp(obb_bounds(&entity->body->box), to);
}

static bool has_line(const World *world, const Player *player, const Entity *entity,
                     IntArray *scratch) {
    const int first = query_ray(&world->physics, player_position(player), entity_position(entity),
                                GROUP_OPAQUE, scratch);
    return first == NO_BODY || first == entity->index;
}

// A click in the fog must not find what the player cannot know of.
static bool is_known(const World *world, const Player *player, const Entity *entity,
                     IntArray *scratch) {
    if (entity_appearance(entity)->look == LOOK_HIDDEN)
        return false;
    if (!world->level->has_fog)
        return true;
    if (entity_is_in(entity, GROUP_ENEMY))
        return fog_sees_entity(world, player, entity, scratch);
    return has_line(world, player, entity, scratch) ||
           journal_has_seen(&player->journal, entity_position(entity));
}

const Entity *order_target_at(const World *world, const Player *player, Vec point,
                              IntArray *scratch) {
    IntArray near = {0};
    const Entity *best = NULL;
    double least = CLICK_SLACK_UNITS;
    query_area(&world->physics, aabb_around(point, (Vec){least, least}),
               GROUP_ENEMY | GROUP_NPC | GROUP_CUTTABLE | GROUP_CRATE, &near);
    ARRAY_EACH (const int, index, &near) {
        const Entity *entity = world_peek(world, *index);
        // What stands still needs less slack, or there would be no walking up beside it.
        const double gap = vec_distance(point, nearest_point(entity, point));
        const double cost = entity_is_in(entity, GROUP_ENEMY) ? gap : gap + CLICK_SLACK_UNITS - 0.2;
        if (cost < least && is_known(world, player, entity, scratch)) {
            least = cost;
            best = entity;
        }
    }
    array_free(&near);
    return best;
}

Aim order_aim(const Player *player, Vec point) {
    const Vec way = vec_sub(point, player_position(player));
    return (Aim){true,
                 int_wrap((int)lround(atan2(-way.y, way.x) * 180 / M_PI), MAX_AIM_DEGREES + 1)};
}

static void plan(Order *order, const World *world, const Player *player) {
    route_find(
        &(RouteRequest){world, player, order->goal, .avoids_portals = true, .keeps_to_seen = true},
        &order->route);
    order->next = 0;
    order->planned_for = order->goal;
}

void order_give(Order *order, const World *world, const Player *player, Vec point) {
    const Entity *target = order_target_at(world, player, point, &order->scratch);
    order->kind = !target                           ? ORDER_WALK
                  : entity_is_in(target, GROUP_NPC) ? ORDER_TALK
                                                    : ORDER_STRIKE;
    order->target = target ? target->index : NO_BODY;
    order->goal = target && target->actor ? entity_position(target) : point;
    order->progress_from = player_position(player);
    order->progress_tick = world->tick;
    order->was_stuck = false;
    plan(order, world, player);
}

// Returns whether it is near enough to swing.
static bool strike(Order *order, const World *world, const Player *player, Command *command) {
    const Entity *target = world_peek(world, order->target);
    const Vec at = player_position(player);
    const Vec point = target->actor ? entity_position(target) : nearest_point(target, at);
    const double reach = sword_reach(world, player);
    if (vec_distance(at, point) > reach + (target->actor ? entity_bulk(target) : -0.5) ||
        !has_line(world, player, target, &order->scratch))
        return false;
    if (entity_is_present(player->sword) || entity_has_timer(player->entity, TIMER_SWING))
        return true;
    command->attack = true;
    command->aim = order_aim(player, point);
    // Swinging on at armour would only keep it on its guard.
    const Soldier *soldier = soldier_of(target);
    if (!soldier || soldier_parries(world, soldier, at) ||
        !story_allows(world, player, gear_of(player)->sword))
        order->kind = ORDER_NONE;
    return true;
}

static bool talk(Order *order, const World *world, const Player *player, Command *command) {
    const Command asking = {.interact = true, .aim = order_aim(player, order->goal)};
    if (link_listener(world, player, link_facing_after(world, player, &asking), &order->scratch) !=
        world_peek(world, order->target))
        return false;
    command->interact = true;
    command->aim = asking.aim;
    order->kind = ORDER_NONE;
    return true;
}

// Returns false if there is nowhere left to go.
static bool walk(Order *order, const World *world, const Player *player, Command *command) {
    const Vec at = player_position(player);
    const bool is_near = vec_distance(at, order->goal) < LAST_LEG_UNITS;
    while (order->next < order->route.count &&
           vec_distance(at, order->route.items[order->next]) < PASSED_UNITS)
        order->next++;
    // In fog a route ends where the seen ground did, and more has been seen since.
    if ((order->next == order->route.count && order->route.count && !is_near) ||
        vec_distance(order->goal, order->planned_for) > STRAYED_UNITS)
        plan(order, world, player);
    const bool is_on_route = order->next < order->route.count;
    const Vec way = vec_sub(is_on_route ? order->route.items[order->next] : order->goal, at);
    const double slack = 0.05 + player->entity->actor->motion.speed_limit *
                                    (0.6 / world->tick_rate + order->lag_seconds);
    if (!is_on_route && !is_near)
        return false;
    command->dx = fabs(way.x) > slack ? real_sign(way.x) : 0;
    command->dy = fabs(way.y) > slack ? real_sign(way.y) : 0;
    return command->dx || command->dy;
}

// A door may have shut, so the first time it only looks for another way.
static bool is_stuck(Order *order, const World *world, const Player *player, bool is_busy) {
    const bool has_moved =
        is_busy || vec_distance(player_position(player), order->progress_from) > PROGRESS_UNITS;
    if (!has_moved &&
        (double)(world->tick - order->progress_tick) < STUCK_SECONDS * world->tick_rate)
        return false;
    const bool gives_up = !has_moved && order->was_stuck;
    order->progress_from = player_position(player);
    order->progress_tick = world->tick;
    order->was_stuck = !has_moved;
    if (order->was_stuck && !gives_up)
        plan(order, world, player);
    return gives_up;
}

void order_carry_out(Order *order, const World *world, const Player *player, Command *command) {
    const Entity *target = order->kind > ORDER_WALK ? world_peek(world, order->target) : NULL;
    if (player->portal || !player_is_standing(player) || (target && !entity_is_present(target)))
        order->kind = ORDER_NONE;
    if (!order->kind)
        return;
    if (target && target->actor && is_known(world, player, target, &order->scratch))
        order->goal = entity_position(target);
    const bool is_busy = (order->kind == ORDER_STRIKE && strike(order, world, player, command)) ||
                         (order->kind == ORDER_TALK && talk(order, world, player, command));
    if (is_stuck(order, world, player, is_busy) ||
        (!is_busy && !walk(order, world, player, command)))
        order->kind = ORDER_NONE;
}

void order_free(Order *order) {
    array_free(&order->route);
    array_free(&order->scratch);
}
