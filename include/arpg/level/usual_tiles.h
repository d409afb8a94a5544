// The tiles that the editor offers and that imported maps are made of.
#pragma once

#include "arpg/game/look.h"

#include <cJSON.h>
#include <stdbool.h>

typedef struct UsualTile {
    char symbol; // 0 ends the table
    Look look;
    bool is_wall, is_low;
} UsualTile;

extern const UsualTile USUAL_TILES[];

// NULL if there is none of that look.
const UsualTile *usual_tile(Look look, bool is_wall);
// Its entry in a legend.
cJSON *usual_tile_to_json(const UsualTile *tile);
