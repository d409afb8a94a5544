// A player's dash, bow and bombs, from format 2. Each takes one key press.
#pragma once

#include "arpg/game/command.h"
#include "arpg/game/world.h"

#define DASH_UNITS 3.0
#define DODGE_SECONDS 0.4 // outlasts a spin, with room for a connection's jitter
#define DASH_READY_SECONDS 0.9
#define RELOAD_SECONDS 0.45
enum { NO_WEAPON = -1 };

// The player has each while its condition is met. A weapon also needs an item as its ammunition.
typedef struct Gear {
    Requirements sword, dash, bow, bomb_bag;
    int arrows, bombs; // flags, or NO_FLAG
} Gear;

typedef struct LinkTraits {
    Traits base;
    Gear gear;
} LinkTraits;

static inline const Gear *gear_of(const Player *player) {
    return &((const LinkTraits *)entity_traits(player->entity))->gear;
}

bool gear_has_dash(const World *world, const Player *player);
// How many are left, or NO_WEAPON.
int gear_arrows(const World *world, const Player *player);
int gear_bombs(const World *world, const Player *player);

// Does what the command asks of them, as far as the player can.
void gear_use(World *world, Player *player, const Command *command);
Stock gear_stock(const Gear *gear, const Level *level);
