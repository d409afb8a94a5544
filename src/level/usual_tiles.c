#include "arpg/level/usual_tiles.h"

#include "arpg/parse/json_values.h"

// clang-format off
#define GROUND(symbol, look) {symbol, LOOK_##look, false, false}
#define WALL(symbol, look) {symbol, LOOK_##look, true, false}
#define LOW_WALL(symbol, look) {symbol, LOOK_##look, true, true}
// clang-format on

const UsualTile USUAL_TILES[] = {
    WALL('#', WALL),
    WALL('T', TREE),
    LOW_WALL('~', WATER),
    WALL('^', CLIFF),
    WALL('O', ROCK),
    WALL('&', BUSH),
    LOW_WALL('|', FENCE),
    WALL('R', RUIN),
    WALL('H', TIMBER),
    WALL('A', ROOF),
    LOW_WALL('F', FURNITURE),
    GROUND('.', GRASS),
    GROUND(':', PATH),
    GROUND('_', FLOOR),
    GROUND('+', FLAGSTONE),
    GROUND(',', SAND),
    GROUND('*', FLOWERS),
    GROUND(';', MOSS),
    GROUND('/', FIELD),
    GROUND('%', CARPET),
    GROUND('`', CAVE),
    GROUND('=', BRIDGE),
    GROUND('-', WATER),
    GROUND('\'', PUDDLE),
    {0},
};

const UsualTile *usual_tile(Look look, bool is_wall) {
    for (const UsualTile *tile = USUAL_TILES; tile->symbol; tile++)
        if (tile->look == look && tile->is_wall == is_wall)
            return tile;
    return NULL;
}

cJSON *usual_tile_to_json(const UsualTile *tile) {
    cJSON *look = cJSON_CreateString(LOOK_NAMES[tile->look]);
    if (!tile->is_wall)
        return look;
    cJSON *entry = json_with(cJSON_CreateObject(), "wall", look);
    return tile->is_low ? json_with(entry, "low", cJSON_CreateTrue()) : entry;
}
