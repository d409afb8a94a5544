// An order, given with the mouse: walk there, strike that, or talk to them. It is carried out
// through ordinary commands, a tick at a time, so the simulation and its recordings know nothing of
// it.
#pragma once

#include "arpg/game/route.h"

typedef enum OrderKind { ORDER_NONE, ORDER_WALK, ORDER_STRIKE, ORDER_TALK } OrderKind;

// Starts as {0}.
typedef struct Order {
    OrderKind kind;
    int target; // an entity, unless it is to walk
    Vec goal;
    Route route;
    int next;        // the point of the route that it makes for
    Vec planned_for; // the goal, when the route was found
    Vec progress_from;
    int64_t progress_tick; // when the player was there
    bool was_stuck;
    IntArray scratch;
    double lag_seconds; // by which its commands act late, so it must not aim too finely
} Order;

// The enemy, the NPC, or the wall that the sword cuts, which a click there is meant for; or NULL.
const Entity *order_target_at(const World *world, const Player *player, Vec point,
                              IntArray *scratch);
Aim order_aim(const Player *player, Vec point);

// What it is depends on what is at the point.
void order_give(Order *order, const World *world, const Player *player, Vec point);
// Adds its part to the next tick's command. It ends when it is done, or can get no further.
void order_carry_out(Order *order, const World *world, const Player *player, Command *command);
void order_free(Order *order);
