#include "dungeon/steps.h"

#include <assert.h>
#include <string.h>

static const Vec SLANT_SIZE = {3.4, 0.8};

Area stamp_area(const cJSON *drawing, Tile center) {
    const cJSON *rows = data_get(drawing, "rows");
    const int width = (int)strlen(rows->child->valuestring);
    const int height = cJSON_GetArraySize(rows);
    return data_find(drawing, "mirror") ? area_around(center, 2 * width - 1, 2 * height - 1)
                                        : area_around(center, width, height);
}

char stamp_symbol(const cJSON *drawing, Area area, Tile tile) {
    const Tile from = {tile.x - area.x, tile.y - area.y};
    const bool mirrors = data_find(drawing, "mirror");
    const bool flips_x = mirrors && from.x > area.width / 2;
    const bool flips_y = mirrors && from.y > area.height / 2;
    const char *row =
        cJSON_GetArrayItem(data_get(drawing, "rows"), flips_y ? area.height - 1 - from.y : from.y)
            ->valuestring;
    assert((int)strlen(row) == (mirrors ? area.width / 2 + 1 : area.width));
    const char symbol = row[flips_x ? area.width - 1 - from.x : from.x];
    if (flips_x != flips_y && (symbol == '/' || symbol == '\\'))
        return symbol == '/' ? '\\' : '/';
    return symbol;
}

void stamp_tile(Floor *floor, Tile tile, char symbol) {
    const char name[] = {symbol, '\0'};
    const cJSON *rotor = data_find(data_get(floor->data->run, "rotors"), name);
    const bool is_slant = symbol == '/' || symbol == '\\';
    floor_set(floor, tile, (char)(rotor || is_slant ? TILE_GROUND : symbol));
    if (is_slant)
        floor_slant(floor, floor_template(floor, "ruin"), tile_middle(tile), SLANT_SIZE,
                    symbol == '/' ? 45 : 135);
    if (rotor) {
        cJSON *object = floor_template(floor, "rotor");
        data_merge(object, data_get(rotor, "keys"));
        floor_slant(
            floor, object, tile_middle(tile),
            (Vec){data_get(rotor, "length")->valuedouble, data_get(rotor, "width")->valuedouble},
            floor_roll(floor, 0, 179));
    }
    if (rotor || is_slant)
        floor->marks[tile.y][tile.x] = symbol;
}
