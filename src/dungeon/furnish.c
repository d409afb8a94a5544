// Patches of other ground, lights in the walls, and pots along them.
#include "dungeon/steps.h"

enum { TORCH_SPACING = 5, TRIES = 40 };

static void add_patch(Floor *floor, const Room *room, char symbol) {
    const Area inside = room_inside(room);
    const Vec middle = tile_middle(floor_any_tile(floor, inside));
    const int radius = floor_roll(floor, 2, 4);
    EACH_TILE (tile, inside)
        if (floor_tile(floor, tile) == TILE_GROUND &&
            vec_distance(tile_middle(tile), middle) < radius)
            floor_set(floor, tile, symbol);
}

static bool is_near(const Floor *floor, Tile center, char symbol) {
    const Area near = area_around(center, 2 * TORCH_SPACING + 1, 2 * TORCH_SPACING + 1);
    EACH_TILE (tile, near)
        if (floor_tile(floor, tile) == symbol)
            return true;
    return false;
}

static void add_lights(Floor *floor, const Room *room, char symbol) {
    for (int tries = 0; tries < TRIES; tries++) {
        const Tile tile = floor_any_tile(floor, room->sector);
        const Tile below = {tile.x, tile.y + 1};
        if (floor_tile(floor, tile) == TILE_WALL && !floor->taken[tile.y][tile.x] &&
            floor_is_free(floor, below) && !is_near(floor, tile, symbol))
            floor_set(floor, tile, symbol);
    }
}

static bool is_against_a_wall(const Floor *floor, Tile tile) {
    for (int side = 0; side < COUNT_OF(SIDES); side++)
        if (!floor_is_walkable(floor, tile_add(tile, SIDES[side])))
            return true;
    return false;
}

// Each can be cut, so none can shut anything off.
static void add_litter(Floor *floor, const Room *room) {
    const cJSON *kind = floor->brief.way.kind;
    int wanted = floor_roll(floor, 0, data_int(kind, "clutter"));
    for (int tries = 0; tries < TRIES && wanted; tries++) {
        const Tile tile = floor_any_tile(floor, room_inside(room));
        if (floor_is_free(floor, tile) && !floor->lanes[tile.y][tile.x] &&
            is_against_a_wall(floor, tile)) {
            floor_set(floor, tile, data_pick_char(data_text(kind, "litter"), &floor->random));
            wanted--;
        }
    }
}

// Right across the room, so that the player chooses where the soldiers come through.
static void add_hedge(Floor *floor, const Room *room) {
    const Area inside = room_inside(room);
    const Area line = {room->center.x + (floor_chance(floor, 50) ? -4 : 3), inside.y, 1,
                       inside.height};
    EACH_TILE (tile, line)
        if (floor_is_free(floor, tile) && !floor->lanes[tile.y][tile.x])
            floor_set(floor, tile, 'b');
}

void step_furnish(Floor *floor) {
    const cJSON *kind = floor->brief.way.kind;
    const char road = data_text(kind, "road")[0];
    EACH_TILE (tile, WHOLE_FLOOR)
        if (floor->lanes[tile.y][tile.x] && floor_tile(floor, tile) == TILE_GROUND &&
            !area_holds(floor_room(floor, ROLE_PIECE)->sector, tile))
            floor_set(floor, tile, road);
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++) {
        if (room->role != ROLE_NONE && room->role != ROLE_SECRET && data_find(kind, "light"))
            add_lights(floor, room, data_text(kind, "light")[0]);
        if (!room_is_ordinary(room))
            continue;
        add_patch(floor, room, data_pick_char(data_text(kind, "patches"), &floor->random));
        add_litter(floor, room);
        if (floor_chance(floor, data_int(kind, "hedges")))
            add_hedge(floor, room);
    }
}
