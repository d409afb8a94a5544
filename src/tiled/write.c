// Writes the level, and where each piece of it came from.
#include "tiled/map.h"

#include "arpg/level/compile.h"
#include "arpg/level/usual_tiles.h"
#include "arpg/parse/json_values.h"

#include <limits.h>
#include <stdio.h>

enum { NEAR_COLORS = 24 }; // no further apart than this, two are one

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

// Only walls look like obstacles. Water that can be waded looks shallow, if other water is solid.
static const UsualTile *tile_of_cell(const MapCell *cell, Look ground, bool shows_water) {
    if (cell->wall)
        return usual_tile(cell->obstacle ? cell->obstacle : LOOK_WALL, true);
    if (cell->obstacle == LOOK_WATER)
        return usual_tile(shows_water ? LOOK_WATER : LOOK_PUDDLE, false);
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

static int color_distance(Color a, Color b) {
    return abs(color_red(a) - color_red(b)) + abs(color_green(a) - color_green(b)) +
           abs(color_blue(a) - color_blue(b));
}

typedef struct Palette {
    Color colors[MAX_TINT_COLORS];
    int count;
} Palette;

// None of them needs an escape in JSON.
static const char TINT_SYMBOLS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                   "!#%&'()*+,-./:;<=>?@[]^`|~";

static char symbol_of_color(Palette *palette, Color color) {
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < palette->count && least; i++)
        if (color_distance(palette->colors[i], color) < least) {
            least = color_distance(palette->colors[i], color);
            nearest = i;
        }
    if (least > NEAR_COLORS && TINT_SYMBOLS[palette->count]) {
        nearest = palette->count++;
        palette->colors[nearest] = color;
    }
    return TINT_SYMBOLS[nearest];
}

static void add_tint(const Map *map, cJSON *level) {
    const Rect area = map->area;
    Palette palette = {0};
    cJSON *rows = cJSON_CreateArray();
    char *row = memory_new((size_t)area.width + 1, 1);
    const MapCell *cell = map->cells;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++, cell++)
            if (x && cell->has_color && cell[-1].has_color && cell->color == cell[-1].color)
                row[x] = row[x - 1];
            else
                row[x] = (char)(cell->has_color ? symbol_of_color(&palette, cell->color) : ' ');
        json_with(rows, NULL, cJSON_CreateString(row));
    }
    free(row);
    cJSON *tint = json_with(cJSON_CreateObject(), "at", json_pair(area.x, area.y));
    cJSON *colors = cJSON_AddObjectToObject(tint, "palette");
    for (int i = 0; i < palette.count; i++) {
        char text[sizeof "#rrggbb"];
        snprintf(text, sizeof text, "#%06x", palette.colors[i] & 0xffffff);
        json_with(colors, (char[]){TINT_SYMBOLS[i], '\0'}, cJSON_CreateString(text));
    }
    json_with(tint, "rows", rows);
    if (palette.count)
        json_with(cJSON_AddArrayToObject(level, "tints"), NULL, tint);
    else
        cJSON_Delete(tint);
}

// The map's properties may tell the story.
static void add_story(Map *map, cJSON *level) {
    static const char *const KEYS[] = {"title",   "ending",  "goals",   "items",
                                       "onRetry", "places",  "secrets", "oneLife",
                                       "fog",     "scoring", "surfaces"};
    Field story[COUNT_OF(KEYS) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        story[i] = *field_find(LEVEL_FIELD.members, KEYS[i]);
    keys_add((Keys){.map = map}, level, &(Field){.type = FIELD_RECORD, .members = story},
             &map->root, 1, node_text(map->root, "class"));
}

// What is written next was made from that node.
static void write_from(const Project *project, Node node) {
    source_map_add(project->import->map,
                   (SourceSpan){project->import->level->size, node_place(node), false});
}

static void write_keys(Map *map, int indent) {
    Buffer *text = map->project->import->level;
    cJSON *level = cJSON_CreateObject();
    add_story(map, level);
    add_terrain(map, level);
    add_tint(map, level);
    for (const cJSON *member = level->child; member; member = member->next) {
        const Node property = property_find(map->root, member->string);
        buffer_format(text, ",\n%*s", indent, "");
        write_from(map->project, property.json ? property : map->root);
        buffer_format(text, "\"%s\": ", member->string);
        json_print_indented(text, member, cJSON_IsArray(member) ? 3 : 1, indent);
    }
    cJSON_Delete(level);
    const char *comma = "";
    buffer_format(text, ",\n%*s\"objects\": [", indent, "");
    ARRAY_EACH (const Made, object, &map->objects) {
        if (!object->json)
            continue;
        buffer_format(text, "%s\n%*s", comma, indent + 2, "");
        write_from(map->project, object->node);
        json_print(text, object->json, 0);
        comma = ",";
    }
    buffer_format(text, "\n%*s]", indent, "");
}

static void write_part(Map *map) {
    Buffer *text = map->project->import->level;
    cJSON *from = cJSON_CreateString(path_name(map->root.file->path));
    cJSON *at = json_pair(map->origin.x, map->origin.y);
    write_from(map->project, map->root);
    buffer_add_text(text, "{\"from\": ");
    json_print(text, from, 0);
    buffer_add_text(text, ", \"at\": ");
    json_print(text, at, 0);
    buffer_format(text, ", \"level\": {\n      \"arpg\": %d", LEVEL_FORMAT);
    write_keys(map, 6);
    buffer_add_text(text, "\n    }}");
    cJSON_Delete(at);
    cJSON_Delete(from);
}

// The first map is the level itself, unless a world has moved it from the origin.
void project_write(Project *project) {
    Buffer *text = project->import->level;
    Map *first = project->maps.items[0];
    const int first_part = first->origin.x == 0 && first->origin.y == 0;
    write_from(project, (Node){project->files.items[0], project->files.items[0]->tree.root});
    buffer_format(text, "{\n  \"arpg\": %d", LEVEL_FORMAT);
    if (first_part)
        write_keys(first, 2);
    for (int i = first_part; i < project->maps.count; i++) {
        buffer_add_text(text, i == first_part ? ",\n  \"parts\": [\n    " : ",\n    ");
        write_part(project->maps.items[i]);
    }
    buffer_add_text(text, first_part < project->maps.count ? "\n  ]\n}" : "\n}");
}
