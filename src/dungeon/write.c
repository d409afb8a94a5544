#include "dungeon/steps.h"

#include <inttypes.h>
#include <stdio.h>

cJSON *write_begin(const Data *data, DungeonSetup setup) {
    const cJSON *hero = cJSON_GetArrayItem(data_get(data->ladder, "heroes"), setup.hero);
    cJSON *level = cJSON_Duplicate(data_get(data->run, "level"), true);
    cJSON *items = cJSON_GetObjectItem(level, "items");
    cJSON *variant = cJSON_GetObjectItem(level, "variant");
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, setup.seed);
    data_fill(level, "$SEED", digits);
    cJSON_AddStringToObject(variant, "hero", hero->string);
    cJSON_AddNumberToObject(variant, "step", setup.step);
    cJSON_AddNumberToObject(variant, "locked", setup.locked);
    data_scale(cJSON_GetObjectItem(level, "scoring"), "bonus", 100 * setup.step, true);
    if (setup.is_for_party)
        cJSON_AddTrueToObject(variant, "party");
    EACH_ENTRY (other, data_get(data->ladder, "heroes"))
        if (setup.is_for_party || other == hero)
            data_set(items, other->string, cJSON_Duplicate(data_get(other, "item"), true));
    data_merge(items, data_get(data->run, "families"));
    return level;
}

char write_symbol(const Floor *floor, Tile tile) {
    if (floor_tile(floor, tile) != TILE_WALL)
        return floor_tile(floor, tile);
    const Area near = area_around(tile, 3, 3);
    bool shows = floor->is_outdoors;
    EACH_TILE (other, near)
        shows |= floor_tile(floor, other) != TILE_WALL && floor_tile(floor, other) != floor->light;
    return (char)(shows ? floor->wall : ' ');
}

static cJSON *new_terrain(const Floor *floor) {
    cJSON *terrain = cJSON_CreateObject();
    data_set(terrain, "at",
             cJSON_CreateIntArray((const int[]){floor->origin.x, floor->origin.y}, 2));
    cJSON_AddStringToObject(terrain, "ground", data_text(floor->brief.way.kind, "ground"));
    cJSON *rows = cJSON_AddArrayToObject(terrain, "rows");
    for (int y = 0; y < FLOOR_HEIGHT; y++) {
        char row[FLOOR_WIDTH + 1] = "";
        for (int x = 0; x < FLOOR_WIDTH; x++)
            row[x] = write_symbol(floor, (Tile){x, y});
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    return terrain;
}

static void move_all(cJSON *level, const char *key, const Floor *floor, cJSON *list) {
    const Brief *brief = &floor->brief;
    data_fill(list, "$KIND", data_text(brief->way.kind, "title"));

    data_fill(list, "$ADVICE", data_text(brief->piece, "advice"));
    data_fill(list, "$TITLE", data_text(brief->piece, "title"));
    data_fill_int(list, "$GUARDIANS", floor->guardians);
    data_fill(list, "$HERE", brief->branch ? "$FLOORb" : "$FLOORa");
    data_fill(list, "$OTHER", brief->branch ? "$FLOORa" : "$FLOORb");
    data_fill_int(list, "$FLOOR", brief->number);
    data_fill_int(list, "$ABOVE", brief->number - 1);
    data_fill_int(list, "$BELOW", brief->number + 1);
    while (list->child)
        cJSON_AddItemToArray(cJSON_GetObjectItem(level, key), cJSON_DetachItemFromArray(list, 0));
}

void write_floor(cJSON *level, Floor *floor) {
    data_merge(cJSON_GetObjectItem(level, "items"), floor->items);
    move_all(level, "objects", floor, floor->objects);
    move_all(level, "goals", floor, floor->goals);
    move_all(level, "places", floor, floor->places);
    cJSON_AddItemToArray(cJSON_GetObjectItem(level, "terrain"), new_terrain(floor));
}

static void write_value(const cJSON *value, int depth, Buffer *text) {
    const bool is_open = depth < 2 || data_find(value, "rows") ||
                         (depth == 3 && cJSON_IsArray(value) && cJSON_IsString(value->child));
    if (!value->child || !is_open) {
        char *line = cJSON_PrintUnformatted(value);
        buffer_add_text(text, line);
        cJSON_free(line);
        return;
    }
    buffer_add_text(text, cJSON_IsArray(value) ? "[" : "{");
    for (const cJSON *child = value->child; child; child = child->next) {
        buffer_format(text, "\n%*s", 2 * depth + 2, "");
        if (cJSON_IsObject(value))
            buffer_format(text, "\"%s\": ", child->string);
        write_value(child, depth + 1, text);
        buffer_add_text(text, child->next ? "," : "");
    }
    buffer_format(text, "\n%*s%s", 2 * depth, "", cJSON_IsArray(value) ? "]" : "}");
}

void write_text(const cJSON *level, Buffer *text) {
    write_value(level, 0, text);
    buffer_add_byte(text, '\n');
}
