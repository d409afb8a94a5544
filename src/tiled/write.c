// Writes the level, and makes sure that it compiles.
#include "tiled/map.h"

#include "arpg/level/compile.h"
#include "arpg/level/usual_tiles.h"
#include "arpg/parse/json_values.h"

#include <limits.h>

static Look default_ground(const Map *map) {
    ARRAY_EACH (const TilesetUse, use, &map->uses)
        if (use->tileset->look != LOOK_WATER && usual_tile(use->tileset->look, false))
            return use->tileset->look;
    return LOOK_GRASS;
}

static bool has_solid_water(const Map *map) {
    for (int i = 0; i < map->area.width * map->area.height; i++)
        if (map->cells[i].blocked && map->cells[i].obstacle == LOOK_WATER)
            return true;
    return false;
}

// Only walls look like obstacles. Water that can be waded shows, unless other water is solid.
static const UsualTile *tile_of_cell(const MapCell *cell, Look ground, bool shows_water) {
    if (cell->wall)
        return usual_tile(cell->obstacle ? cell->obstacle : LOOK_WALL, true);
    if (cell->obstacle == LOOK_WATER && shows_water)
        return usual_tile(LOOK_WATER, false);
    return cell->drawn ? usual_tile(cell->ground ? cell->ground : ground, false) : NULL;
}

static void add_terrain(const Map *map, cJSON *level) {
    const Rect area = map->area;
    const Look ground = default_ground(map);
    const bool shows_water = !has_solid_water(map);
    bool used[CHAR_MAX + 1] = {0};
    cJSON *rows = cJSON_CreateArray();
    char *row = memory_new((size_t)area.width + 1, 1);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const UsualTile *tile =
                tile_of_cell(&map->cells[y * area.width + x], ground, shows_water);
            row[x] = (char)(tile ? tile->symbol : ' ');
            used[(unsigned char)row[x]] = true;
        }
        json_with(rows, NULL, cJSON_CreateString(row));
    }
    free(row);
    cJSON *legend = cJSON_AddObjectToObject(level, "legend");
    for (const UsualTile *tile = USUAL_TILES; tile->symbol; tile++)
        if (used[(unsigned char)tile->symbol])
            json_with(legend, (char[]){tile->symbol, '\0'}, usual_tile_to_json(tile));
    cJSON *terrain = json_with(cJSON_CreateObject(), "at", json_pair(area.x, area.y));
    json_with(terrain, "ground", cJSON_CreateString(LOOK_NAMES[ground]));
    json_with(cJSON_AddArrayToObject(level, "terrain"), NULL, json_with(terrain, "rows", rows));
}

// The map's properties may tell the story.
static void add_story(Map *map, cJSON *level) {
    static const char *const KEYS[] = {"title",   "ending", "goals",   "items",
                                       "onRetry", "places", "secrets", "oneLife"};
    Field story[COUNT_OF(KEYS) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        story[i] = *field_find(LEVEL_FIELD.members, KEYS[i]);
    keys_add(map, level, map->root, &(Field){.type = FIELD_RECORD, .members = story}, NULL);
}

// The user has no such file as the level, so its first error is put where it came from.
static void check(Map *map, const Buffer *text, const IntArray *starts) {
    Problems problems = {0};
    Level level;
    if (text->size > MAX_LEVEL_BYTES)
        node_fail(map->root, "the level would be too big: the limit is %d MiB",
                  MAX_LEVEL_BYTES >> 20);
    level_compile_text(&level, "level", text, (Start){0}, &problems);
    ARRAY_EACH (const Problem, problem, &problems.kept) {
        if (problem->severity != SEVERITY_ERROR || map_failed(map))
            continue;
        int index = starts->count - 1;
        while (index >= 0 && (size_t)starts->items[index] > problem->offset)
            index--;
        node_fail(index < 0 ? map->root : map->objects.items[index].node, "%s",
                  problem->text + problem->cause);
    }
    level_free(&level);
    problems_free(&problems);
}

void map_write(Map *map, Buffer *text) {
    cJSON *level = json_with(cJSON_CreateObject(), "arpg", cJSON_CreateNumber(LEVEL_FORMAT));
    add_story(map, level);
    add_terrain(map, level);
    buffer_add_text(text, "{\n");
    for (const cJSON *member = level->child; member; member = member->next) {
        buffer_format(text, "  \"%s\": ", member->string);
        json_print_indented(text, member, cJSON_IsArray(member) ? 3 : 1, 2);
        buffer_add_text(text, ",\n");
    }
    cJSON_Delete(level);
    IntArray starts = {0};
    buffer_add_text(text, "  \"objects\": [");
    ARRAY_EACH (const Made, object, &map->objects) {
        buffer_add_text(text, starts.count ? ",\n    " : "\n    ");
        array_push(&starts, (int)text->size);
        json_print(text, object->json, 0);
    }
    buffer_add_text(text, "\n  ]\n}\n");
    check(map, text, &starts);
    array_free(&starts);
}
