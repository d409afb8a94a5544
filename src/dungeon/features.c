// Gives each ordinary room something to fight with. What blocks the way for good keeps off the
// lanes, so no feature can cut a floor in two.
#include "dungeon/steps.h"

#include <string.h>

enum { TRIES = 40 };

// No slanted wall or door is near, so the way round those stays open.
static bool is_spare(const Floor *floor, Tile center) {
    const Area near = area_around(center, 5, 5);
    EACH_TILE (tile, near)
        if (area_holds(WHOLE_FLOOR, tile) && floor->taken[tile.y][tile.x])
            return false;
    return floor_is_walkable(floor, center) && !floor->lanes[center.y][center.x];
}

static bool can_take(const Floor *floor, const Room *room, Tile tile, char symbol) {
    if (floor_tile(floor, tile) != TILE_GROUND || area_holds(area_around(room->center, 3, 3), tile))
        return false;
    return strchr(floor->walkable, symbol) ? floor_is_free(floor, tile) : is_spare(floor, tile);
}

static void add_blob(Floor *floor, const Room *room, char symbol, int radius) {
    const Area inside = room_inside(room);
    Tile middle = floor_any_tile(floor, inside);
    for (int tries = 0; tries < TRIES && !can_take(floor, room, middle, symbol); tries++)
        middle = floor_any_tile(floor, inside);
    EACH_TILE (tile, inside)
        if (vec_distance(tile_middle(tile), tile_middle(middle)) < radius + 0.3 &&
            can_take(floor, room, tile, symbol))
            floor_set(floor, tile, symbol);
}

static void scatter(Floor *floor, const Room *room, const char *symbols) {
    for (int tries = 0; tries < TRIES && *symbols; tries++) {
        const Tile tile = floor_any_tile(floor, area_grow(room_inside(room), -1));
        if (can_take(floor, room, tile, *symbols))
            floor_set(floor, tile, *symbols++);
    }
}

// A blank of the drawing is a margin: it must be open, and may be a lane.
static bool fits(const Floor *floor, const cJSON *feature, Area area) {
    EACH_TILE (tile, area)
        if (!floor_is_free(floor, tile) ||
            (stamp_symbol(feature, area, tile) != ' ' && floor->lanes[tile.y][tile.x]))
            return false;
    return true;
}

static void add_drawing(Floor *floor, const Room *room, const cJSON *feature) {
    for (int tries = 0; tries < TRIES; tries++) {
        const Area area =
            stamp_area(feature, floor_any_tile(floor, area_grow(room_inside(room), -2)));
        if (!fits(floor, feature, area))
            continue;
        EACH_TILE (tile, area) {
            if (stamp_symbol(feature, area, tile) != ' ')
                stamp_tile(floor, tile, stamp_symbol(feature, area, tile));
            floor->taken[tile.y][tile.x] = true;
        }
        return;
    }
}

static const cJSON *add_feature(Floor *floor, Room *room, const cJSON *name) {
    const cJSON *feature = data_get(data_get(floor->data->run, "features"), name->valuestring);
    room->is_asleep |= data_find(feature, "asleep") != NULL;
    if (data_find(feature, "rows"))
        add_drawing(floor, room, feature);
    if (data_find(feature, "blob"))
        add_blob(floor, room, data_text(feature, "blob")[0], data_int(feature, "radius"));
    if (data_find(feature, "scatter"))
        scatter(floor, room, data_text(feature, "scatter"));
    return feature;
}

// One to a room, from the landing outward, each with a word of advice.
static void teach(Floor *floor, const cJSON *lesson) {
    for (int steps = 1; steps <= SECTORS; steps++)
        for (Room *room = floor->rooms; lesson && room < floor->rooms + SECTORS; room++) {
            if (!room_is_ordinary(room) || room->steps != steps)
                continue;
            cJSON *zone = floor_template(floor, "advice");
            data_fill(zone, "$TEXT", data_text(add_feature(floor, room, lesson), "advice"));
            floor_cover(floor, zone, room_inside(room), 0);
            lesson = lesson->next;
        }
}

void step_features(Floor *floor) {
    const cJSON *lessons = data_find(floor->brief.depth, "lessons");
    const cJSON *names = data_find(floor->brief.way.kind, "features");
    if (lessons)
        teach(floor, lessons->child);
    for (Room *room = floor->rooms; !lessons && room < floor->rooms + SECTORS; room++) {
        if (!room_is_ordinary(room))
            continue;
        const cJSON *first = data_pick(names, &floor->random);
        const cJSON *second = data_pick(names, &floor->random);
        add_feature(floor, room, first);
        if (strcmp(first->valuestring, second->valuestring) != 0)
            add_feature(floor, room, second);
    }
    floor_fill_pockets(floor, WHOLE_FLOOR, floor_room(floor, ROLE_START)->center, TILE_PIT);
}
