#include "dungeon/floor.h"

#include <math.h>
#include <string.h>

// Floors lie in rows of four, too far apart to be seen from each other.
enum { FLOORS_ACROSS = 4, GAP_TILES = 40 };

void floor_init(Floor *floor, const Data *data, Brief brief) {
    const int index = int_max(0, BRANCHES * (brief.number - 1) - 1 + brief.branch);
    const cJSON *light = data_find(brief.way.kind, "light");
    *floor = (Floor){.data = data,
                     .brief = brief,
                     .walkable = data_text(data->run, "walkable"),
                     .breakable = data_text(data->run, "breakable"),
                     .wall = data_text(brief.way.kind, "wall")[0],
                     .light = (char)(light ? light->valuestring[0] : TILE_WALL),
                     .is_outdoors = data_find(brief.way.kind, "outdoors"),
                     .random = {brief.seed},
                     .origin = {index % FLOORS_ACROSS * (FLOOR_WIDTH + GAP_TILES),
                                index / FLOORS_ACROSS * (FLOOR_HEIGHT + GAP_TILES)},
                     .objects = cJSON_CreateArray(),
                     .goals = cJSON_CreateArray(),
                     .places = cJSON_CreateArray(),
                     .items = cJSON_CreateObject()};
    floor_fill(floor, WHOLE_FLOOR, TILE_WALL);
}

void floor_free(Floor *floor) {
    cJSON_Delete(floor->objects);
    cJSON_Delete(floor->goals);
    cJSON_Delete(floor->places);
    cJSON_Delete(floor->items);
}

int floor_hardship(const Floor *floor, const char *key) {
    int sum = data_int(floor->brief.depth, key);
    const cJSON *step = data_get(floor->data->ladder, "steps")->child;
    for (int i = 0; i < floor->brief.setup.step; i++, step = step->next)
        sum += data_int(step, key);
    return sum;
}

int floor_roll(Floor *floor, int low, int high) {
    return random_between(&floor->random, low, high);
}

bool floor_chance(Floor *floor, int percent) {
    return floor_roll(floor, 0, 99) < percent;
}

Tile floor_any_tile(Floor *floor, Area area) {
    const int x = floor_roll(floor, 0, area.width - 1); // apart, since C leaves the order open
    return (Tile){area.x + x, area.y + floor_roll(floor, 0, area.height - 1)};
}

const Room *floor_room(const Floor *floor, Role role) {
    for (int i = 0; i < SECTORS; i++)
        if (floor->rooms[i].role == role)
            return &floor->rooms[i];
    return NULL;
}

char floor_tile(const Floor *floor, Tile tile) {
    return (char)(area_holds(WHOLE_FLOOR, tile) ? floor->tiles[tile.y][tile.x] : TILE_WALL);
}

void floor_set(Floor *floor, Tile tile, char symbol) {
    if (area_holds(WHOLE_FLOOR, tile))
        floor->tiles[tile.y][tile.x] = symbol;
}

void floor_fill(Floor *floor, Area area, char symbol) {
    EACH_TILE (tile, area)
        floor_set(floor, tile, symbol);
}

bool floor_is_walkable(const Floor *floor, Tile tile) {
    return strchr(floor->walkable, floor_tile(floor, tile)) != NULL;
}

bool floor_is_free(const Floor *floor, Tile tile) {
    return floor_is_walkable(floor, tile) && !floor->taken[tile.y][tile.x];
}

// What can be broken or burnt is no bar.
static bool is_passable(const Floor *floor, Tile tile) {
    return floor_is_walkable(floor, tile) || strchr(floor->breakable, floor_tile(floor, tile));
}

void floor_fill_pockets(Floor *floor, Area area, Tile start, char symbol) {
    bool reached[FLOOR_HEIGHT][FLOOR_WIDTH] = {0};
    ARRAY(Tile) queue = {0};
    array_push(&queue, start);
    reached[start.y][start.x] = true;
    for (int next = 0; next < queue.count; next++)
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Tile tile = tile_add(queue.items[next], SIDES[side]);
            if (area_holds(area, tile) && is_passable(floor, tile) && !reached[tile.y][tile.x]) {
                reached[tile.y][tile.x] = true;
                array_push(&queue, tile);
            }
        }
    EACH_TILE (tile, area)
        if (is_passable(floor, tile) && !reached[tile.y][tile.x])
            floor_set(floor, tile, symbol);
    array_free(&queue);
}

cJSON *floor_template(const Floor *floor, const char *name) {
    return cJSON_Duplicate(data_get(data_get(floor->data->run, "templates"), name), true);
}

cJSON *floor_point(const Floor *floor, Tile tile) {
    const Vec at = tile_middle(tile_add(tile, floor->origin));
    return cJSON_CreateDoubleArray((const double[]){at.x, at.y}, 2);
}

void floor_put(Floor *floor, cJSON *object, Tile tile, char mark) {
    data_set(object, "at", floor_point(floor, tile));
    cJSON_AddItemToArray(floor->objects, object);
    floor->taken[tile.y][tile.x] = true;
    floor->marks[tile.y][tile.x] = mark;
}

void floor_cover(Floor *floor, cJSON *object, Area area, char mark) {
    cJSON *rect = cJSON_AddObjectToObject(object, "rect");
    cJSON_AddNumberToObject(rect, "x", floor->origin.x + area.x);
    cJSON_AddNumberToObject(rect, "y", floor->origin.y + area.y);
    cJSON_AddNumberToObject(rect, "width", area.width);
    cJSON_AddNumberToObject(rect, "height", area.height);
    cJSON_AddItemToArray(floor->objects, object);
    if (mark)
        EACH_TILE (tile, area)
            floor->marks[tile.y][tile.x] = mark;
}

static double in_tenths(double units) {
    return round(units * 10) / 10;
}

void floor_slant(Floor *floor, cJSON *object, Vec center, Vec size, int degrees) {
    cJSON *box = cJSON_AddObjectToObject(object, "rotRect");
    cJSON_AddNumberToObject(box, "cx", in_tenths(floor->origin.x + center.x));
    cJSON_AddNumberToObject(box, "cy", in_tenths(floor->origin.y + center.y));
    cJSON_AddNumberToObject(box, "width", in_tenths(size.x));
    cJSON_AddNumberToObject(box, "height", in_tenths(size.y));
    cJSON_AddNumberToObject(box, "angle", degrees);
    cJSON_AddItemToArray(floor->objects, object);
}

void floor_add_goal(Floor *floor, const char *template_name) {
    cJSON_AddItemToArray(floor->goals, floor_template(floor, template_name));
}

void floor_name_place(Floor *floor, const char *name, Tile tile) {
    cJSON *place = cJSON_CreateObject();
    cJSON_AddStringToObject(place, "text", name);
    data_set(place, "at", floor_point(floor, tile));
    cJSON_AddItemToArray(floor->places, place);
}
