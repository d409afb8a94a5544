// What carried items change in a fight, from format 2. They add up, so they combine.
#pragma once

#include "arpg/game/story/flags.h"

typedef struct World World;
typedef struct Player Player;
typedef struct Level Level;

// The sum over all that the player carries.
Perks perks_of(const Level *level, const Player *player);
// Whether any item could make the player loose many arrows at once.
bool perks_need_many_arrows(const Level *level);
