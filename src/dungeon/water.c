// Water, or on a dry floor a pit, stops feet but not eyes or arrows. Where a lane crosses it, there
// is a bridge.
#include "dungeon/steps.h"

enum { TILE_BRIDGE = '|' };

static char depths_of(const Floor *floor) {
    return data_find(floor->brief.way.kind, "dry") ? TILE_PIT : TILE_WATER;
}

static void wet(Floor *floor, Tile tile) {
    floor_set(floor, tile, (char)(floor->lanes[tile.y][tile.x] ? TILE_BRIDGE : depths_of(floor)));
}

static void add_pool(Floor *floor, const Room *room) {
    const Area inside = room_inside(room);
    const Vec middle = tile_middle(floor_any_tile(floor, inside));
    const double radius = floor_roll(floor, 15, 30) / 10.0;
    EACH_TILE (tile, inside) {
        const Vec way = vec_sub(tile_middle(tile), middle);
        if (floor_is_walkable(floor, tile) && vec_length((Vec){way.x * 0.7, way.y}) < radius &&
            !area_holds(area_around(room->center, 3, 3), tile))
            wet(floor, tile);
    }
}

static int count_walls_beside(const Floor *floor, Tile tile) {
    int walls = 0;
    for (int side = 0; side < COUNT_OF(SIDES); side++)
        walls += !floor_is_walkable(floor, tile_add(tile, SIDES[side]));
    return walls;
}

// The room becomes an island.
static void flood(Floor *floor, const Room *room) {
    EACH_TILE (tile, room->sector)
        if (floor->lanes[tile.y][tile.x] && count_walls_beside(floor, tile))
            wet(floor, tile);
    EACH_TILE (tile, room->sector)
        if (floor_tile(floor, tile) == TILE_WALL && area_holds(area_grow(WHOLE_FLOOR, -1), tile))
            wet(floor, tile);
}

void step_water(Floor *floor) {
    const cJSON *kind = floor->brief.way.kind;
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++) {
        if (room_is_ordinary(room) && floor_chance(floor, data_int(kind, "pools")))
            add_pool(floor, room);
        if (data_find(kind, "flooded") && (room_is_ordinary(room) || room->role == ROLE_NONE))
            flood(floor, room);
    }
    floor_fill_pockets(floor, WHOLE_FLOOR, floor_room(floor, ROLE_START)->center, depths_of(floor));
}
