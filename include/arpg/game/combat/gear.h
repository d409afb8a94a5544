// A player's dash, bow and bombs, from format 2. Each takes one key press.
#pragma once

#include "arpg/game/command.h"
#include "arpg/game/story/flags.h"
#include "arpg/game/world.h"

#define DASH_UNITS 3.0
#define DODGE_SECONDS 0.4 // outlasts a spin, with room for a connection's jitter
#define DASH_READY_SECONDS 0.9
#define RELOAD_SECONDS 0.45
enum { NO_WEAPON = -1 };

// The player has each while its condition is met. A weapon also needs an item as its ammunition.
typedef struct Gear {
    Requirements sword, dash, bow, bomb_bag;
    int arrows, bombs;    // flags, or NO_FLAG
    Requirements carried; // by each player from the start
} Gear;

typedef struct LinkTraits {
    Traits base;
    Gear gear;
    Effects heroes;
} LinkTraits;

static inline const Gear *gear_of(const Player *player) {
    return &((const LinkTraits *)entity_traits(player->entity))->gear;
}

bool gear_has_dash(const World *world, const Player *player);
// The seconds from one special move to the next; 0 for a player who has none.
double gear_recharge(const World *world, const Player *player);
// How many are left, or NO_WEAPON.
int gear_arrows(const World *world, const Player *player);
int gear_bombs(const World *world, const Player *player);

// Does what the command asks of them, as far as the player can.
void gear_use(World *world, Player *player, const Command *command);
Stock gear_stock(const Gear *gear, const Level *level);

// bow.c: a player's arrows. These do not ask whether any are left; gear_use does that.
#define BOW_RANGE_UNITS 12.0

// A free arrow comes from a trigger, and gains nothing from an opening.
typedef enum Missile { MISSILE_ARROW, MISSILE_FREE_ARROW, MISSILE_STONE } Missile;

// One arrow, unless all in the player's stock are in flight.
void bow_loose(World *world, const Player *player, Vec direction, Missile missile);
// Where an arrow goes unless the player aims it: at an enemy ahead, or else straight on.
Vec bow_own_aim(const World *world, const Player *player);
// An arrow, and any more that the player's items fan out beside it.
void bow_shoot(World *world, const Player *player, Vec aim, Missile missile);

// perks.c: what carried items change in a fight, from format 2. They add up, so they combine.

// The sum over all that the player carries.
Perks perks_of(const Level *level, const Player *player);
// What a player has who carries no weapon.
extern const Weapon PLAIN_SWORD;
// Whether any item could make the player loose many arrows at once.
bool perks_need_many_arrows(const Level *level);

// triggers.c: items that act when their carrier swings, dashes, finds an opening, kills or is hurt.
#define BURST_RADIUS_UNITS 2.2

// `player` may be NULL.
void triggers_fire(World *world, Player *player, FightEvent event, Vec at);
