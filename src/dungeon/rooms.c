// Hollows out a room in each sector, in one of the shapes that its kind of floor has.
#include "dungeon/steps.h"

#include <assert.h>
#include <string.h>

enum { CAVE_OPEN_PERCENT = 64, CAVE_ROUNDS = 3, CAVE_CROWD = 5 };

static void dig_box(Floor *floor, Area area) {
    floor_fill(floor, area, TILE_GROUND);
}

static void dig_cross(Floor *floor, Area area) {
    const int x = floor_roll(floor, 2, area.width / 3);
    const int y = floor_roll(floor, 2, area.height / 3);
    dig_box(floor, (Area){area.x + x, area.y, area.width - 2 * x, area.height});
    dig_box(floor, (Area){area.x, area.y + y, area.width, area.height - 2 * y});
}

static void dig_oval(Floor *floor, Area area) {
    EACH_TILE (tile, area) {
        const double x = (2.0 * (tile.x - area.x) + 1) / area.width - 1;
        const double y = (2.0 * (tile.y - area.y) + 1) / area.height - 1;
        if (x * x + y * y <= 1)
            floor_set(floor, tile, TILE_GROUND);
    }
}

// A box that lacks two opposite corners, or one.
static void dig_bend(Floor *floor, Area area) {
    const bool left = floor_chance(floor, 50);
    const bool top = floor_chance(floor, 50);
    const int width = area.width / 3;
    const int height = area.height / 3;
    dig_box(floor, area);
    for (int corner = 0, corners = floor_roll(floor, 1, 2); corner < corners; corner++)
        floor_fill(floor,
                   (Area){area.x + (left == !corner ? 0 : area.width - width),
                          area.y + (top == !corner ? 0 : area.height - height), width, height},
                   TILE_WALL);
}

static void dig_colonnade(Floor *floor, Area area) {
    dig_box(floor, area);
    for (int x = 2 + (area.width - 5) % 3 / 2; x < area.width - 2; x += 3) {
        floor_set(floor, (Tile){area.x + x, area.y + 2}, TILE_WALL);
        floor_set(floor, (Tile){area.x + x, area.y + area.height - 3}, TILE_WALL);
    }
}

static int walls_round(const Floor *floor, Tile center) {
    const Area near = area_around(center, 3, 3);
    int walls = 0;
    EACH_TILE (tile, near)
        walls += floor_tile(floor, tile) == TILE_WALL;
    return walls;
}

// A cellular automaton: from noise, each tile becomes what most of its neighbours are.
static void dig_cave(Floor *floor, Area area) {
    EACH_TILE (tile, area)
        floor_set(floor, tile, floor_chance(floor, CAVE_OPEN_PERCENT) ? TILE_GROUND : TILE_WALL);
    dig_oval(floor, area_grow(area, -2));
    for (int round = 0; round < CAVE_ROUNDS; round++) {
        bool solid[FLOOR_HEIGHT][FLOOR_WIDTH] = {0};
        EACH_TILE (tile, area)
            solid[tile.y][tile.x] = walls_round(floor, tile) >= CAVE_CROWD;
        EACH_TILE (tile, area)
            floor_set(floor, tile, solid[tile.y][tile.x] ? TILE_WALL : TILE_GROUND);
    }
}

typedef struct Shape {
    const char *name;
    void (*dig)(Floor *floor, Area area);
    bool fills_sector;
} Shape;

static const Shape *pick_shape(Floor *floor) {
    static const Shape SHAPES[] = {
        {"box", dig_box, false},   {"cross", dig_cross, false},         {"oval", dig_oval, true},
        {"bend", dig_bend, false}, {"colonnade", dig_colonnade, false}, {"cave", dig_cave, true},
        {"court", dig_box, true}};
    const char *name =
        data_pick(data_get(floor->brief.way.kind, "shapes"), &floor->random)->valuestring;
    const Shape *shape = SHAPES;
    for (; strcmp(shape->name, name) != 0; shape++)
        assert(shape + 1 < SHAPES + COUNT_OF(SHAPES));
    return shape;
}

static void dig_ordinary(Floor *floor, const Room *room) {
    const Shape *shape = pick_shape(floor);
    Area area = room_inside(room);
    if (!shape->fills_sector) {
        const Tile cut = floor_any_tile(floor, (Area){0, 0, 3, 2});
        area =
            (Area){area.x + cut.x, area.y + cut.y, area.width - 2 * cut.x, area.height - cut.y - 1};
    }
    shape->dig(floor, area);
    dig_box(floor, area_around(room->center, 3, 3));
    floor_fill_pockets(floor, room->sector, room->center, TILE_WALL);
}

void step_rooms(Floor *floor) {
    memset(floor->marks, 0, sizeof floor->marks);
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++)
        if (room_is_ordinary(room))
            dig_ordinary(floor, room);
        else if (room->role == ROLE_PIECE || room->role == ROLE_RISK)
            dig_box(floor, room_inside(room));
        else if (room->role != ROLE_NONE)
            dig_box(floor, area_around(room->center, 11, 7));
}
