// Items: triggers that a player picks up by walking over them.
#pragma once

#include "arpg/game/world.h"

typedef struct ItemTraits {
    Traits base;
    int item; // or NO_FLAG
} ItemTraits;

extern const Kind ITEM_KIND;
